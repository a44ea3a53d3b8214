#include "level0/constants.h"

#include "foothill/level0/shape.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {

const aclTensor* Constant(const aclScalar* value, op::DataType dtype, aclOpExecutor* executor) {
  return Constant(value->GetData(), value->GetDataType(), dtype, executor);
}

const aclTensor* Constant(const void* value, op::DataType value_dtype, op::DataType dtype, aclOpExecutor* executor) {
  return PlanOf(executor).NewConstant({}, value, value_dtype, dtype);
}

const aclTensor* Constant(const aclIntArray& values, aclOpExecutor* executor) {
  return PlanOf(executor).NewConstant(op::Shape{std::ssize(values.values)}, values.GetData(), DT_INT64, DT_INT64);
}

const aclTensor* Full(const op::Shape& shape, const aclTensor* value, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  Operand source = plan.OperandOf(value);
  if (source.Count() != 1)
    Fail(kStepFailed, "{} is {}, but a fill value has one element", plan.NameOf(value), value->GetViewShape());
  const aclTensor* result = plan.NewTensor(shape, source.dtype);
  const Operand target = plan.OperandOf(result);
  source.rank = 0;
  Expand(source, shape);
  plan.RecordCopy(source, target);
  return result;
}

const aclTensor* Fill(const aclTensor* dims, const aclTensor* value, const aclIntArray* shape,
                      aclOpExecutor* executor) {
  return Exported(__func__, executor, {dims, value, shape},
                  [&](Plan& /*plan*/) { return Full(opdev::ShapeOf(*shape), value, executor); });
}

const aclTensor* ZerosLike(const aclTensor* x, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& /*plan*/) {
    return Full(x->GetViewShape(), Constant(0, x->GetDataType(), executor), executor);
  });
}

const aclTensor* OnesLike(const aclTensor* x, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& /*plan*/) {
    return Full(x->GetViewShape(), Constant(1, x->GetDataType(), executor), executor);
  });
}

}  // namespace l0op
