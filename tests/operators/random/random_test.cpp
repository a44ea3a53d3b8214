#include <array>
#include <map>

#include "aclnnop/aclnn_bernoulli.h"
#include "aclnnop/aclnn_dropout_do_mask.h"
#include "aclnnop/aclnn_dropout_gen_mask.h"
#include "aclnnop/aclnn_multinomial.h"
#include "aclnnop/aclnn_normal.h"
#include "aclnnop/aclnn_normal_out.h"
#include "aclnnop/aclnn_random.h"
#include "aclnnop/aclnn_randperm.h"
#include "aclnnop/aclnn_uniform.h"
#include "harness/check.h"

namespace harness {
namespace {

constexpr int kFault = ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;
constexpr int64_t kDraws = 3000;

std::array<uint32_t, 4> Philox(std::array<uint32_t, 4> counter, std::array<uint32_t, 2> key) {
  for (int round = 0; round < 10; ++round, key[0] += 0x9E3779B9, key[1] += 0xBB67AE85) {
    const uint64_t a = uint64_t{0xD2511F53} * counter[0];
    const uint64_t b = uint64_t{0xCD9E8D57} * counter[2];
    counter = {uint32_t(b >> 32) ^ counter[1] ^ key[0], uint32_t(b), uint32_t(a >> 32) ^ counter[3] ^ key[1],
               uint32_t(a)};
  }
  return counter;
}

// Kolmogorov and Smirnov's test, at a level of about one in a million. `below` is the share of values under its
// argument.
void ExpectDistribution(const Array& sample, const std::function<Real(Real)>& below) {
  std::vector<Real> values = sample.real;
  std::ranges::sort(values);
  Real worst = 0;
  for (int64_t i = 0; i < sample.size(); ++i) {
    if (i == 0 || values[i] != values[i - 1])
      worst = std::max(worst, std::abs(below(values[i]) - static_cast<Real>(i) / sample.size()));
  }
  EXPECT_LT(worst, 2.7 / std::sqrt(sample.size())) << NameOf(sample.dtype);
}

void ExpectShare(int64_t hits, int64_t draws, Real probability) {
  EXPECT_NEAR(hits, draws * probability, 5 * std::sqrt(draws * probability * (1 - probability)));
}

Array Draw(const Api& api, aclDataType dtype, Args args) {
  args.insert(args.begin(), AnyOut({kDraws}, dtype));
  return Results(api, args)[0];
}

// Each thread count and instruction set that the tests run with must give these very numbers, in every layout.
TEST(Uniform, FollowsPhilox) {
  ASSERT_EQ(Philox({}, {}), (std::array<uint32_t, 4>{0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8}));
  const Array expected = Generate({3, 2001}, ACL_FLOAT, [](const Dims& i) {
    const auto position = static_cast<uint32_t>(i[0] * 2001 + i[1]);
    return (Philox({position / 256 * 64 + position % 64, 0, 12, 3}, {42, 7})[position / 64 % 4] >> 8) * 0x1p-24L;
  });
  EXPECT_EQ(Check(API(InplaceUniform), {Out(expected), 0, 1, 7 * 0x1p32L + 42, 3 * 0x1p32L + 12}) == 0, Fuses());
}

TEST(Uniform, Values) {
  for (const aclDataType dtype : TypesOf(API(InplaceUniform))) {
    const Array x = Draw(API(InplaceUniform), dtype, {2, 6, 1, 0});
    ExpectDistribution(x, [](Real value) { return (value - 2) / 4; });
    EXPECT_GE(std::ranges::min(x.real), 2);
    EXPECT_LT(std::ranges::max(x.real), 6);
  }
  for (const Real to : {0.0L, -1.0L})
    EXPECT_LT(std::ranges::max(Draw(API(InplaceUniform), ACL_FLOAT16, {to - 0.01, to, 1, 0}).real), to);
  Check(API(InplaceUniform), {Out({{2}, ACL_FLOAT, {3, 3}}), 3, 3, 1, 0});
  Refuses(API(InplaceUniform), {AnyOut({2}, ACL_FLOAT), 1, 0, 1, 0}, "no finite range");
}

TEST(Normal, Values) {
  const auto below = [](Real value) { return std::erfc((1 - value) / 3 / std::sqrt(2.0L)) / 2; };
  for (const aclDataType dtype : TypesOf(API(NormalFloatFloat))) {
    const Array x = Draw(API(InplaceNormal), dtype, {1, 3, 5, 0});
    ExpectDistribution(x, below);
    Check(API(NormalFloatFloat), {1, 3, 5, 0, Out(x)});
    EXPECT_NE(Draw(API(InplaceNormal), dtype, {1, 3, 5, 12}).real, x.real);
  }
  ExpectDistribution(Draw(API(InplaceNormal), ACL_INT32, {1e5, 3e3, 5, 0}),
                     [&](Real value) { return below((value - 1e5) / 1e3 + 1); });
  Refuses(API(InplaceNormal), {AnyOut({2}, ACL_FLOAT), 0, -1, 1, 0}, "std is -1");
}

TEST(RandomIntegers, Values) {
  for (const aclDataType dtype : TypesOf(API(InplaceRandom))) {
    const int64_t to = dtype == ACL_BOOL ? 2 : 7;
    const Array x = Draw(API(InplaceRandom), dtype, {0, to, 3, 0});
    ExpectDistribution(x, [&](Real value) { return value / to; });
    EXPECT_EQ(std::ranges::max(x.real), to - 1);
  }
  ExpectDistribution(Draw(API(InplaceRandom), ACL_INT64, {INT64_MIN, INT64_MAX, 3, 0}),
                     [](Real value) { return value * 0x1p-64L + 0.5; });
  Refuses(API(InplaceRandom), {AnyOut({2}, ACL_INT32), 4, 4, 1, 0}, "there is no integer from 4 up to 4");
}

TEST(RandomIntegers, WithoutBounds) {
  const std::map<aclDataType, Real> float_limits = {{ACL_BF16, 0x1p8}, {ACL_FLOAT16, 0x1p11}, {ACL_FLOAT, 0x1p24}};
  for (const aclDataType dtype : TypesOf(API(InplaceRandomWithoutFromTo))) {
    const Real largest = IsFloat(dtype) ? float_limits.at(dtype) : LargestOf(dtype);
    ExpectDistribution(Draw(API(InplaceRandomWithoutFromTo), dtype, {3, 0}),
                       [&](Real value) { return value / (largest + 1); });
  }
  Refuses(API(InplaceRandomWithoutFromTo), {AnyOut({2}, ACL_DOUBLE), 1, 0}, "selfRef is DOUBLE");
}

TEST(Normal, ParametersForEachElement) {
  for (const aclDataType dtype : TypesOf(API(NormalTensorTensor))) {
    const Array standard =
        Results(API(NormalFloatFloat), {0, 1, 5, 4, AnyOut({7, 9}, dtype == ACL_DOUBLE ? dtype : ACL_FLOAT)})[0];
    const auto expect = [&](const Array& mean, const Array& std) {
      return Out(Generate({7, 9}, dtype, [&](const Dims& i) { return mean(i) + std(i) * standard(i); }),
                 {.ulps = 2, .absolute = 2e-6});
    };
    const Array mean = Random({7, 9}, dtype);
    const Array std = Random({7, 9}, dtype, {0, 3});
    const Array row = Random({9}, dtype);
    const Array two({}, dtype, {2});
    Check(API(NormalTensorTensor), {row, std, 5, 4, expect(row, std)});
    Check(API(NormalTensorFloat), {mean, 2, 5, 4, expect(mean, two)});
    Check(API(NormalFloatTensor), {2, std, 5, 4, expect(two, std)});
  }
  Refuses(API(NormalTensorFloat), {Array({2}, ACL_FLOAT), -1, 1, 0, AnyOut({2}, ACL_FLOAT)}, "std is -1");
}

TEST(StoredSeeds, GiveTheNumbersOfPlainSeeds) {
  const Array seed({1}, ACL_INT64, {7});
  const Array base({1}, ACL_INT64, {20});
  Check(API(InplaceUniformTensor), {Out(Draw(API(InplaceUniform), ACL_FLOAT, {1, 2, 7, 24})), 1, 2, seed, base, 4});
  Check(API(InplaceNormalTensor), {Out(Draw(API(InplaceNormal), ACL_FLOAT, {1, 2, 7, 24})), 1, 2, seed, base, 4});
  Check(API(InplaceRandomTensor), {Out(Draw(API(InplaceRandom), ACL_INT32, {1, 9, 7, 24})), 1, 9, seed, base, 4});
  Check(API(InplaceRandomWithoutFromToTensor),
        {Out(Draw(API(InplaceRandomWithoutFromTo), ACL_INT32, {7, 24})), seed, base, 4});
  const Array weights = Random({3, 20}, ACL_FLOAT, {1, 2});
  const Array drawn = Results(API(Multinomial), {weights, 5, true, 7, 24, AnyOut({3, 5}, ACL_INT64)})[0];
  Check(API(MultinomialTensor), {weights, 5, true, seed, base, 4, Out(drawn)});
  const Array mask = Results(API(DropoutGenMask), {Ints({200}), 0.5, 7, 24, AnyOut({32}, ACL_UINT8)})[0];
  Check(API(DropoutGenMaskV2Tensor), {Ints({200}), 0.5, seed, base, 4, ACL_FLOAT, Out(mask)});
  Refuses(API(InplaceUniformTensor), {AnyOut({2}, ACL_FLOAT), 0, 1, seed.As(ACL_INT32), base, 0},
          "seedTensor is INT32");
  Refuses(API(InplaceUniformTensor), {AnyOut({2}, ACL_FLOAT), 0, 1, seed, Array({0}, ACL_INT64), 0},
          "offsetTensor is [0]");
}

TEST(Bernoulli, Values) {
  for (const aclDataType dtype : TypesOf(API(Bernoulli))) {
    const Array x = Draw(API(InplaceBernoulli), dtype, {Scalar(0.3), 9, 0});
    ExpectShare(std::ranges::count(x.real, 1), kDraws, 0.3);
    EXPECT_EQ(Results(API(Bernoulli), {x, Scalar(0.3), 9, 0, AnyOut(x.shape, dtype)})[0].real, x.real);
  }
  for (const Real sure : {0.0L, 1.0L})
    EXPECT_EQ(std::ranges::count(Draw(API(InplaceBernoulli), ACL_FLOAT, {Scalar(sure), 9, 0}).real, sure), kDraws);
  const Array prob({3}, ACL_FLOAT16, {0, 0.75, 1});
  const Array x = Results(API(InplaceBernoulliTensor), {AnyOut({1000, 3}, ACL_INT8), prob, 9, 0})[0];
  for (int64_t col = 0; col < 3; ++col)
    ExpectShare(std::ranges::count(Rearranged(x, {1000},
                                              [&](const Dims& i) {
                                                return Dims{i[0], col};
                                              })
                                       .real,
                                   1),
                1000, prob[col]);
  Check(API(BernoulliTensor), {x, prob, 9, 0, Out(x)});
  Refuses(API(InplaceBernoulli), {AnyOut({2}, ACL_FLOAT), Scalar(1.5), 1, 0}, "prob is 1.5");
}

TEST(Randperm, Values) {
  for (const aclDataType dtype : TypesOf(API(Randperm))) {
    const int64_t count = dtype == ACL_INT64 ? 1000 : 100;
    std::vector<Real> order = Results(API(Randperm), {count, 1, 0, AnyOut({count}, dtype)})[0].real;
    EXPECT_FALSE(std::ranges::is_sorted(order));
    std::ranges::sort(order);
    EXPECT_EQ(order, Generate({count}, dtype, [](const Dims& i) { return i[0]; }).real);
  }
  std::map<std::vector<Real>, int64_t> counts;
  for (int offset = 0; offset < 600; ++offset)
    ++counts[Results(API(Randperm), {3, 1, offset, AnyOut({3}, ACL_INT64)})[0].real];
  EXPECT_EQ(counts.size(), 6);
  for (const auto& [order, count] : counts) ExpectShare(count, 600, 1.0L / 6);
  Refuses(API(Randperm), {3, 1, 0, AnyOut({2}, ACL_INT64)}, "must be [3]");
}

TEST(Multinomial, Values) {
  for (const aclDataType dtype : TypesOf(API(Multinomial))) {
    const Array weights({5}, dtype, {1, 0, 5, 2, 0});
    const Array drawn = Results(API(Multinomial), {weights, kDraws, true, 2, 0, AnyOut({kDraws}, ACL_INT64)})[0];
    for (int64_t category = 0; category < 5; ++category)
      ExpectShare(std::ranges::count(drawn.real, category), kDraws, weights[category] / 8);
  }
  const Array weights = Broadcast(Array({4}, ACL_FLOAT, {1, 0, 5, 2}), {500, 4});
  const Array drawn = Results(API(Multinomial), {weights, 4, false, 2, 0, AnyOut({500, 4}, ACL_INT64)})[0];
  std::map<std::vector<Real>, int64_t> counts;
  for (auto row = drawn.real.begin(); row != drawn.real.end(); row += 4) ++counts[{row, row + 4}];
  EXPECT_EQ(counts.size(), 6);
  ExpectShare(counts[{2, 3, 0, 1}], 500, 5.0L / 8 * 2 / 3);
  ExpectShare(counts[{0, 2, 3, 1}], 500, 1.0L / 8 * 5 / 7);
  Check(API(Multinomial), {weights, 4, false, 2, 0, Out(drawn)});
  Check(API(Multinomial), {Array({1}, ACL_FLOAT, {3}), 1, false, 2, 0, Out({{1}, ACL_INT64})});
}

TEST(Multinomial, Refusals) {
  const Arg out = AnyOut({1}, ACL_INT64);
  for (const Real bad : {-1.0L, kNan, kInf})
    Refuses(API(Multinomial), {Array({2}, ACL_FLOAT, {1, bad}), 1, true, 0, 0, out}, "entry 1 in row 0 of self is",
            kFault);
  Refuses(API(Multinomial), {Array({2}, ACL_FLOAT), 1, true, 0, 0, out}, "sum to 0", kFault);
  Refuses(API(Multinomial), {Array({2}, ACL_FLOAT), 3, false, 0, 0, out},
          "3 samples cannot be drawn from self [2] without replacement");
}

TEST(Dropout, Values) {
  const Array mask = Results(API(DropoutGenMask), {Ints({3, 1001}), 0.25, 4, 0, AnyOut({384}, ACL_UINT8)})[0];
  const auto bit = [&](int64_t position) { return static_cast<int>(mask[position / 8]) >> position % 8 & 1; };
  ExpectShare(std::ranges::count(Generate({3003}, ACL_BOOL, [&](const Dims& i) { return bit(i[0]); }).real, 1), 3003,
              0.75);
  Check(API(InplaceBernoulli),
        {Out(Generate({3003}, ACL_BOOL, [&](const Dims& i) { return bit(i[0]); })), Scalar(0.75), 4, 0});
  Check(API(DropoutGenMaskV2), {Ints({3003}), 0.25, 4, 0, ACL_FLOAT16, Out(mask)});
  for (const aclDataType dtype : TypesOf(API(DropoutDoMask))) {
    const Array x = Random({3, 1001}, dtype);
    const Array expected = Generate(x.shape, dtype, [&](const Dims& i) { return bit(x.PositionOf(i)) * x(i) / 0.75L; });
    EXPECT_EQ(Check(API(DropoutDoMask), {x, mask, 0.25, Out(expected, {.ulps = 1})}) == 0, Fuses());
  }
  const Array x({2}, ACL_FLOAT, {1, 2});
  Check(API(DropoutDoMask), {x, Array({16}, ACL_UINT8), 0, Out(x)});
  Check(API(DropoutDoMask), {x, Array({16}, ACL_UINT8), 1, Out({{2}, ACL_FLOAT})});
  Refuses(API(DropoutDoMask), {x, Array({1}, ACL_UINT8), 0.5, AnyOut({2}, ACL_FLOAT)}, "mask [1] must have 16 bytes");
  Refuses(API(DropoutGenMask), {Ints({-2, -1}), 0.5, 4, 0, AnyOut({16}, ACL_UINT8)}, "which no tensor has");
  Refuses(API(DropoutGenMaskV2), {Ints({2}), 0.5, 4, 0, ACL_INT32, AnyOut({16}, ACL_UINT8)}, "probDataType is INT32");
}

}  // namespace
}  // namespace harness
