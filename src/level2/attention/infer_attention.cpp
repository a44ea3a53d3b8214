#include <algorithm>

#include "aclnnop/aclnn_fused_infer_attention_score_v2.h"
#include "level0/views.h"
#include "level2/attention/checks.h"
#include "level2/operator.h"
#include "opdev/handles.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kHalves = Everywhere({DT_FLOAT16}) | From(Family::k910B, {DT_BF16});

// Of one sequence: `most`, unless lengths are given.
int64_t RequireLength(const Call& call, const aclIntArray* lengths, int64_t batch, int64_t batches, int64_t most) {
  if (lengths == nullptr || lengths->Size() == 0) return most;
  if (lengths->Size() != 1 && static_cast<int64_t>(lengths->Size()) < batches)
    Refuse("{} is {}, but must have one value, or one for each of {} sequences", call.NameOf(lengths), *lengths,
           batches);
  const int64_t length = (*lengths)[lengths->Size() == 1 ? 0 : batch];
  if (length < 0 || length > most)
    Refuse("{} gives sequence {} the length {}, but it must be from 0 to {}", call.NameOf(lengths), batch, length,
           most);
  return length;
}

// The part of a tensor for `count` sequences.
const aclTensor* Sequences(const Call& call, const aclTensor* tensor, int64_t first, int64_t count) {
  if (tensor == nullptr || tensor->GetViewShape()[0] == count) return tensor;
  return l0op::Narrowed(tensor, 0, first, count, 1, call);
}

std::string_view MaskAxes(const aclTensor* mask, int64_t queries) {
  return RankOf(mask) == 4 ? "BNQK" : RankOf(mask) == 3 ? "BQK" : queries == 1 ? "BK" : "QK";
}

}  // namespace

FOOTHILL_OPERATOR(
    FusedInferAttentionScoreV2, kHalves,
    (const aclTensor* query, const aclTensorList* key, const aclTensorList* value, const aclTensor* pseShiftOptional,
     const aclTensor* attenMaskOptional, const aclIntArray* actualSeqLengthsOptional,
     const aclIntArray* actualSeqLengthsKvOptional, const aclTensor* deqScale1Optional,
     const aclTensor* quantScale1Optional, const aclTensor* deqScale2Optional, const aclTensor* quantScale2Optional,
     const aclTensor* quantOffset2Optional, const aclTensor* antiquantScaleOptional,
     const aclTensor* antiquantOffsetOptional, const aclTensor* blockTableOptional,
     const aclTensor* queryPaddingSizeOptional, const aclTensor* kvPaddingSizeOptional,
     const aclTensor* keyAntiquantScaleOptional, const aclTensor* keyAntiquantOffsetOptional,
     const aclTensor* valueAntiquantScaleOptional, const aclTensor* valueAntiquantOffsetOptional,
     const aclTensor* keySharedPrefixOptional, const aclTensor* valueSharedPrefixOptional,
     const aclIntArray* actualSharedPrefixLenOptional, int64_t numHeads, double scaleValue, int64_t preTokens,
     int64_t nextTokens, char* inputLayout, int64_t numKeyValueHeads, int64_t sparseMode, int64_t innerPrecise,
     int64_t blockSize, int64_t antiquantMode, bool softmaxLseFlag, int64_t keyAntiquantMode,
     int64_t valueAntiquantMode, const aclTensor* attentionOut, const aclTensor* softmaxLse),
    (query, key, value, Optional(pseShiftOptional), Optional(attenMaskOptional), Optional(actualSeqLengthsOptional),
     Optional(actualSeqLengthsKvOptional), Optional(deqScale1Optional), Optional(quantScale1Optional),
     Optional(deqScale2Optional), Optional(quantScale2Optional), Optional(quantOffset2Optional),
     Optional(antiquantScaleOptional), Optional(antiquantOffsetOptional), Optional(blockTableOptional),
     Optional(queryPaddingSizeOptional), Optional(kvPaddingSizeOptional), Optional(keyAntiquantScaleOptional),
     Optional(keyAntiquantOffsetOptional), Optional(valueAntiquantScaleOptional),
     Optional(valueAntiquantOffsetOptional), Optional(keySharedPrefixOptional), Optional(valueSharedPrefixOptional),
     Optional(actualSharedPrefixLenOptional), numHeads, scaleValue, preTokens, nextTokens, inputLayout,
     numKeyValueHeads, sparseMode, innerPrecise, blockSize, antiquantMode, softmaxLseFlag, keyAntiquantMode,
     valueAntiquantMode, attentionOut, Optional(softmaxLse))) {
  RefuseFeature(call, "quantised attention",
                {deqScale1Optional, quantScale1Optional, deqScale2Optional, quantScale2Optional, quantOffset2Optional});
  RefuseFeature(call, "quantised keys and values",
                {antiquantScaleOptional, antiquantOffsetOptional, keyAntiquantScaleOptional, keyAntiquantOffsetOptional,
                 valueAntiquantScaleOptional, valueAntiquantOffsetOptional});
  RefuseFeature(call, "a paged cache", {blockTableOptional});
  RefuseFeature(call, "padding on the left", {queryPaddingSizeOptional, kvPaddingSizeOptional});
  RefuseFeature(call, "a shared prefix", {keySharedPrefixOptional, valueSharedPrefixOptional});
  if (actualSharedPrefixLenOptional != nullptr && actualSharedPrefixLenOptional->Size() != 0)
    RefuseFeature(call, "a shared prefix", {actualSharedPrefixLenOptional});
  // The next four only describe features that were just refused.
  if (blockSize < 0) Refuse("blockSize is {}, but must not be negative", blockSize);
  if (std::min({antiquantMode, keyAntiquantMode, valueAntiquantMode}) < 0 || antiquantMode > 1 ||
      std::max(keyAntiquantMode, valueAntiquantMode) > 5) {
    Refuse("antiquantMode is {}, keyAntiquantMode {} and valueAntiquantMode {}, but they must be 0 to 1, 5 and 5",
           antiquantMode, keyAntiquantMode, valueAntiquantMode);
  }
  if (innerPrecise < 0 || innerPrecise > 3) Refuse("innerPrecise is {}, but must be 0 to 3", innerPrecise);
  if (softmaxLseFlag && softmaxLse == nullptr)
    Fail(ACLNN_ERR_PARAM_NULLPTR, "softmaxLse is null, but softmaxLseFlag is set");

  call.RequireTypes({query});
  call.RequireSameType(query, {pseShiftOptional, attentionOut});
  const std::string_view layouts = RequireLayout(inputLayout, {"BSH", "BSND", "BNSD", "BNSD_BSND"});
  const std::string_view layout = layouts.substr(0, 4);
  const std::string_view out_layout = layouts.substr(layouts.find('_') + 1);
  const auto members = static_cast<int64_t>(key->Size());
  if (members == 0 || value->Size() != key->Size())
    Refuse("key has {} tensors and value has {}, but they need the same number, and not 0", members, value->Size());

  // A list has one tensor for all sequences, or one for each, whose lengths may then differ.
  for (int64_t member = 0; member < members; ++member) {
    call.RequireSameType(query, {(*key)[member], (*value)[member]});
    l0op::AttentionInputs inputs =
        RequireAttentionInputs(call, query, (*key)[member], (*value)[member], layout, numHeads,
                               numKeyValueHeads != 0 ? numKeyValueHeads : numHeads);
    op::Shape shape = inputs.query->GetViewShape();
    const int64_t batches = shape[0];
    const int64_t queries = shape[2];
    const int64_t count = inputs.key->GetViewShape()[0];
    const int64_t keys = inputs.key->GetViewShape()[2];
    if (members == 1 ? count != batches : count != 1 || members != batches) {
      Refuse("{} has {} sequences, but key has {} tensors, of which {} holds {}", call.Describe(query), batches,
             members, call.Describe((*key)[member]), count);
    }
    shape[3] = inputs.value->GetViewShape()[3];
    const aclTensor* out = RequireHeadsOf(call, attentionOut, out_layout, shape);
    const aclTensor* lse = nullptr;
    if (softmaxLseFlag) {
      call.RequireType(softmaxLse, DT_FLOAT);
      lse = RequireHeadsOf(call, softmaxLse, "BNSD", {batches, numHeads, queries, 1});
    }

    const op::Shape scores = {batches, numHeads, queries, keys};
    kernels::AttentionParams params = {.scale = static_cast<float>(scaleValue)};
    // For a single query the card applies just the mask.
    const Sparsity sparsity = {queries == 1 && sparseMode >= 0 && sparseMode <= 4 ? 1 : sparseMode, preTokens,
                               nextTokens};
    if (RequireSparsity(call, sparsity, attenMaskOptional, params)) {
      inputs.hidden = RequireScoreTable(call, attenMaskOptional, MaskAxes(attenMaskOptional, queries), scores);
    } else if (attenMaskOptional == nullptr && sparseMode != 0 && queries > 1) {
      Refuse("sparseMode is {}, which needs attenMaskOptional", sparseMode);
    }
    if (pseShiftOptional != nullptr) {
      call.RequireRank(pseShiftOptional, 4, 4);
      inputs.bias = RequireScoreTable(call, pseShiftOptional, "BNQK", scores);
    }
    const aclIntArray* query_lengths = queries > 1 ? actualSeqLengthsOptional : nullptr;
    if (query_lengths != nullptr || actualSeqLengthsKvOptional != nullptr) {
      SmallVector<int64_t, 16> lengths;
      for (int64_t batch = member; batch < member + count; ++batch) {
        lengths.push_back(RequireLength(call, query_lengths, batch, batches, queries));
        lengths.push_back(RequireLength(call, actualSeqLengthsKvOptional, batch, batches, keys));
      }
      inputs.lengths = opdev::PlanOf(call).NewConstant(op::Shape{count, 2}, lengths.data(), DT_INT64, DT_INT64);
    }
    for (const aclTensor** tensor : {&inputs.query, &inputs.bias, &inputs.hidden, &out, &lse})
      *tensor = Sequences(call, *tensor, member, count);
    l0op::Attention(inputs, params, {.out = out, .log_total = lse}, call);
  }
}

}  // namespace foothill::level2
