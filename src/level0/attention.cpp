#include "level0/attention.h"

#include "kernels/delta_rule.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

using Operands = SmallVector<Operand, 12>;

Operands OperandsOf(std::initializer_list<const aclTensor*> tensors, Plan& plan) {
  Operands operands;
  for (const aclTensor* tensor : tensors) operands.push_back(plan.OperandOf(tensor));
  return operands;
}

Operands OperandsOf(const AttentionInputs& in, aclOpExecutor* executor) {
  Operands operands =
      OperandsOf({in.query, in.key, in.value, in.bias, in.hidden, in.lengths, in.kept}, PlanOf(executor));
  op::Shape scores = in.query->GetViewShape();
  scores[3] = in.key->GetViewShape()[2];
  for (const kernels::AttentionInput input : {kernels::kBias, kernels::kHidden}) {
    if (operands[input].Present()) Expand(operands[input], scores);
  }
  return operands;
}

}  // namespace

void Attention(const AttentionInputs& inputs, const kernels::AttentionParams& params, const AttentionOutputs& outputs,
               aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  plan.Record(kernels::kAttention, params, OperandsOf(inputs, executor),
              OperandsOf({outputs.out, outputs.largest, outputs.total, outputs.log_total}, plan));
}

void AttentionBackward(const AttentionInputs& inputs, const kernels::AttentionParams& params,
                       const AttentionOutputs& forward, const aclTensor* gradient,
                       std::initializer_list<const aclTensor*> gradients, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  Operands operands = OperandsOf(inputs, executor);
  for (const aclTensor* tensor : {gradient, forward.out, forward.largest, forward.total})
    operands.push_back(plan.OperandOf(tensor));
  plan.Record(kernels::kAttentionBackward, params, operands, OperandsOf(gradients, plan));
}

void DeltaRule(const DeltaRuleInputs& in, float scale, const aclTensor* out, const aclTensor* states,
               aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  Operands inputs = OperandsOf(
      {in.query, in.key, in.value, in.beta, in.decay, in.key_decay, in.lengths, in.slots, in.accepted}, plan);
  for (const kernels::DeltaRuleInput input : {kernels::kDeltaBeta, kernels::kDeltaDecay}) inputs[input].Append(1, 0);
  plan.Record(kernels::kDeltaRule, scale, inputs, OperandsOf({out, states}, plan));
}

}  // namespace l0op
