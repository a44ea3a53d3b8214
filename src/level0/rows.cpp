#include "level0/rows.h"

#include "kernels/scan.h"
#include "kernels/sort.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {

const aclTensor* Cumsum(const aclTensor* x, int axis, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(x->GetViewShape(), x->GetDataType());
  plan.Record(kernels::kCumsum, kernels::ScanParams{kernels::LaneOf(x->GetDataType())}, {RowsAlong(x, axis, executor)},
              {RowsAlong(result, axis, executor)});
  return result;
}

Sorted Sort(const aclTensor* x, const SortRequest& request, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  op::Shape shape = x->GetViewShape();
  if (RankOf(x) != 0) shape[request.axis] = request.kept;
  const Sorted sorted = {request.with_values ? plan.NewTensor(shape, x->GetDataType()) : nullptr,
                         plan.NewTensor(shape, request.position_dtype)};
  const auto rows = [&](const aclTensor* tensor) {
    return tensor != nullptr ? RowsAlong(tensor, request.axis, executor) : Operand();
  };
  plan.Record(kernels::kSort,
              kernels::SortParams{kernels::LaneOf(x->GetDataType()), {request.descending, request.nan_first}},
              {rows(x)}, {rows(sorted.values), rows(sorted.positions)});
  return sorted;
}

}  // namespace l0op
