#include "level0/views.h"

#include <algorithm>

#include "level0/step.h"

namespace l0op {
namespace {

template <class Change>
const aclTensor* Changed(const aclTensor* x, aclOpExecutor* executor, const Change& change) {
  Plan& plan = PlanOf(executor);
  Operand view = plan.OperandOf(x);
  change(view);
  return plan.NewView(view);
}

void Move(Operand& view, int from, int to) {
  for (int64_t* values : {view.shape, view.strides}) {
    if (from < to) std::rotate(values + from, values + from + 1, values + to + 1);
    if (from > to) std::rotate(values + to, values + from, values + from + 1);
  }
}

void Narrow(Operand& view, int axis, int64_t start, int64_t length, int64_t step) {
  const int64_t last = start + (length - 1) * step;
  if (length < 0 || (length > 0 && (std::min(start, last) < 0 || std::max(start, last) >= view.shape[axis]))) {
    Fail(kStepFailed, "{} indices from {} do not fit axis {} of {}", length, start, axis,
         opdev::ListText(view.Shape()));
  }
  if (length > 0) view.offset += start * view.strides[axis];
  view.strides[axis] *= length > 1 ? step : 1;
  view.shape[axis] = length;
}

}  // namespace

const aclTensor* Permuted(const aclTensor* x, std::span<const int64_t> axes, aclOpExecutor* executor) {
  return Changed(x, executor, [&](Operand& view) {
    const kernels::Layout old = view;
    view.rank = 0;
    for (const int64_t axis : axes) view.Append(old.shape[axis], old.strides[axis]);
  });
}

const aclTensor* MovedAxis(const aclTensor* x, int from, int to, aclOpExecutor* executor) {
  return from == to ? x : Changed(x, executor, [&](Operand& view) { Move(view, from, to); });
}

const aclTensor* Narrowed(const aclTensor* x, int axis, int64_t start, int64_t length, int64_t step,
                          aclOpExecutor* executor) {
  return Changed(x, executor, [&](Operand& view) { Narrow(view, axis, start, length, step); });
}

const aclTensor* Selected(const aclTensor* x, int axis, int64_t index, aclOpExecutor* executor) {
  return Changed(x, executor, [&](Operand& view) {
    Narrow(view, axis, index, 1, 1);
    Move(view, axis, --view.rank);
  });
}

const aclTensor* Unsqueezed(const aclTensor* x, int axis, aclOpExecutor* executor) {
  return Changed(x, executor, [&](Operand& view) {
    if (view.rank == kernels::kMaxRank) Fail(kStepFailed, "a step would have more than {} axes", kernels::kMaxRank);
    view.Append(1, 0);
    Move(view, view.rank - 1, axis);
  });
}

const aclTensor* Diagonal(const aclTensor* x, aclOpExecutor* executor) {
  return Changed(x, executor, [](Operand& view) {
    const int rows = --view.rank - 1;
    view.shape[rows] = std::min(view.shape[rows], view.shape[rows + 1]);
    view.strides[rows] += view.strides[rows + 1];
  });
}

const aclTensor* Expanded(const aclTensor* x, const op::Shape& shape, aclOpExecutor* executor) {
  return x->GetViewShape() == shape ? x : Changed(x, executor, [&](Operand& view) { Expand(view, shape); });
}

Operand RowsAlong(const aclTensor* x, int axis, aclOpExecutor* executor) {
  Operand rows = PlanOf(executor).OperandOf(x);
  if (rows.rank == 0) rows.Append(1, 0);
  Move(rows, axis, rows.rank - 1);
  return rows;
}

void Expand(Operand& operand, std::span<const int64_t> shape) {
  const int added = static_cast<int>(shape.size()) - operand.rank;
  bool fits = added >= 0 && shape.size() <= kernels::kMaxRank;
  for (int axis = 0; fits && axis < operand.rank; ++axis)
    fits = operand.shape[axis] == 1 || operand.shape[axis] == shape[added + axis];
  if (!fits) {
    Fail(kStepFailed, "{} {} does not broadcast to {}", Plan::NameOf(*operand.storage),
         opdev::ListText(operand.Shape()), opdev::ListText(shape));
  }
  operand.rank += added;
  for (int axis = operand.rank - 1; axis >= 0; --axis) {
    operand.strides[axis] = axis < added || operand.shape[axis - added] == 1 ? 0 : operand.strides[axis - added];
    operand.shape[axis] = shape[axis];
  }
}

}  // namespace l0op
