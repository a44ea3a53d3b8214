#include "aclnnop/aclnn_cast.h"

#include "harness/elementwise.h"

namespace harness {
namespace {

Types PlainTypes() {
  Types types = TypesOf(API(Cast));
  std::erase_if(types, [](aclDataType dtype) { return IsCoded(dtype) || dtype == ACL_INT4 || dtype == ACL_COMPLEX32; });
  return types;
}

void CheckCast(const Array& x, const Array& expected) { Check(API(Cast), {x, expected.dtype, Out(expected)}); }

TEST(Cast, EveryPairOfDtypes) {
  for (const aclDataType from : PlainTypes()) {
    for (const aclDataType to : PlainTypes()) {
      const Array x = Random({3, 37}, from, {LowestOf(to) < 0 || IsInteger(from) ? -300.0L : 0, 300});
      CheckCast(x, x.As(to));
    }
  }
}

TEST(Cast, Shapes) {
  for (const Dims& shape : TestShapes()) {
    const Array x = Random(shape, ACL_FLOAT);
    CheckCast(x, x.As(ACL_FLOAT16));
  }
  const Array x = Random({150, 301}, ACL_FLOAT16);
  CheckCast(x, x.As(ACL_DOUBLE));
}

TEST(Cast, EveryHalfAndEveryTieBetweenTwo) {
  for (const aclDataType dtype : {ACL_FLOAT16, ACL_BF16}) {
    if (!Accepts(API(Cast), dtype)) continue;
    Array halves({65536}, dtype);
    Array ties({65536}, ACL_FLOAT);
    for (int code = 0; code < 65536; ++code) {
      const uint8_t bytes[] = {static_cast<uint8_t>(code), static_cast<uint8_t>(code >> 8)};
      const Real value = halves[code] = Decode(dtype, bytes).real();
      ties[code] = std::isfinite(value) ? value + std::copysign(UlpOf(dtype, value) / 2, value) : value;
    }
    // Widening keeps infinities and NaN even on a chip that saturates.
    EXPECT_EQ(Mismatch(Results(API(Cast), {halves, ACL_FLOAT, AnyOut({65536}, ACL_FLOAT)})[0], halves, {}), "");
    EXPECT_EQ(Mismatch(Results(API(Cast), {ties, dtype, AnyOut({65536}, dtype)})[0], ties, Tolerance{}), "");
  }
}

TEST(Cast, FloatsToIntegersSaturateAndThenWrap) {
  for (const aclDataType from : {ACL_FLOAT, ACL_DOUBLE}) {
    const Array x({6}, from, {kNan, kInf, -kInf, 0x1p40L, -2.9, 300});
    CheckCast(x, {{6}, ACL_INT32, {0, INT32_MAX, INT32_MIN, INT32_MAX, -2, 300}});
    CheckCast(x, {{6}, ACL_INT64, {0, INT64_MAX, INT64_MIN, 0x1p40L, -2, 300}});
    CheckCast(x, {{6}, ACL_INT8, {0, -1, 0, -1, -2, 44}});
    CheckCast(x, {{6}, ACL_BOOL, {1, 1, 1, 1, 1, 1}});
  }
}

TEST(Cast, WideIntegers) {
  const Array x({3}, ACL_UINT64, {0x1p64L - 1, 0x1p63L, 0x1p53L + 1});
  for (const aclDataType to : {ACL_INT64, ACL_DOUBLE, ACL_FLOAT, ACL_UINT32, ACL_BOOL}) CheckCast(x, x.As(to));
  CheckCast({{1}, ACL_DOUBLE, {0x1.8p63L}}, {{1}, ACL_UINT64, {0x1.8p63L}});
}

struct Coding {
  aclDataType dtype;
  // A value and its code. Those after `exact` are not representable, and show the rounding.
  size_t exact;
  std::vector<std::pair<Real, Real>> pairs;
};

const Coding kCodings[] = {
    {ACL_FLOAT8_E5M2,
     6,
     {{0, 0},
      {1, 0x3C},
      {-1.5, 0xBE},
      {57344, 0x7B},
      {0x1p-16, 1},
      {kInf, 0x7C},
      {1.125, 0x3C},
      {1.375, 0x3E},
      {61439, 0x7B},
      {61440, 0x7C}}},
    {ACL_FLOAT8_E4M3FN,
     5,
     {{1, 0x38},
      {-448, 0xFE},
      {0x1p-9, 1},
      {1.125, 0x39},
      {kNan, 0x7F},
      {1.0625, 0x38},
      {1.1875, 0x3A},
      {464, 0x7E},
      {465, 0x7F}}},
    {ACL_HIFLOAT8,
     10,
     {{0, 0},
      {1, 0x08},
      {2, 0x10},
      {0.5, 0x18},
      {-4.5, 0xA1},
      {16, 0x40},
      {32768, 0x6E},
      {0x1p-22, 1},
      {kInf, 0x6F},
      {kNan, 0x80},
      {1.0625, 0x09},
      {40959, 0x6E},
      {40960, 0x6F},
      {-1e-30, 0}}},
    {ACL_FLOAT4_E2M1, 4, {{0.5, 1}, {1.5, 3}, {6, 7}, {-3, 13}, {2.5, 4}, {3.5, 6}, {100, 7}, {kNan, 0}}},
    {ACL_FLOAT4_E1M2, 3, {{0.25, 1}, {1.75, 7}, {-1, 12}, {0.375, 2}, {9, 7}}},
};

TEST(Cast, NarrowFloatsExistOnlyOnThe950) {
  for (const Coding& coding : kCodings) {
    const auto column = [&](size_t count, aclDataType dtype) {
      return Generate({static_cast<int64_t>(count)}, dtype, [&](const Dims& i) {
        return dtype == ACL_FLOAT ? coding.pairs[i[0]].first : coding.pairs[i[0]].second;
      });
    };
    if (CurrentChip() != Chip::k950) {
      Refuses(API(Cast), {column(2, ACL_FLOAT), coding.dtype, Out(column(2, coding.dtype))},
              "is accepted by Ascend950");
      continue;
    }
    CheckCast(column(coding.pairs.size(), ACL_FLOAT), column(coding.pairs.size(), coding.dtype));
    CheckCast(column(coding.exact, coding.dtype), column(coding.exact, ACL_FLOAT));
    Refuses(API(Cast), {Array({2}, ACL_INT32), coding.dtype, AnyOut({2}, coding.dtype)},
            "converts only with FLOAT, FLOAT16, BF16");
  }
}

TEST(Cast, Int4AndComplex32) {
  const Array integers = Random({3, 6}, ACL_INT32, {-8, 7});
  if (CurrentChip() != Chip::k950)
    return Refuses(API(Cast), {integers, ACL_INT4, Out(integers.As(ACL_INT4))}, "dtype is INT4");
  CheckCast(integers, integers.As(ACL_INT4));
  Refuses(API(Cast), {Array({3}, ACL_INT32), ACL_INT4, AnyOut({3}, ACL_INT4)}, "even extent",
          ACLNN_ERR_INNER_TILING_ERROR);
  const Array z = Random({21}, ACL_COMPLEX64);
  CheckCast(z, z.As(ACL_COMPLEX32));
  CheckCast(z.As(ACL_COMPLEX32), z.As(ACL_COMPLEX32).As(ACL_COMPLEX64));
  CheckCast(z.As(ACL_COMPLEX32), z.As(ACL_FLOAT16));
}

TEST(Cast, Refusals) {
  const Array x({2}, ACL_FLOAT);
  Refuses(API(Cast), {x, ACL_INT32, AnyOut({3}, ACL_INT32)}, "out is [3], but must be [2]");
  Refuses(API(Cast), {x, ACL_INT32, AnyOut({2}, ACL_INT8)}, "out is INT8, but the result is INT32",
          ACLNN_ERR_INNER_NULLPTR);
  if (CurrentChip() == Chip::k310P)
    Refuses(API(Cast), {x, ACL_BF16, AnyOut({2}, ACL_BF16)}, "dtype is BF16, which Ascend310P does not accept here");
}

}  // namespace
}  // namespace harness
