#pragma once

#include <initializer_list>

#include "aclnn/opdev/op_executor.h"
#include "kernels/attention.h"

namespace l0op {

// As kernels/attention.h describes them. Bias and mask broadcast.
struct AttentionInputs {
  const aclTensor* query;
  const aclTensor* key;
  const aclTensor* value;
  const aclTensor* bias = nullptr;
  const aclTensor* hidden = nullptr;
  const aclTensor* lengths = nullptr;
  const aclTensor* kept = nullptr;
};

// The tensors to write. All but the first may be null.
struct AttentionOutputs {
  const aclTensor* out;
  const aclTensor* largest = nullptr;
  const aclTensor* total = nullptr;
  const aclTensor* log_total = nullptr;
};

void Attention(const AttentionInputs& inputs, const foothill::kernels::AttentionParams& params,
               const AttentionOutputs& outputs, aclOpExecutor* executor);

// Writes the gradients of query, key and value, from `gradient` and what Attention wrote.
void AttentionBackward(const AttentionInputs& inputs, const foothill::kernels::AttentionParams& params,
                       const AttentionOutputs& forward, const aclTensor* gradient,
                       std::initializer_list<const aclTensor*> gradients, aclOpExecutor* executor);

// As kernels/delta_rule.h describes them, except that beta and decay are [T, N].
struct DeltaRuleInputs {
  const aclTensor* query;
  const aclTensor* key;
  const aclTensor* value;
  const aclTensor* beta;
  const aclTensor* decay;
  const aclTensor* key_decay;
  const aclTensor* lengths;
  const aclTensor* slots;
  const aclTensor* accepted;
};

// Writes `out`, and updates `states`.
void DeltaRule(const DeltaRuleInputs& inputs, float scale, const aclTensor* out, const aclTensor* states,
               aclOpExecutor* executor);

}  // namespace l0op
