#include "level0/loss.h"

#include "foothill/level0/layout.h"
#include "level0/constants.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {

std::pair<const aclTensor*, const aclTensor*> Likelihood(const aclTensor* logs, const aclTensor* targets,
                                                         const aclTensor* weights,
                                                         const kernels::LikelihoodParams& params,
                                                         aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* loss =
      plan.NewTensor(op::Shape{params.reduction == kernels::Reduction::kNone ? targets->Numel() : 1}, DT_FLOAT);
  const aclTensor* total_weight = plan.NewTensor(op::Shape{1}, DT_FLOAT);
  plan.Record(kernels::kLikelihood, params, {plan.OperandOf(targets), plan.OperandOf(weights), plan.OperandOf(logs)},
              {plan.OperandOf(loss), plan.OperandOf(total_weight)});
  return {loss, total_weight};
}

const aclTensor* LikelihoodBackward(const aclTensor* gradient, const aclTensor* targets, const aclTensor* weights,
                                    const aclTensor* total_weight, const kernels::LikelihoodParams& params, DType dtype,
                                    aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = Full({targets->Numel(), weights->Numel()}, Constant(0, dtype, executor), executor);
  plan.Record(kernels::kLikelihoodBackward, params,
              {plan.OperandOf(targets), plan.OperandOf(weights),
               plan.OperandOf(Expanded(gradient, targets->GetViewShape(), executor)),
               plan.OperandOf(Reshape(total_weight, op::Shape{1}, executor))},
              {plan.OperandOf(result)});
  return result;
}

}  // namespace l0op
