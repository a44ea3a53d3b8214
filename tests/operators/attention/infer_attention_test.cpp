#include "aclnnop/aclnn_fused_infer_attention_score_v2.h"
#include "reference.h"

namespace harness {
namespace {

const Api kApi = API(FusedInferAttentionScoreV2);

enum Position : uint8_t {
  kQuery,
  kKey,
  kValue,
  kPse,
  kMask,
  kLengths,
  kKeyLengths,
  kDeqScale,
  kAntiquantScale = 12,
  kBlockTable = 14,
  kQueryPadding,
  kKeyPrefix = 21,
  kHeads = 24,
  kScale,
  kPreTokens,
  kNextTokens,
  kLayout,
  kKeyHeads,
  kSparseMode,
  kInnerPrecise,
  kLseFlag = 34,
  kOut = 37,
  kLse,
};

Real NoShift(const Dims& /*index*/) { return 0; }

Args ArgsOf(AttentionCase& c, const AttentionCase::Shift& shift, const std::string& layouts = "BNSD") {
  c.Attend(shift);
  const std::string layout = layouts.substr(0, 4);
  Args args(kHeads, nullptr);
  args.resize(kLse + 1, 0);
  args[kQuery] = InLayout(c.query, layout);
  args[kKey] = List({InLayout(c.key, layout)});
  args[kValue] = List({InLayout(c.value, layout)});
  args[kHeads] = c.shape.heads;
  args[kScale] = c.scale;
  args[kPreTokens] = args[kNextTokens] = INT32_MAX;
  args[kLayout] = layouts.c_str();
  args[kKeyHeads] = c.shape.key_heads == c.shape.heads ? 0 : c.shape.key_heads;
  args[kLseFlag] = true;
  args[kOut] = Out(InLayout(c.out, layouts.substr(layouts.find('_') + 1)), kAttentionTolerance);
  args[kLse] =
      Out(Generate(c.total.shape, ACL_FLOAT, [&](const Dims& i) { return c.largest(i) + std::log(c.total(i)); }),
          kAttentionTolerance);
  return args;
}

TEST(FusedInferAttentionScoreV2, LayoutsAndSizes) {
  const std::pair<AttentionShape, const char*> cases[] = {
      {{2, 4, 2, 3, 5, 16, 16}, "BNSD"},       {{1, 9, 3, 1, 300, 64, 64}, "BSND"}, {{2, 2, 2, 29, 70, 20, 7}, "BSH"},
      {{1, 3, 1, 9, 33, 80, 72}, "BNSD_BSND"}, {{1, 16, 1, 1, 530, 8, 8}, "BSND"},  {{1, 2, 1, 2, 0, 8, 8}, "BNSD"},
      {{1, 2, 1, 0, 4, 8, 8}, "BSH"}};
  for (const aclDataType dtype : TypesOf(kApi)) {
    for (const auto& [shape, layout] : cases) {
      AttentionCase c(shape, dtype);
      EXPECT_EQ(Check(kApi, ArgsOf(c, NoShift, layout)), 0);
    }
  }
}

// As llama.cpp calls it: one causal mask for all heads, over a cache whose unused end holds anything.
TEST(FusedInferAttentionScoreV2, CausalShiftOverAPaddedCache) {
  for (const AttentionShape& shape : {AttentionShape{1, 6, 2, 1, 512, 16, 16}, {1, 3, 1, 140, 768, 4, 4}}) {
    const int64_t used = shape.keys - 200;
    AttentionCase c(shape, ACL_FLOAT16);
    for (Array* cache : {&c.key, &c.value}) {
      ForEachIndex(cache->shape, [&](const Dims& i) { (*cache)(i) = i[2] < used ? (*cache)(i) : kNan; });
    }
    const Array pse = Generate({1, 1, shape.queries, shape.keys}, ACL_FLOAT16,
                               [&](const Dims& i) { return i[3] > i[2] + used - shape.queries ? -kInf : 0; });
    Args args = ArgsOf(
        c, [&](const Dims& i) { return pse[i[2] * shape.keys + i[3]]; }, "BSND");
    args[kPse] = Arg(pse).Tiled(ACL_FORMAT_ND, shape.Scores()).WithStrides({0, 0, shape.keys, 1});
    args[kLseFlag] = false;
    args[kLse] = nullptr;
    Check(kApi, args);
  }
}

TEST(FusedInferAttentionScoreV2, PaddedShiftsAndMasksWithHiddenRows) {
  for (const int64_t queries : {1, 15}) {
    const AttentionShape shape = {2, 2, 1, queries, 270, 8, 8};
    AttentionCase c(shape, ACL_FLOAT16);
    Array pse = Random({1, 2, queries + 1, 288}, ACL_FLOAT16);
    for (Real& shift : pse.real) shift = shift > 3 ? -kInf : shift;
    const Array mask = Generate({2, 1, queries, 272}, ACL_BOOL, [](const Dims& i) {
      return (i[0] == 1 && i[2] % 7 == 0) || i[3] < 10 * i[2] || RandomInt(0, 3) == 0;
    });
    Args args = ArgsOf(c, [&](const Dims& i) { return mask(i) != 0 ? -kInf : pse(i); });
    args[kPse] = pse;
    args[kMask] = queries == 1 ? mask.Reshaped({2, 272}) : mask.Reshaped({2, queries, 272}).As(ACL_INT8);
    args[kSparseMode] = 1;
    Check(kApi, args);
  }
}

TEST(FusedInferAttentionScoreV2, SparseModesAndLengths) {
  const Dims lengths = {20, 13};
  const Dims key_lengths = {40, 9};
  for (const int mode : {0, 2, 3, 4}) {
    AttentionCase c({2, 2, 1, 20, 41, 8, 8}, ACL_FLOAT16);
    const bool banded = mode == 0 || mode == 4;
    Args args = ArgsOf(c, [&](const Dims& i) {
      const int64_t ahead = i[3] - i[2] - (mode >= 3 ? key_lengths[i[0]] - lengths[i[0]] : 0);
      const bool exists = i[2] < lengths[i[0]] && i[3] < key_lengths[i[0]];
      return exists && (banded ? ahead >= -5 && ahead <= 2 : ahead <= 0) ? 0 : -kInf;
    });
    args[kMask] = mode == 0 ? Array({20, 41}, ACL_UINT8) : CompressedMask();
    args[kLengths] = Ints(lengths);
    args[kKeyLengths] = Ints(key_lengths);
    args[kPreTokens] = 5;
    args[kNextTokens] = 2;
    args[kSparseMode] = mode;
    Check(kApi, args);
  }
}

TEST(FusedInferAttentionScoreV2, ATensorForEachSequence) {
  AttentionCase c({2, 2, 1, 1, 9, 8, 8}, ACL_FLOAT16);
  Args args = ArgsOf(c, [](const Dims& i) { return i[0] == 1 && i[3] >= 4 ? -kInf : 0; });
  const auto apart = [](const Array& x) {
    return List(
        {Rearranged(x, {1, 1, 9, 8}, [](const Dims& i) { return i; }), Rearranged(x, {1, 1, 4, 8}, [](const Dims& i) {
           return Dims{1, 0, i[2], i[3]};
         })});
  };
  args[kKey] = apart(c.key);
  args[kValue] = apart(c.value);
  Check(kApi, args);
}

TEST(FusedInferAttentionScoreV2, Refusals) {
  AttentionCase c({1, 4, 2, 3, 5, 8, 8}, ACL_FLOAT16);
  const Args good = ArgsOf(c, NoShift);
  const auto refuses = [&](const std::vector<std::pair<Position, Arg>>& changes, const char* words) {
    Args args = good;
    for (const auto& [position, arg] : changes) args[position] = arg;
    Refuses(kApi, args, words);
  };
  const Array one({1}, ACL_FLOAT);
  refuses({{kDeqScale, one}}, "deqScale1Optional is given, but Foothill does not implement quantised attention");
  refuses({{kAntiquantScale, one}}, "quantised keys and values");
  refuses({{kBlockTable, one}}, "a paged cache");
  refuses({{kQueryPadding, one}}, "padding on the left");
  refuses({{kKeyPrefix, one}}, "a shared prefix");
  refuses({{kLayout, "TND"}}, "inputLayout is \"TND\", but must be one of BSH, BSND, BNSD, BNSD_BSND");
  refuses({{kKeyHeads, 3}}, "a positive multiple of the 3 key heads");
  refuses({{kHeads, 2}}, "query [1, 4, 3, 8] has 4 heads in the layout BNSD, but must have 2");
  refuses({{kKey, List({Array({1, 2, 5, 4}, ACL_FLOAT16)})}}, "the heads of key[0] [1, 2, 5, 4] have 4 elements");
  refuses({{kValue, List({Array({1, 2, 6, 8}, ACL_FLOAT16)})}}, "may differ only in the size of a head");
  refuses({{kPse, Array({1, 4, 3, 4}, ACL_FLOAT16)}}, "does not cover the scores [1, 4, 3, 5]");
  refuses({{kKeyLengths, Ints({6})}}, "the length 6, but it must be from 0 to 5");
  refuses({{kSparseMode, 5}}, "sparseMode is 5");
  refuses({{kSparseMode, 2}}, "needs attenMaskOptional");
  refuses({{kSparseMode, 3}, {kMask, Array({3, 5}, ACL_BOOL)}}, "must be the triangle of [2048, 2048]");
  refuses({{kInnerPrecise, 4}}, "innerPrecise is 4");
  refuses({{kOut, AnyOut({1, 3, 4, 8}, ACL_FLOAT16)}}, "attentionOut is [1, 3, 4, 8], but must be [1, 4, 3, 8]");
}

}  // namespace
}  // namespace harness
