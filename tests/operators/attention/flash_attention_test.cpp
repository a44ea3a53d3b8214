#include "aclnnop/aclnn_flash_attention_score.h"
#include "aclnnop/aclnn_flash_attention_score_grad.h"
#include "reference.h"

namespace harness {
namespace {

struct Options {
  const char* layout = "BNSD";
  Arg shift = nullptr;
  Arg mask = nullptr;
  int mode = 0;
  bool drops = false;
};

// The arguments of the operator and of its gradient. `hides` says what the mask and the mode do.
std::pair<Args, Args> CallsOf(const AttentionShape& shape, aclDataType dtype, const Options& options,
                              const std::function<bool(const Dims&)>& hides = nullptr) {
  AttentionCase c(shape, dtype);
  const Array scores(shape.Scores(), ACL_FLOAT);
  const Array bits = Random({scores.size() / 8 + 1}, ACL_UINT8, {0, 255});
  const Real keep_share = options.drops ? 0.5 : 1;
  const auto keep = [&](const Dims& i) {
    const int64_t bit = scores.PositionOf(i);
    return options.drops ? (static_cast<int>(bits[bit / 8]) >> bit % 8 & 1) / keep_share : 1;
  };
  const bool shifts = options.shift.kind == Arg::Kind::kTensor;
  c.Attend([&](const Dims& i) { return hides && hides(i) ? -kInf
                                       : shifts          ? c.scale * options.shift.array(i)
                                                         : 0; },
           keep);
  const Array of_out = Random(c.out.shape, dtype, {-1, 1});
  const auto gradients = c.Gradients(of_out, keep);

  const auto laid = [&](const Array& x) { return InLayout(x, options.layout); };
  const Dims statistics = {shape.batches, shape.heads, shape.queries, 8};
  const Array largest = Broadcast(c.largest, statistics);
  const Array total = Broadcast(c.total, statistics);
  const Args masks = {options.shift, options.drops ? Arg(bits) : nullptr, nullptr, options.mask};
  const Args numbers = {nullptr,     c.scale,        keep_share, INT32_MAX,   INT32_MAX,
                        shape.heads, options.layout, 0,          options.mode};
  const auto joined = [&](std::initializer_list<Args> parts) {
    Args args = {laid(c.query), laid(c.key), laid(c.value)};
    for (const Args& part : parts) args.insert(args.end(), part.begin(), part.end());
    return args;
  };
  // The gradients of query and key start from the output as it was rounded to its dtype.
  const Tolerance inherited = {.absolute = 2e-5 + static_cast<double>(2 * UlpOf(dtype, 1)), .relative = 1e-5};
  return {joined({masks,
                  numbers,
                  {Out(largest, kAttentionTolerance), Out(total, kAttentionTolerance), nullptr,
                   Out(laid(c.out), kAttentionTolerance)}}),
          joined({{laid(of_out)},
                  masks,
                  {largest, total, nullptr, laid(c.out)},
                  numbers,
                  {Out(laid(gradients[0]), inherited), Out(laid(gradients[1]), inherited),
                   Out(laid(gradients[2]), kAttentionTolerance), nullptr}})};
}

void CheckBoth(const std::pair<Args, Args>& calls) {
  EXPECT_EQ(Check(API(FlashAttentionScore), calls.first), 0);
  EXPECT_EQ(Check(API(FlashAttentionScoreGrad), calls.second), 0);
}

TEST(FlashAttentionScore, LayoutsAndDtypes) {
  for (const aclDataType dtype : TypesOf(API(FlashAttentionScore)))
    CheckBoth(CallsOf({2, 2, 2, 5, 7, 16, 16}, dtype, {}));
  CheckBoth(CallsOf({2, 4, 2, 9, 11, 20, 6}, ACL_FLOAT, {"SBH"}));
  CheckBoth(CallsOf({1, 2, 1, 8, 19, 72, 70}, ACL_FLOAT, {"BSH"}));
  CheckBoth(CallsOf({1, 2, 1, 0, 3, 4, 4}, ACL_FLOAT, {"BSND"}));
}

TEST(FlashAttentionScore, Causal) {
  CheckBoth(CallsOf({1, 1, 1, 270, 270, 4, 4}, ACL_FLOAT, {.mask = CompressedMask(), .mode = 2},
                    [](const Dims& i) { return i[3] > i[2]; }));
  CheckBoth(CallsOf({1, 2, 1, 30, 21, 8, 8}, ACL_FLOAT, {.mask = CompressedMask(), .mode = 3},
                    [](const Dims& i) { return i[3] > i[2] - 9; }));
}

TEST(FlashAttentionScore, ShiftMaskAndDropout) {
  const Array mask = Generate({2, 1, 13, 261}, ACL_BOOL,
                              [](const Dims& i) { return i[2] == 4 || i[3] < 3 * i[2] || RandomInt(0, 2) == 0; });
  CheckBoth(CallsOf({2, 2, 1, 13, 261, 4, 4}, ACL_FLOAT,
                    {.shift = Random({2, 2, 1, 261}, ACL_FLOAT), .mask = mask, .drops = true},
                    [&](const Dims& i) { return mask(i) != 0; }));
}

TEST(FlashAttentionScore, Refusals) {
  const auto calls = CallsOf({1, 2, 1, 3, 5, 4, 4}, ACL_FLOAT, {.drops = true});
  const auto refuses = [&](int position, const Arg& wrong, const char* words, int code = ACLNN_ERR_PARAM_INVALID) {
    Args args = calls.first;
    args[position] = wrong;
    Refuses(API(FlashAttentionScore), args, words, code);
  };
  refuses(4, Array({3}, ACL_UINT8), "must have a bit for each of the 30 scores");
  refuses(4, nullptr, "dropMaskOptional is null", ACLNN_ERR_PARAM_NULLPTR);
  refuses(5, Array({1}, ACL_FLOAT), "does not implement a padding mask");
  refuses(7, Ints({1}), "does not implement a prefix");
  refuses(9, 1.5, "keepProb is 1.5");
  refuses(12, 0, "headNum is 0");
  refuses(15, 6, "sparseMode is 6");
  refuses(16, AnyOut({1, 2, 3, 1}, ACL_FLOAT), "softmaxMaxOut is [1, 2, 3, 1], but must be [1, 2, 3, 8]");
  Args args = calls.second;
  args[22] = AnyOut({1, 2, 5, 4}, ACL_FLOAT);
  Refuses(API(FlashAttentionScoreGrad), args, "dkOut is [1, 2, 5, 4], but must be [1, 1, 5, 4]");
}

}  // namespace
}  // namespace harness
