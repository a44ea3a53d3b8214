#include "level0/random.h"

#include "level0/label.h"
#include "level0/step.h"

namespace l0op {

const aclTensor* Random(const Seed& seed, kernels::RandomParams params, const op::Shape& shape, DType dtype,
                        aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(shape, dtype);
  params.source = seed.source;
  plan.Record(kernels::kRandom, params, {plan.OperandOf(seed.stored_seed), plan.OperandOf(seed.stored_offset)},
              {plan.OperandOf(result)});
  return result;
}

const aclTensor* Shuffled(kernels::RandomSource source, int64_t count, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(op::Shape{count}, DT_INT64);
  plan.Record(kernels::kShuffle, source, {}, {plan.OperandOf(result)});
  return result;
}

const aclTensor* Multinomial(const Seed& seed, const aclTensor* weights, int64_t samples, bool with_replacement,
                             aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(op::Shape{weights->GetViewShape()[0], samples}, DT_INT64);
  plan.Record(kernels::kMultinomial,
              kernels::MultinomialParams{seed.source, with_replacement, LabelOf(weights, executor)},
              {plan.OperandOf(weights), plan.OperandOf(seed.stored_seed), plan.OperandOf(seed.stored_offset)},
              {plan.OperandOf(result)});
  return result;
}

const aclTensor* Dropout(const aclTensor* x, const aclTensor* mask, float scale, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(x->GetViewShape(), x->GetDataType());
  plan.Record(kernels::kDropout, scale, {plan.OperandOf(x), plan.OperandOf(mask)}, {plan.OperandOf(result)});
  return result;
}

}  // namespace l0op
