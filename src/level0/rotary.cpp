#include "level0/rotary.h"

#include "level0/step.h"
#include "level0/views.h"

namespace l0op {

const aclTensor* Rotary(const aclTensor* x, const aclTensor* cos, const aclTensor* sin, kernels::Pairing pairing,
                        aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  Operand inputs[] = {plan.OperandOf(x), plan.OperandOf(cos), plan.OperandOf(sin)};
  for (Operand& table : std::span(inputs).subspan(1)) Expand(table, x->GetViewShape());
  const aclTensor* result = plan.NewTensor(x->GetViewShape(), x->GetDataType());
  const Operand outputs[] = {plan.OperandOf(result)};
  plan.Record(kernels::kRotary, pairing, std::span<const Operand>(inputs), std::span(outputs));
  return result;
}

}  // namespace l0op
