#include "level2/index/checks.h"

#include <algorithm>

#include "level0/assemble.h"
#include "level0/views.h"

namespace foothill::level2 {

l0op::Picks RequireSlices(const Call& call, const aclTensor* self, int64_t dim, const aclTensor* index,
                          int most_index_rank) {
  call.RequireTypes({self});
  call.RequireTypes(kIndexTypes, {index});
  call.RequireRank(index, 0, std::min(most_index_rank, kernels::kMaxRank + 1 - RankOf(self)));
  return l0op::Picks::Slices(self, Call::RequireAxis("dim", dim, self), index, call);
}

l0op::Picks RequireElements(const Call& call, const aclTensor* self, int64_t dim, const aclTensor* index) {
  call.RequireTypes({self});
  call.RequireTypes(kIndexTypes, {index});
  const int axis = Call::RequireAxis("dim", dim, self);
  RequireWithin(call, index, self, axis);
  return l0op::Picks::Elements(self, axis, index, call);
}

void RequireWithin(const Call& call, const aclTensor* index, const aclTensor* tensor, int free_axis) {
  // As in PyTorch, an empty index may have any shape, and rank 0 counts as [1].
  if (index->IsEmpty()) return;
  const int rank = std::max(RankOf(index), 1);
  if (rank != std::max(RankOf(tensor), 1))
    Refuse("{} and {} must have the same rank", call.Describe(index), call.Describe(tensor));
  for (int axis = 0; axis < rank; ++axis) {
    const auto extent = [&](const aclTensor* each) { return RankOf(each) == 0 ? 1 : each->GetViewShape()[axis]; };
    if (axis != free_axis && extent(index) > extent(tensor))
      Refuse("{} is larger than {} along axis {}", call.Describe(index), call.Describe(tensor), axis);
  }
}

const aclTensor* CornerOf(const Call& call, const aclTensor* src, const aclTensor* index) {
  RequireWithin(call, index, src);
  if (index->IsEmpty()) return src;
  if (RankOf(index) < RankOf(src)) return l0op::Selected(src, 0, 0, call);
  for (int axis = 0; axis < RankOf(src); ++axis)
    src = l0op::Narrowed(src, axis, 0, index->GetViewShape()[axis], 1, call);
  return src;
}

void StoreScattered(const Call& call, const aclTensor* self, const l0op::Picks& picks, kernels::Opcode join,
                    const aclTensor* values, const aclTensor* out) {
  call.RequireSameType(self, {values, out});
  const aclTensor* target = out == self ? self : l0op::Clone(self, call);
  picks.Scatter(join, values, target);
  if (target != out) call.StoreAlike(target, out);
}

}  // namespace foothill::level2
