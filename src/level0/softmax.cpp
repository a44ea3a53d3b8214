#include "level0/softmax.h"

#include "foothill/level0/math.h"
#include "kernels/softmax.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

kernels::SoftmaxParams ParamsFor(const aclTensor* x, bool logarithm, DType dtype) {
  return {x->GetDataType() == DT_DOUBLE ? DT_DOUBLE : kernels::LaneOf(dtype), logarithm};
}

}  // namespace

const aclTensor* Softmax(const aclTensor* x, int axis, bool logarithm, DType dtype, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(x->GetViewShape(), dtype, x->GetViewFormat());
  plan.Record(kernels::kSoftmax, ParamsFor(x, logarithm, dtype), {RowsAlong(x, axis, executor)},
              {RowsAlong(result, axis, executor)});
  return result;
}

const aclTensor* SoftmaxV2(const aclTensor* x, int64_t axis, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& plan) {
    const DType dtype = x->GetDataType();
    if (!IsFloat(dtype)) Fail(kStepFailed, "{} is {}, which is not a float", plan.NameOf(x), dtype);
    return Softmax(x, ResolveAxis(axis, RankOf(x), "axis", kStepFailed), false, dtype, executor);
  });
}

const aclTensor* SoftmaxBackward(const aclTensor* gradient, const aclTensor* result, int axis, bool logarithm,
                                 DType dtype, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* out = plan.NewTensor(gradient->GetViewShape(), dtype);
  plan.Record(kernels::kSoftmaxBackward, ParamsFor(gradient, logarithm, dtype),
              {RowsAlong(gradient, axis, executor), RowsAlong(result, axis, executor)},
              {RowsAlong(out, axis, executor)});
  return out;
}

std::pair<const aclTensor*, const aclTensor*> SoftmaxCrossEntropy(const aclTensor* logits, const aclTensor* labels,
                                                                  aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const int last = RankOf(logits) - 1;
  const op::Shape& shape = logits->GetViewShape();
  const aclTensor* loss = plan.NewTensor(ReducedShape(shape, AxisSet().set(last), true), logits->GetDataType());
  const aclTensor* gradient = plan.NewTensor(shape, logits->GetDataType());
  plan.Record(kernels::kSoftmaxCrossEntropy, 0, {plan.OperandOf(logits), plan.OperandOf(labels)},
              {plan.OperandOf(loss), plan.OperandOf(gradient)});
  return {Selected(loss, last, 0, executor), gradient};
}

}  // namespace l0op
