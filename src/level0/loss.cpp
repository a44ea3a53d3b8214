#include "level0/loss.h"

#include <algorithm>
#include <numeric>

#include "foothill/level0/layout.h"
#include "level0/constants.h"
#include "level0/elementwise.h"
#include "level0/reduce.h"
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

const aclTensor* SquaredError(const aclTensor* a, const aclTensor* b, double divisor, DType dtype,
                              aclOpExecutor* executor) {
  using kernels::Opcode;
  constexpr int64_t kUsualRow = 4096;
  constexpr int64_t kShortestRow = 32;
  kernels::ReduceParams params = {.opcode = Opcode::kAdd, .lane = DT_FLOAT, .after = {Opcode::kDiv, divisor}};
  const aclTensor* terms = nullptr;
  // Where the elements divide into rows, the differences need not be stored.
  const int64_t last = RankOf(a) > 1 ? a->GetViewShape()[RankOf(a) - 1] : 1;
  const int64_t length = std::max(last, std::gcd(a->Numel(), kUsualRow));
  if (a->GetViewShape() == b->GetViewShape() && !a->IsEmpty() && length >= kShortestRow) {
    Plan& plan = PlanOf(executor);
    const op::Shape shape = {a->Numel() / length, length};
    terms = plan.NewTensor(op::Shape{shape[0], 1}, DT_FLOAT);
    plan.Record(kernels::kSquaredDistance, 0,
                {plan.OperandOf(Reshape(a, shape, executor)), plan.OperandOf(Reshape(b, shape, executor))},
                {plan.OperandOf(terms)});
  } else {
    terms = Elementwise(Opcode::kSub, DT_FLOAT, {a, b}, executor);
    params.before = {Opcode::kSquare};
  }
  return Reduce(params, terms, ~AxisSet(), false, dtype, executor);
}

}  // namespace l0op
