#include "aclnn/opdev/tensor_view_utils.h"
#include "aclnnop/aclnn_masked_select.h"
#include "aclnnop/aclnn_nonzero.h"
#include "aclnnop/aclnn_nonzero_v2.h"
#include "level0/views.h"
#include "level2/index/checks.h"

namespace foothill::level2 {
namespace {

void RequireRoom(const Call& call, const aclTensor* out, int rank, bool has_results) {
  call.RequireRank(out, rank, rank);
  if (!op::IsContiguous(out))
    Refuse("{} must be contiguous, because the results are packed into its front", call.Describe(out));
  if (has_results && out->IsEmpty())
    Refuse("{} has no room\nGive it the shape of the largest possible result.", call.Describe(out));
}

void RecordCoordinates(const Call& call, const aclTensor* self, bool by_axis, const aclTensor* out) {
  call.RequireTypes({self});
  call.RequireType(out, DT_INT64);
  RequireRoom(call, out, 2, !self->IsEmpty() && RankOf(self) != 0);
  op::Shape shape = out->GetViewShape();
  shape[by_axis ? 0 : 1] = RankOf(self);
  call.RequireShape(out, shape);
  l0op::Compact(self, nullptr, by_axis, out, call);
}

}  // namespace

FOOTHILL_OPERATOR(Nonzero, kIndexedTypes, (const aclTensor* self, aclTensor* out), (self, out)) {
  RecordCoordinates(call, self, false, out);
}

FOOTHILL_OPERATOR(NonzeroV2, kIndexedTypes, (const aclTensor* self, aclTensor* out), (self, out)) {
  RecordCoordinates(call, self, true, out);
}

FOOTHILL_OPERATOR(MaskedSelect, kIndexedTypes, (const aclTensor* self, const aclTensor* mask, aclTensor* out),
                  (self, mask, out)) {
  call.RequireTypes({self});
  call.RequireTypes(kMaskTypes, {mask});
  call.RequireSameType(self, {out});
  const op::Shape shape = call.RequireBroadcast({self, mask});
  RequireRoom(call, out, 1, shape.GetShapeSize() != 0);
  l0op::Compact(l0op::Expanded(mask, shape, call), l0op::Expanded(self, shape, call), false, out, call);
}

}  // namespace foothill::level2
