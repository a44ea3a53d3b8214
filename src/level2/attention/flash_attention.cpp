#include "aclnnop/aclnn_flash_attention_score.h"
#include "aclnnop/aclnn_flash_attention_score_grad.h"
#include "base/integers.h"
#include "level2/attention/checks.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

// The card writes each statistic this many times over.
constexpr int64_t kStatisticCopies = 8;

// The arguments that the operator and its gradient share.
struct Arguments {
  const aclTensor* query;
  const aclTensor* key;
  const aclTensor* value;
  const aclTensor* shift;
  const aclTensor* drop_mask;
  const aclTensor* padding_mask;
  const aclTensor* mask;
  const aclIntArray* prefix;
  double scale;
  double keep_share;
  Sparsity sparsity;
  int64_t heads;
  const char* layout;
  int64_t inner_precise;
};

// PyTorch passes an empty tensor for some that are absent.
const aclTensor* IfAny(const aclTensor* tensor) { return tensor != nullptr && !tensor->IsEmpty() ? tensor : nullptr; }

class Training {
 public:
  Training(const Call& call, const Arguments& given)
      : params{.scale = static_cast<float>(given.scale),
               .bias_scale = static_cast<float>(given.scale),
               .keep_share = static_cast<float>(given.keep_share)},
        call_(call),
        query_(given.query),
        layout_(RequireLayout(given.layout, {"BSH", "SBH", "BSND", "BNSD"})) {
    RefuseFeature(call, "a padding mask", {IfAny(given.padding_mask)});
    RefuseFeature(call, "a prefix", {given.prefix != nullptr && given.prefix->Size() != 0 ? given.prefix : nullptr});
    if (given.inner_precise < 0 || given.inner_precise > 2)
      Refuse("innerPrecise is {}, but must be 0 to 2", given.inner_precise);
    call.RequireTypes({given.query});
    call.RequireSameType(given.query, {given.key, given.value, IfAny(given.shift)});
    inputs = RequireAttentionInputs(call, given.query, given.key, given.value, layout_, given.heads, KeyHeads(given));
    op::Shape scores = inputs.query->GetViewShape();
    scores[3] = inputs.key->GetViewShape()[2];
    if (inputs.key->GetViewShape()[0] != scores[0])
      Refuse("{} and {} must have the same number of sequences", call.Describe(given.query), call.Describe(given.key));

    const auto table = [&](const aclTensor* tensor) {
      if (RankOf(tensor) != 2 && RankOf(tensor) != 4) Refuse("{} must have rank 2 or 4", call.Describe(tensor));
      return RequireScoreTable(call, tensor, RankOf(tensor) == 2 ? "QK" : "BNQK", scores);
    };
    if (IfAny(given.shift) != nullptr) inputs.bias = table(given.shift);
    if (RequireSparsity(call, given.sparsity, IfAny(given.mask), params)) inputs.hidden = table(given.mask);
    RequireDropout(given, scores.GetShapeSize());
  }

  // Views of further arguments as [B, N, S, D].
  const aclTensor* Like(const aclTensor* tensor, const op::Shape& shape) const {
    call_.RequireSameType(query_, {tensor});
    return RequireHeadsOf(call_, tensor, layout_, shape);
  }
  const aclTensor* Output(const aclTensor* tensor) const {
    return Like(tensor, ForEachQuery(inputs.value->GetViewShape()[3]));
  }
  const aclTensor* Statistic(const aclTensor* tensor) const {
    call_.RequireType(tensor, DT_FLOAT);
    return RequireHeadsOf(call_, tensor, "BNSD", ForEachQuery(kStatisticCopies));
  }

  l0op::AttentionInputs inputs{};
  kernels::AttentionParams params;

 private:
  op::Shape ForEachQuery(int64_t count) const {
    op::Shape shape = inputs.query->GetViewShape();
    shape[3] = count;
    return shape;
  }

  int64_t KeyHeads(const Arguments& given) const {
    if (given.heads < 1) Refuse("headNum is {}, but must be positive", given.heads);
    const int64_t size = RequireHeads(call_, given.query, layout_, given.heads)->GetViewShape()[3];
    call_.RequireRank(given.key, RankOf(given.query), RankOf(given.query));
    const op::Shape& shape = given.key->GetViewShape();
    return layout_.back() == 'H' ? shape[2] / std::max<int64_t>(size, 1) : shape[layout_.find('N')];
  }

  void RequireDropout(const Arguments& given, int64_t scores) {
    if (!(given.keep_share >= 0 && given.keep_share <= 1))
      Refuse("keepProb is {}, but must be from 0 to 1", given.keep_share);
    if (given.keep_share == 1 || scores == 0) return;
    if (given.drop_mask == nullptr)
      Fail(ACLNN_ERR_PARAM_NULLPTR, "dropMaskOptional is null, but keepProb is {}", given.keep_share);
    call_.RequireType(given.drop_mask, DT_UINT8);
    call_.RequireRank(given.drop_mask, 1, 1);
    if (scores < 0 || given.drop_mask->Numel() < CeilDiv(scores, 8))
      Refuse("{} must have a bit for each of the {} scores", call_.Describe(given.drop_mask), scores);
    inputs.kept = given.drop_mask;
  }

  const Call& call_;
  const aclTensor* query_;
  std::string_view layout_;
};

}  // namespace

FOOTHILL_OPERATOR(
    FlashAttentionScore, kFloats,
    (const aclTensor* query, const aclTensor* key, const aclTensor* value, const aclTensor* realShiftOptional,
     const aclTensor* dropMaskOptional, const aclTensor* paddingMaskOptional, const aclTensor* attenMaskOptional,
     const aclIntArray* prefixOptional, double scaleValue, double keepProb, int64_t preTokens, int64_t nextTokens,
     int64_t headNum, char* inputLayout, int64_t innerPrecise, int64_t sparseMode, const aclTensor* softmaxMaxOut,
     const aclTensor* softmaxSumOut, const aclTensor* softmaxOutOut, const aclTensor* attentionOutOut),
    (query, key, value, Optional(realShiftOptional), Optional(dropMaskOptional), Optional(paddingMaskOptional),
     Optional(attenMaskOptional), Optional(prefixOptional), scaleValue, keepProb, preTokens, nextTokens, headNum,
     inputLayout, innerPrecise, sparseMode, softmaxMaxOut, softmaxSumOut, Optional(softmaxOutOut), attentionOutOut)) {
  // The card reserves this output too, and never writes it.
  static_cast<void>(softmaxOutOut);
  const Training training(call, {query,
                                 key,
                                 value,
                                 realShiftOptional,
                                 dropMaskOptional,
                                 paddingMaskOptional,
                                 attenMaskOptional,
                                 prefixOptional,
                                 scaleValue,
                                 keepProb,
                                 {sparseMode, preTokens, nextTokens},
                                 headNum,
                                 inputLayout,
                                 innerPrecise});
  l0op::Attention(
      training.inputs, training.params,
      {training.Output(attentionOutOut), training.Statistic(softmaxMaxOut), training.Statistic(softmaxSumOut)}, call);
}

FOOTHILL_OPERATOR(FlashAttentionScoreGrad, kFloats,
                  (const aclTensor* query, const aclTensor* keyIn, const aclTensor* value, const aclTensor* dy,
                   const aclTensor* pseShiftOptional, const aclTensor* dropMaskOptional,
                   const aclTensor* paddingMaskOptional, const aclTensor* attenMaskOptional,
                   const aclTensor* softmaxMaxOptional, const aclTensor* softmaxSumOptional,
                   const aclTensor* softmaxInOptional, const aclTensor* attentionInOptional,
                   const aclIntArray* prefixOptional, double scaleValue, double keepProb, int64_t preTokens,
                   int64_t nextTokens, int64_t headNum, char* inputLayout, int64_t innerPrecise, int64_t sparseMode,
                   const aclTensor* dqOut, const aclTensor* dkOut, const aclTensor* dvOut, const aclTensor* dpseOut),
                  (query, keyIn, value, dy, Optional(pseShiftOptional), Optional(dropMaskOptional),
                   Optional(paddingMaskOptional), Optional(attenMaskOptional), softmaxMaxOptional, softmaxSumOptional,
                   Optional(softmaxInOptional), attentionInOptional, Optional(prefixOptional), scaleValue, keepProb,
                   preTokens, nextTokens, headNum, inputLayout, innerPrecise, sparseMode, dqOut, dkOut, dvOut,
                   Optional(dpseOut))) {
  // The card reserves these two too, and neither reads the one nor writes the other.
  static_cast<void>(softmaxInOptional);
  static_cast<void>(dpseOut);
  const Training training(call, {query,
                                 keyIn,
                                 value,
                                 pseShiftOptional,
                                 dropMaskOptional,
                                 paddingMaskOptional,
                                 attenMaskOptional,
                                 prefixOptional,
                                 scaleValue,
                                 keepProb,
                                 {sparseMode, preTokens, nextTokens},
                                 headNum,
                                 inputLayout,
                                 innerPrecise});
  const l0op::AttentionInputs& inputs = training.inputs;
  const l0op::AttentionOutputs forward = {training.Output(attentionInOptional), training.Statistic(softmaxMaxOptional),
                                          training.Statistic(softmaxSumOptional)};
  l0op::AttentionBackward(
      inputs, training.params, forward, training.Output(dy),
      {training.Like(dqOut, inputs.query->GetViewShape()), training.Like(dkOut, inputs.key->GetViewShape()),
       training.Like(dvOut, inputs.value->GetViewShape())},
      call);
}

}  // namespace foothill::level2
