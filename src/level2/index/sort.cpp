#include "aclnnop/aclnn_argmax.h"
#include "aclnnop/aclnn_argmin.h"
#include "aclnnop/aclnn_argsort.h"
#include "aclnnop/aclnn_max_dim.h"
#include "aclnnop/aclnn_min_dim.h"
#include "aclnnop/aclnn_sort.h"
#include "aclnnop/aclnn_topk.h"
#include "level0/rows.h"
#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kSortTypes = kOrdered | kWideUnsigned;

int64_t ExtentOf(const aclTensor* self, int axis) { return RankOf(self) == 0 ? 1 : self->GetViewShape()[axis]; }

// `values` may be null.
void RecordSorted(const Call& call, const aclTensor* self, l0op::SortRequest request, bool keep_axis,
                  const aclTensor* values, const aclTensor* indices) {
  call.RequireTypes({self, values});
  call.RequireTypes(kIndexTypes, {indices});
  request.with_values = values != nullptr;
  request.position_dtype = indices->GetDataType();
  const l0op::Sorted sorted = l0op::Sort(self, request, call);
  for (auto [result, out] : {std::pair(sorted.values, values), std::pair(sorted.positions, indices)}) {
    if (out == nullptr) continue;
    if (!keep_axis && RankOf(self) != 0) result = l0op::Selected(result, request.axis, 0, call);
    call.RequireCastable(result->GetDataType(), out);
    call.RequireShape(out, result->GetViewShape());
    call.Store(result, out);
  }
}

void RecordExtreme(const Call& call, const aclTensor* self, int64_t dim, bool largest, bool keep_axis,
                   const aclTensor* values, const aclTensor* indices) {
  const int axis = Call::RequireAxis("dim", dim, self);
  if (ExtentOf(self, axis) == 0)
    Refuse("{} is empty along axis {}, so it has no extreme there", call.Describe(self), axis);
  RecordSorted(call, self, {.axis = axis, .descending = largest, .kept = 1, .nan_first = true}, keep_axis, values,
               indices);
}

}  // namespace

// Every sort is stable.
FOOTHILL_OPERATOR(Sort, kSortTypes,
                  (const aclTensor* self, [[maybe_unused]] bool stable, int64_t dim, bool descending,
                   aclTensor* valuesOut, aclTensor* indicesOut),
                  (self, stable, dim, descending, valuesOut, indicesOut)) {
  const int axis = Call::RequireAxis("dim", dim, self);
  RecordSorted(call, self, {axis, descending, ExtentOf(self, axis)}, true, valuesOut, indicesOut);
}

FOOTHILL_OPERATOR(Argsort, kSortTypes, (const aclTensor* self, int64_t dim, bool descending, aclTensor* out),
                  (self, dim, descending, out)) {
  RecordSort(call, self, true, dim, descending, nullptr, out);
}

// Without `sorted` any order will do, so the sorted one does.
FOOTHILL_OPERATOR(Topk, kSortTypes,
                  (const aclTensor* self, int64_t k, int64_t dim, bool largest, [[maybe_unused]] bool sorted,
                   aclTensor* valuesOut, aclTensor* indicesOut),
                  (self, k, dim, largest, sorted, valuesOut, indicesOut)) {
  const int axis = Call::RequireAxis("dim", dim, self);
  if (k < 0 || k > ExtentOf(self, axis))
    Refuse("k is {}, but axis {} of {} has {} entries", k, axis, call.Describe(self), ExtentOf(self, axis));
  RecordSorted(call, self, {axis, largest, k}, true, valuesOut, indicesOut);
}

FOOTHILL_OPERATOR(ArgMax, kSortTypes, (const aclTensor* self, int64_t dim, bool keepdim, aclTensor* out),
                  (self, dim, keepdim, out)) {
  RecordExtreme(call, self, dim, true, keepdim, nullptr, out);
}

FOOTHILL_OPERATOR(ArgMin, kSortTypes, (const aclTensor* self, int64_t dim, bool keepdim, aclTensor* out),
                  (self, dim, keepdim, out)) {
  RecordExtreme(call, self, dim, false, keepdim, nullptr, out);
}

FOOTHILL_OPERATOR(MaxDim, kSortTypes,
                  (const aclTensor* self, int64_t dim, bool keepdim, aclTensor* out, aclTensor* indices),
                  (self, dim, keepdim, out, indices)) {
  RecordExtreme(call, self, dim, true, keepdim, out, indices);
}

FOOTHILL_OPERATOR(MinDim, kSortTypes,
                  (const aclTensor* self, int64_t dim, bool keepdim, aclTensor* out, aclTensor* indices),
                  (self, dim, keepdim, out, indices)) {
  RecordExtreme(call, self, dim, false, keepdim, out, indices);
}

}  // namespace foothill::level2
