#include "level0/elementwise.h"

#include "aclnn/opdev/data_type_utils.h"
#include "aclnn/opdev/shape_utils.h"
#include "foothill/level0/layout.h"
#include "foothill/level0/math.h"
#include "kernels/map.h"
#include "level0/constants.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

using kernels::LaneOf;
using kernels::Opcode;

const aclTensor* Unary(const char* function, Opcode opcode, const aclTensor* x, aclOpExecutor* executor) {
  return Exported(function, executor, {x},
                  [&](Plan& /*plan*/) { return Elementwise(opcode, x->GetDataType(), {x}, executor); });
}

const aclTensor* Binary(const char* function, Opcode opcode, const aclTensor* a, const aclTensor* b,
                        aclOpExecutor* executor) {
  return Exported(function, executor, {a, b}, [&](Plan& /*plan*/) {
    return Elementwise(opcode, op::PromoteType(a->GetDataType(), b->GetDataType()), {a, b}, executor);
  });
}

}  // namespace

const aclTensor* Elementwise(Opcode opcode, op::DataType dtype, op::DataType result_dtype,
                             std::initializer_list<const aclTensor*> operands, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const kernels::OpcodeTraits& traits = TraitsOf(opcode);
  if (!kNumericTypes.Has(dtype) || !traits.lanes.Has(LaneOf(dtype)))
    Fail(kStepFailed, "{} cannot compute in {}", traits.name, dtype);
  op::Shape shape = (*operands.begin())->GetViewShape();
  Operand inputs[3];
  size_t count = 0;
  for (const aclTensor* operand : operands) {
    if (operand->GetViewShape() != shape && !op::BroadcastInferShape(shape, operand->GetViewShape(), shape)) {
      Fail(kStepFailed, "{} {} does not broadcast with {}", plan.NameOf(operand), operand->GetViewShape(), shape);
    }
    inputs[count++] =
        plan.OperandOf(operand->GetDataType() == LaneOf(dtype) ? operand : Cast(operand, dtype, executor));
  }
  const aclTensor* result = plan.NewTensor(shape, result_dtype, (*operands.begin())->GetViewFormat());
  const Operand output = plan.OperandOf(result);
  for (Operand& input : std::span(inputs, count)) {
    if (!input.SameShape(output)) Expand(input, shape);
  }
  auto* program = plan.arena().New<kernels::MapProgram>();
  program->instructions[program->size++] = {opcode, {0, 1, 2}, result_dtype};
  plan.Append(kernels::kMap, program, {inputs, count}, {&output, 1});
  return result;
}

const aclTensor* Add(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor) {
  return Binary(__func__, Opcode::kAdd, a, b, executor);
}

const aclTensor* Sub(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor) {
  return Binary(__func__, Opcode::kSub, a, b, executor);
}

const aclTensor* Mul(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor) {
  return Binary(__func__, Opcode::kMul, a, b, executor);
}

const aclTensor* RealDiv(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor) {
  return Binary(__func__, Opcode::kDiv, a, b, executor);
}

const aclTensor* Muls(const aclTensor* x, float factor, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& /*plan*/) {
    const DType dtype = x->GetDataType();
    return Elementwise(Opcode::kMul, dtype, {x, Constant(factor, LaneOf(dtype), executor)}, executor);
  });
}

const aclTensor* Axpy(const aclTensor* a, const aclTensor* b, float alpha, aclOpExecutor* executor) {
  return Exported(__func__, executor, {a, b}, [&](Plan& /*plan*/) {
    const DType dtype = op::PromoteType(a->GetDataType(), b->GetDataType());
    return Elementwise(Opcode::kAddScaled, dtype, {a, b, Constant(alpha, LaneOf(dtype), executor)}, executor);
  });
}

const aclTensor* Exp(const aclTensor* x, aclOpExecutor* executor) { return Unary(__func__, Opcode::kExp, x, executor); }
const aclTensor* Relu(const aclTensor* x, aclOpExecutor* executor) {
  return Unary(__func__, Opcode::kRelu, x, executor);
}

const aclTensor* Sigmoid(const aclTensor* x, aclOpExecutor* executor) {
  return Unary(__func__, Opcode::kSigmoid, x, executor);
}

}  // namespace l0op
