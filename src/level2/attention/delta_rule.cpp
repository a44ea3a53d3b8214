#include "aclnnop/aclnn_recurrent_gated_delta_rule.h"
#include "level0/attention.h"
#include "level2/operator.h"

namespace foothill::level2 {

FOOTHILL_OPERATOR(RecurrentGatedDeltaRule, From(Family::k910B, {DT_BF16}),
                  (const aclTensor* query, const aclTensor* key, const aclTensor* value, const aclTensor* beta,
                   aclTensor* stateRef, const aclTensor* actualSeqLengths, const aclTensor* ssmStateIndices,
                   const aclTensor* g, const aclTensor* gk, const aclTensor* numAcceptedTokens, float scaleValue,
                   aclTensor* out),
                  (query, key, value, beta, stateRef, actualSeqLengths, ssmStateIndices, Optional(g), Optional(gk),
                   Optional(numAcceptedTokens), scaleValue, out)) {
  call.RequireTypes({query, key, value, beta, out});
  call.RequireTypes(Everywhere({DT_BF16, DT_FLOAT}), {stateRef});
  call.RequireTypes(Everywhere({DT_FLOAT}), {g, gk});
  call.RequireTypes(Everywhere({DT_INT32}), {actualSeqLengths, ssmStateIndices, numAcceptedTokens});
  for (const aclTensor* tensor : {query, value}) {
    call.RequireRank(tensor, 3, 3);
    if (tensor->IsEmpty()) Refuse("{} is empty", call.Describe(tensor));
  }
  call.RequireRank(stateRef, 4, 4);
  call.RequireRank(actualSeqLengths, 1, 1);
  const int64_t tokens = query->GetViewShape()[0];
  const int64_t size = query->GetViewShape()[2];
  const int64_t heads = value->GetViewShape()[1];
  const int64_t value_size = value->GetViewShape()[2];
  if (heads % query->GetViewShape()[1] != 0)
    Refuse("the heads of {} must be a multiple of those of {}", call.Describe(value), call.Describe(query));
  const std::pair<const aclTensor*, op::Shape> shapes[] = {
      {key, query->GetViewShape()},
      {value, {tokens, heads, value_size}},
      {out, {tokens, heads, value_size}},
      {beta, {tokens, heads}},
      {g, {tokens, heads}},
      {gk, {tokens, heads, size}},
      {stateRef, {stateRef->GetViewShape()[0], heads, value_size, size}},
      {ssmStateIndices, {tokens}},
      {numAcceptedTokens, actualSeqLengths->GetViewShape()}};
  for (const auto& [tensor, shape] : shapes) {
    if (tensor != nullptr && tensor->GetViewShape() != shape)
      Refuse("{} is {}, but must be {}", call.NameOf(tensor), tensor->GetViewShape(), shape);
  }
  l0op::DeltaRule({query, key, value, beta, g, gk, actualSeqLengths, ssmStateIndices, numAcceptedTokens}, scaleValue,
                  out, stateRef, call);
}

}  // namespace foothill::level2
