#include "aclnnop/aclnn_amp_update_scale.h"
#include "aclnnop/aclnn_apply_adam_w_v2.h"
#include "aclnnop/aclnn_foreach_non_finite_check_and_unscale.h"
#include "level0/reduce.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

const aclTensor* RequireOneElement(const Call& call, const aclTensor* tensor) {
  call.RequireShape(tensor, {});
  return l0op::Reshape(tensor, op::Shape(), call);
}

}  // namespace

FOOTHILL_OPERATOR(ForeachNonFiniteCheckAndUnscale, kFloats,
                  (const aclTensorList* scaledGrads, const aclTensor* foundInf, const aclTensor* invScale),
                  (scaledGrads, foundInf, invScale)) {
  for (const aclTensor* tensor : {foundInf, invScale}) call.RequireType(tensor, DT_FLOAT);
  const aclTensor* found = RequireOneElement(call, foundInf);
  const aclTensor* scale = RequireOneElement(call, invScale);
  const aclTensor* one = l0op::Constant(1, DT_FLOAT, call);
  for (const aclTensor* gradient : *scaledGrads) {
    call.RequireTypes({gradient});
    if (gradient->IsEmpty()) continue;
    const DType dtype = gradient->GetDataType();
    // Only comparisons see an infinity in saturation mode.
    const auto compare = [&](Opcode opcode, double bound) {
      return l0op::Elementwise(opcode, dtype, {gradient, l0op::Constant(bound, DT_FLOAT, call)}, call);
    };
    const aclTensor* finite =
        l0op::Elementwise(Opcode::kLogicalAnd, dtype, DT_BOOL,
                          {compare(Opcode::kLt, kernels::kInfinity), compare(Opcode::kGt, -kernels::kInfinity)}, call);
    const aclTensor* all_finite = l0op::Reduce(Opcode::kLogicalAnd, finite, ~level0::AxisSet(), false, call);
    found = l0op::Elementwise(Opcode::kWhere, DT_FLOAT, {all_finite, found, one}, call);
    call.Store(l0op::Elementwise(Opcode::kMul, dtype, {gradient, scale}, call), gradient);
  }
  call.Store(found, foundInf);
}

// torch-npu passes the number of steps before this one, so the card's formulas must take t = step + 1.
FOOTHILL_OPERATOR(ApplyAdamWV2, kFloats,
                  (aclTensor * varRef, aclTensor* mRef, aclTensor* vRef, aclTensor* maxGradNormOptionalRef,
                   const aclTensor* grad, const aclTensor* step, float lr, float beta1, float beta2, float weightDecay,
                   float eps, bool amsgrad, bool maximize),
                  (varRef, mRef, vRef, Optional(maxGradNormOptionalRef), grad, step, lr, beta1, beta2, weightDecay, eps,
                   amsgrad, maximize)) {
  static constexpr TypeTable kStepTypes = Everywhere({DT_INT64, DT_FLOAT});
  call.RequireTypes({varRef});
  call.RequireTypes(kStepTypes, {step});
  if (amsgrad && maxGradNormOptionalRef == nullptr)
    Fail(ACLNN_ERR_PARAM_NULLPTR, "maxGradNormOptionalRef is null, but amsgrad needs it");
  const aclTensor* divisor = amsgrad ? maxGradNormOptionalRef : vRef;
  for (const aclTensor* state : Tensors{mRef, vRef, divisor, grad}) {
    call.RequireSameType(varRef, {state});
    call.RequireShape(state, varRef->GetViewShape());
  }

  const auto number = [&](double value) { return l0op::Constant(value, DT_FLOAT, call); };
  const auto apply = [&](Opcode opcode, Tensors operands) {
    return l0op::Elementwise(opcode, DT_FLOAT, operands, call);
  };
  // 1 - beta^t cancels, so it is worked out in DOUBLE.
  const auto correction = [&](float beta) {
    const aclTensor* one = l0op::Constant(1, DT_DOUBLE, call);
    const aclTensor* t = l0op::Elementwise(Opcode::kAdd, DT_DOUBLE, {RequireOneElement(call, step), one}, call);
    const aclTensor* power =
        l0op::Elementwise(Opcode::kPow, DT_DOUBLE, {l0op::Constant(beta, DT_DOUBLE, call), t}, call);
    return l0op::Elementwise(Opcode::kSub, DT_DOUBLE, DT_FLOAT, {one, power}, call);
  };
  const aclTensor* rate = apply(Opcode::kDiv, {number(-lr), correction(beta1)});
  const aclTensor* unbias = apply(Opcode::kRsqrt, {correction(beta2)});

  const aclTensor* descent = maximize ? apply(Opcode::kNeg, {grad}) : grad;
  call.Store(apply(Opcode::kLerp, {mRef, descent, number(1.0 - beta1)}), mRef);
  call.Store(apply(Opcode::kLerp, {vRef, apply(Opcode::kSquare, {grad}), number(1.0 - beta2)}), vRef);
  if (amsgrad) call.Store(apply(Opcode::kMaximum, {divisor, vRef}), divisor);
  const aclTensor* scale = apply(Opcode::kAddScaled, {number(eps), apply(Opcode::kSqrt, {divisor}), unbias});
  const aclTensor* decayed = apply(Opcode::kMul, {varRef, number(1.0 - double{lr} * weightDecay)});
  call.Store(apply(Opcode::kAddScaled, {decayed, apply(Opcode::kDiv, {mRef, scale}), rate}), varRef);
}

FOOTHILL_OPERATOR(AmpUpdateScale, kFloats,
                  (const aclTensor* currentScale, const aclTensor* growthTracker, const aclTensor* foundInf,
                   double growthFactor, double backoffFactor, int64_t growthInterval, const aclTensor* updatedScale,
                   const aclTensor* updatedGrowthTracker),
                  (currentScale, growthTracker, foundInf, growthFactor, backoffFactor, growthInterval, updatedScale,
                   updatedGrowthTracker)) {
  call.RequireTypes({currentScale});
  call.RequireSameType(currentScale, {foundInf, updatedScale});
  for (const aclTensor* tracker : {growthTracker, updatedGrowthTracker}) call.RequireType(tracker, DT_INT32);
  if (growthInterval < 1) Refuse("growthInterval is {}, but must be positive", growthInterval);
  const DType dtype = currentScale->GetDataType();
  const aclTensor* scale = RequireOneElement(call, currentScale);
  const auto test = [&](Opcode opcode, const aclTensor* x, double bound) {
    return l0op::Elementwise(opcode, DT_DOUBLE, DT_BOOL, {x, l0op::Constant(bound, DT_DOUBLE, call)}, call);
  };
  const auto choose = [&](const aclTensor* condition, const aclTensor* then, const aclTensor* otherwise) {
    return l0op::Elementwise(Opcode::kWhere, otherwise->GetDataType(), {condition, then, otherwise}, call);
  };
  const auto times = [&](double factor) {
    return l0op::Elementwise(Opcode::kMul, DT_DOUBLE, dtype, {scale, l0op::Constant(factor, DT_DOUBLE, call)}, call);
  };
  const aclTensor* overflowed = test(Opcode::kNe, RequireOneElement(call, foundInf), 0);
  const aclTensor* steps = l0op::Elementwise(
      Opcode::kAdd, DT_INT32, {RequireOneElement(call, growthTracker), l0op::Constant(1, DT_INT32, call)}, call);
  const aclTensor* is_due = test(Opcode::kEq, steps, static_cast<double>(growthInterval));
  const aclTensor* grown = times(growthFactor);
  grown = choose(test(Opcode::kLt, grown, kernels::kInfinity), grown, scale);
  const aclTensor* zero = l0op::Constant(0, DT_INT32, call);
  call.StoreAlike(choose(overflowed, times(backoffFactor), choose(is_due, grown, scale)), updatedScale);
  call.StoreAlike(choose(overflowed, zero, choose(is_due, zero, steps)), updatedGrowthTracker);
}

}  // namespace foothill::level2
