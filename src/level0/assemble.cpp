#include "level0/assemble.h"

#include "foothill/level0/layout.h"
#include "kernels/sequence.h"
#include "kernels/triangle.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

void CopyStretches(const aclTensor* from, const aclTensor* to, std::span<const Stretches> axes,
                   aclOpExecutor* executor) {
  while (!axes.empty() && axes.back().empty()) axes = axes.first(axes.size() - 1);
  if (axes.empty()) {
    ViewCopy(from, to, executor);
    return;
  }
  const int axis = static_cast<int>(axes.size()) - 1;
  int64_t done = 0;
  for (const auto& [start, length, step] : axes.back()) {
    if (length == 0) continue;
    CopyStretches(Narrowed(from, axis, start, length, step, executor), Narrowed(to, axis, done, length, 1, executor),
                  axes.first(axis), executor);
    done += length;
  }
}

}  // namespace

const aclTensor* Blank(const op::Shape& shape, DType dtype, aclOpExecutor* executor) {
  return PlanOf(executor).NewTensor(shape, dtype);
}

const aclTensor* Clone(const aclTensor* x, aclOpExecutor* executor) {
  return ViewCopy(x, Blank(x->GetViewShape(), x->GetDataType(), executor), executor);
}

const aclTensor* Spliced(const aclTensor* x, std::span<const Stretches> axes, aclOpExecutor* executor) {
  op::Shape shape = x->GetViewShape();
  for (size_t axis = 0; axis < axes.size(); ++axis) {
    if (!axes[axis].empty()) shape[axis] = 0;
    for (const Stretch& stretch : axes[axis]) shape[axis] += stretch.length;
  }
  const aclTensor* result = Blank(shape, x->GetDataType(), executor);
  CopyStretches(x, result, axes, executor);
  return result;
}

const aclTensor* Concatenated(std::span<const aclTensor* const> parts, int axis, const op::Shape& shape, DType dtype,
                              aclOpExecutor* executor) {
  const aclTensor* result = Blank(shape, dtype, executor);
  int64_t done = 0;
  for (const aclTensor* part : parts) {
    if (part->IsEmpty()) continue;
    const int64_t length = part->GetViewShape()[axis];
    ViewCopy(Cast(part, dtype, executor), Narrowed(result, axis, done, length, 1, executor), executor);
    done += length;
  }
  return result;
}

const aclTensor* Repeated(const aclTensor* x, const op::Shape& shape, bool each_entry, aclOpExecutor* executor) {
  if (shape.GetShapeSize() == 0) return Blank(shape, x->GetDataType(), executor);
  Plan& plan = PlanOf(executor);
  const Operand source = plan.OperandOf(x);
  // Each axis becomes two, of which one has stride 0.
  Operand view = source;
  view.rank = 0;
  bool fits = true;
  const auto append = [&](int64_t extent, int64_t stride) {
    fits = fits && (extent == 1 || view.rank < kernels::kMaxRank);
    if (fits && extent != 1) view.Append(extent, stride);
  };
  for (int axis = 0; axis < source.rank; ++axis) {
    const int64_t times = shape[axis] / source.shape[axis];
    append(each_entry ? 1 : times, 0);
    append(source.shape[axis], source.strides[axis]);
    append(each_entry ? times : 1, 0);
  }
  if (fits) return Reshape(plan.NewView(view), shape, executor);

  // There are too many axes for one view, so they repeat one at a time.
  int64_t outer = 1;
  for (int axis = 0; axis < source.rank; outer *= shape[axis++]) {
    const int64_t inner = x->Numel() / outer / source.shape[axis];
    x = Repeated(Reshape(x, {outer, source.shape[axis], inner}, executor), {outer, shape[axis], inner}, each_entry,
                 executor);
  }
  return Reshape(x, shape, executor);
}

const aclTensor* Padded(const aclTensor* x, const op::Shape& before, const op::Shape& shape, const aclTensor* value,
                        aclOpExecutor* executor) {
  const aclTensor* result = Blank(shape, x->GetDataType(), executor);
  const aclTensor* inside = result;
  for (int axis = 0; axis < RankOf(x); ++axis) {
    const auto fill = [&](int64_t begin, int64_t end) {
      if (begin == end) return;
      const aclTensor* border = Narrowed(inside, axis, begin, end - begin, 1, executor);
      ViewCopy(Expanded(value, border->GetViewShape(), executor), border, executor);
    };
    const int64_t length = x->GetViewShape()[axis];
    fill(0, before[axis]);
    fill(before[axis] + length, shape[axis]);
    inside = Narrowed(inside, axis, before[axis], length, 1, executor);
  }
  ViewCopy(x, inside, executor);
  return result;
}

const aclTensor* Triangle(const aclTensor* x, bool upper, int64_t diagonal, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = Blank(x->GetViewShape(), x->GetDataType(), executor);
  plan.Record(kernels::kTriangle, kernels::TriangleParams{upper, diagonal}, {plan.OperandOf(x)},
              {plan.OperandOf(result)});
  return result;
}

void WriteSequence(double start, double step, const aclTensor* target, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  plan.Record(kernels::kRealSequence, kernels::SequenceParams<double>{start, step}, {}, {plan.OperandOf(target)});
}

void WriteSequence(int64_t start, int64_t step, const aclTensor* target, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  plan.Record(kernels::kIntegerSequence, kernels::SequenceParams<int64_t>{start, step}, {}, {plan.OperandOf(target)});
}

}  // namespace l0op
