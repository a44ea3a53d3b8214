#include "level0/norm.h"

#include "foothill/level0/layout.h"
#include "foothill/level0/shape.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

op::Shape Joined(op::Shape front, const op::Shape& back) {
  for (const int64_t extent : back) front.AppendDim(extent);
  return front;
}

const aclTensor* InShape(const aclTensor* x, const op::Shape& shape, aclOpExecutor* executor) {
  return x == nullptr || x->GetViewShape() == shape ? x : Reshape(x, shape, executor);
}

// Turns tensors into the operands of one step. Any of them may be null.
class NormOperands {
 public:
  NormOperands(const NormShape& shape, aclOpExecutor* executor)
      : executor_(executor),
        plan_(PlanOf(executor)),
        shape_(shape),
        elements_(Joined(shape.rows, shape.row)),
        statistics_(Joined(shape.rows, {1})) {}

  Operand Elements(const aclTensor* x) const { return plan_.OperandOf(InShape(x, elements_, executor_)); }
  Operand Weights(const aclTensor* x) const {
    Operand operand = plan_.OperandOf(InShape(x, shape_.weights, executor_));
    if (x != nullptr) Expand(operand, Joined(shape_.rows, {operand.Shape().back()}));
    return operand;
  }
  Operand Statistics(const aclTensor* x) const { return plan_.OperandOf(InShape(x, statistics_, executor_)); }
  Operand NewWeights(const aclTensor* target) { return New(target, shape_.weights); }
  Operand NewElements(const aclTensor* target) { return New(target, elements_); }
  Operand NewStatistics(const aclTensor* target) { return New(target, statistics_); }

  // After the step, moves the new results into their targets.
  void Deliver() const {
    for (const auto& [result, target] : pending_)
      ViewCopy(InShape(result, target->GetViewShape(), executor_), target, executor_);
  }

 private:
  struct Pending {
    const aclTensor* result;
    const aclTensor* target;
  };

  Operand New(const aclTensor* target, const op::Shape& shape) {
    if (target == nullptr) return {};
    pending_.push_back({plan_.NewTensor(shape, target->GetDataType()), target});
    return plan_.OperandOf(pending_.back().result);
  }

  aclOpExecutor* executor_;
  Plan& plan_;
  const NormShape& shape_;
  op::Shape elements_;
  op::Shape statistics_;
  SmallVector<Pending, 5> pending_;
};

}  // namespace

NormShape NormShape::OfLastAxes(const op::Shape& shape, int count) {
  const std::span<const int64_t> extents = shape;
  const op::Shape row = {opdev::ShapeOf(extents.last(count)).GetShapeSize()};
  return {opdev::ShapeOf(extents.first(extents.size() - count)), row, row};
}

void Norm(const NormShape& shape, const NormInputs& inputs, const kernels::NormParams& params,
          const NormOutputs& outputs, aclOpExecutor* executor) {
  NormOperands as(shape, executor);
  PlanOf(executor).Record(
      kernels::kNorm, params,
      {as.Elements(inputs.x), as.Elements(inputs.addend), as.Weights(inputs.weight), as.Weights(inputs.bias)},
      {as.NewElements(outputs.sum), as.NewElements(outputs.y), as.NewStatistics(outputs.mean),
       as.NewStatistics(outputs.variance), as.NewStatistics(outputs.rstd)});
  as.Deliver();
}

void NormBackward(const NormShape& shape, const NormBackwardInputs& inputs, const kernels::NormBackwardParams& params,
                  const std::array<const aclTensor*, 3>& gradients, aclOpExecutor* executor) {
  if (inputs.x->IsEmpty()) {
    for (const aclTensor* target : gradients) {
      if (target != nullptr) ViewCopy(ZerosLike(target, executor), target, executor);
    }
    return;
  }
  NormOperands as(shape, executor);
  PlanOf(executor).Record(kernels::kNormBackward, params,
                          {as.Elements(inputs.gradient), as.Elements(inputs.x), as.Statistics(inputs.mean),
                           as.Statistics(inputs.rstd), as.Weights(inputs.weight)},
                          {as.NewElements(gradients[0]), as.NewWeights(gradients[1]), as.NewWeights(gradients[2])});
  as.Deliver();
}

}  // namespace l0op
