#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_div.h"
#include "aclnnop/aclnn_mul.h"
#include "aclnnop/aclnn_sub.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

const Arg kOne = Scalar(1, ACL_INT64);

BinaryRow AddRow(Real alpha) {
  return {.api = API(Add),
          .scalar = API(Adds),
          .inplace = API(InplaceAdd),
          .inplace_scalar = API(InplaceAdds),
          .reference = [=](Real a, Real b) { return a + alpha * b; },
          .complex = [=](Complex a, Complex b) { return a + alpha * b; },
          .tolerance = {.ulps = 0.5},
          .extra = {Scalar(alpha, ACL_INT32)}};
}

BinaryRow SubRow(Real alpha) {
  return {.api = API(Sub),
          .scalar = API(Subs),
          .inplace = API(InplaceSub),
          .inplace_scalar = API(InplaceSubs),
          .reference = [=](Real a, Real b) { return a - alpha * b; },
          .complex = [=](Complex a, Complex b) { return a - alpha * b; },
          .tolerance = {.ulps = 0.5},
          .extra = {Scalar(alpha, ACL_INT32)}};
}

BinaryRow DivModRow(int mode) {
  return {.api = API(DivMod),
          .scalar = API(DivMods),
          .inplace = API(InplaceDivMod),
          .inplace_scalar = API(InplaceDivMods),
          .domain = {-50, 50},
          .other_domain = {1, 7},
          .extra = {mode}};
}

TEST(Add, Values) {
  CheckBinary(AddRow(1));
  CheckBinary(AddRow(-1));
}

TEST(Sub, Values) {
  CheckBinary(SubRow(1));
  CheckBinary(SubRow(-1));
}

TEST(Add, ScalesByAlpha) {
  const Array a({3}, ACL_FLOAT, {1, 2, 3});
  const Array b({3}, ACL_FLOAT, {8, -4, 2});
  Check(API(Add), {a, b, Scalar(0.25), Out({{3}, ACL_FLOAT, {3, 1, 3.5}})});
  Check(API(Sub), {a, b, Scalar(0.25), Out({{3}, ACL_FLOAT, {-1, 3, 2.5}})});
  Check(API(Adds), {a.As(ACL_INT8), Scalar(5, ACL_INT64), Scalar(3, ACL_INT64), Out({{3}, ACL_INT8, {16, 17, 18}})});
  Refuses(API(Add), {a.As(ACL_INT32), b.As(ACL_INT32), Scalar(0.5), AnyOut({3}, ACL_INT32)}, "alpha is DOUBLE");
}

TEST(Mul, Values) {
  CheckBinary({.api = API(Mul),
               .scalar = API(Muls),
               .inplace = API(InplaceMul),
               .inplace_scalar = API(InplaceMuls),
               .reference = std::multiplies(),
               .complex = std::multiplies(),
               .domain = {-40, 40},
               .tolerance = {.ulps = 2}});
}

TEST(Div, Values) {
  CheckBinary({.api = API(Div),
               .scalar = API(Divs),
               .inplace = API(InplaceDiv),
               .inplace_scalar = API(InplaceDivs),
               .reference = std::divides(),
               .complex = std::divides(),
               .other_domain = {1, 7},
               .tolerance = {.ulps = 4},
               .result = Floating});
}

TEST(DivMod, Values) {
  BinaryRow exact = DivModRow(0);
  exact.reference = std::divides();
  exact.complex = std::divides();
  exact.tolerance = {.ulps = 4};
  exact.result = Floating;
  CheckBinary(exact);

  BinaryRow truncated = DivModRow(1);
  truncated.covers = [](aclDataType dtype) { return !IsComplex(dtype); };
  truncated.reference = [](Real a, Real b) { return std::trunc(a / b); };
  truncated.tolerance = {.ulps = 0.5};
  CheckBinary(truncated);
}

TEST(DivMod, RoundsDownLikePython) {
  for (const aclDataType dtype : TypesOf(API(DivMod))) {
    if (IsComplex(dtype) || dtype == ACL_BOOL) continue;
    const Array a = Random({9, 1}, dtype, {-100, 100});
    for (const Domain domain : {Domain{1, 9}, Domain{-9, -1}}) {
      if (domain.low < LowestOf(dtype)) continue;
      const Array b = Random({21}, dtype, domain);
      Check(API(DivMod),
            {a, b, 2, Out(Generate({9, 21}, dtype, [&](const Dims& i) { return std::floor(a(i) / b(i)); }), {})});
    }
  }
  // In FLOAT, 1 / 0.1 rounds up to 10.
  Check(API(DivMod), {Array({3}, ACL_FLOAT, {1, -1, 1}), Array({3}, ACL_FLOAT, {0.1, kInf, kInf}), 2,
                      Out({{3}, ACL_FLOAT, {9, -1, 0}}, {})});
}

TEST(DivMod, SurvivesTheIntegerDivisionsThatTrap) {
  const Array a({2}, ACL_INT32, {INT32_MIN, 7});
  for (const int mode : {1, 2})
    Check(API(DivMod), {a, Array({2}, ACL_INT32, {-1, 0}), mode, Out({{2}, ACL_INT32, {INT32_MIN, 0}})});
}

TEST(DivMod, Refusals) {
  const Array x({2}, ACL_COMPLEX64);
  Refuses(API(DivMod), {x, x, 3, AnyOut({2}, ACL_COMPLEX64)}, "mode is 3");
  Refuses(API(DivMod), {x, x, 1, AnyOut({2}, ACL_COMPLEX64)}, "cannot be rounded");
}

TEST(Div, IntegersGoIntoAnIntegerOnlyBeforeThe950) {
  const Args args = {Array({2}, ACL_INT32, {7, -7}), Array({}, ACL_INT32, {2}), Out({{2}, ACL_INT32, {3, -3}})};
  if (CurrentChip() == Chip::k950) return Refuses(API(Div), args, "the result is FLOAT");
  Check(API(Div), args);
}

TEST(Add, PromotesMixedDtypesInOnePass) {
  const struct {
    aclDataType a, b, common;
  } pairs[] = {{ACL_FLOAT16, ACL_FLOAT, ACL_FLOAT}, {ACL_INT64, ACL_FLOAT16, ACL_FLOAT16},
               {ACL_INT8, ACL_UINT8, ACL_INT16},    {ACL_BOOL, ACL_INT32, ACL_INT32},
               {ACL_FLOAT16, ACL_BF16, ACL_FLOAT},  {ACL_DOUBLE, ACL_COMPLEX64, ACL_COMPLEX128},
               {ACL_INT32, ACL_DOUBLE, ACL_DOUBLE}, {ACL_UINT8, ACL_INT64, ACL_INT64}};
  for (const auto& pair : pairs) {
    if (!Accepts(API(Add), pair.b)) continue;
    const Array a = Random({40, 70}, pair.a, {-3000, 3000});
    const Array b = Random({70}, pair.b, {-3000, 3000});
    const Array wide_a = a.As(pair.common);
    const Array sum = Generate(a.shape, pair.common,
                               [&](const Dims& i) { return wide_a.Get(a.PositionOf(i)) + b.Get(b.PositionOf(i)); });
    // A wider output shows that the sum was rounded to the common dtype first.
    const aclDataType out = IsComplex(pair.common) ? pair.common : ACL_DOUBLE;
    const uint64_t workspace = Check(API(Add), {a, b, kOne, Out(sum.As(pair.common).As(out))});
    EXPECT_EQ(workspace == 0, Fuses());
  }
}

TEST(Muls, TheScalarNeitherWidensNorIsRounded) {
  const Array halves({2}, ACL_FLOAT16, {1000, 3});
  // 0.00001 is far from any FLOAT16.
  Check(API(Muls),
        {halves, Scalar(0.00001), Out(Array({2}, ACL_FLOAT16, {0.01, 0.00003}).As(ACL_FLOAT16).As(ACL_FLOAT))});
  Check(API(Muls), {Array({2}, ACL_INT32, {1, 3}), Scalar(0.5), Out({{2}, ACL_FLOAT, {0.5, 1.5}})});
  Refuses(API(InplaceMuls), {Array({2}, ACL_INT32), Scalar(0.5)}, "the result is FLOAT, which cannot go into selfRef");
}

TEST(Mul, DequantisesIntoFloatWithoutRoundingToHalf) {
  Check(API(Mul), {Array({1}, ACL_INT8, {127}), Array({1}, ACL_FLOAT16, {2047}), Out({{1}, ACL_FLOAT, {127 * 2047}})});
}

TEST(Add, OverflowFollowsTheChip) {
  const Array x({1}, ACL_FLOAT16, {60000});
  Check(API(Add), {x, x, kOne, Out({{1}, ACL_FLOAT16, {Saturates() ? 65504 : kInf}})});
}

TEST(Add, NamesTheChipsThatAcceptADtype) {
  const Array x({1}, ACL_BF16);
  const Args args = {x, x, kOne, Out(x)};
  if (CurrentChip() < Chip::k910B)
    return Refuses(API(Add), args, "BF16 is accepted by Ascend910B, Ascend910_93, Ascend950.");
  Check(API(Add), args);
}

}  // namespace
}  // namespace harness
