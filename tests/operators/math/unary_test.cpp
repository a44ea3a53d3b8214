#include "aclnnop/aclnn_abs.h"
#include "aclnnop/aclnn_ceil.h"
#include "aclnnop/aclnn_cos.h"
#include "aclnnop/aclnn_erf.h"
#include "aclnnop/aclnn_exp.h"
#include "aclnnop/aclnn_floor.h"
#include "aclnnop/aclnn_log.h"
#include "aclnnop/aclnn_neg.h"
#include "aclnnop/aclnn_reciprocal.h"
#include "aclnnop/aclnn_rsqrt.h"
#include "aclnnop/aclnn_sign.h"
#include "aclnnop/aclnn_sin.h"
#include "aclnnop/aclnn_sqrt.h"
#include "aclnnop/aclnn_tanh.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

TEST(Exp, Values) {
  CheckUnary({.api = API(Exp),
              .inplace = API(InplaceExp),
              .reference = [](Real x) { return std::exp(x); },
              .complex = [](Complex x) { return std::exp(x); },
              .domain = {-10, 10},
              .tolerance = {.ulps = 2},
              .result = Floating});
  Refuses(API(Exp), {Array({2}, ACL_INT64), AnyOut({2}, ACL_INT64)}, "the result is FLOAT");
}

TEST(Exp, ReachesSubnormalsAndInfinity) {
  const Array x = Random({20000}, ACL_FLOAT, {-110, 92});
  Check(API(Exp), {x, Out(Generate(x.shape, ACL_FLOAT, [&](const Dims& i) { return std::exp(x(i)); }), {.ulps = 1})});
}

aclDataType RealPart(aclDataType dtype) {
  return dtype == ACL_COMPLEX128  ? ACL_DOUBLE
         : dtype == ACL_COMPLEX64 ? ACL_FLOAT
         : dtype == ACL_COMPLEX32 ? ACL_FLOAT16
                                  : dtype;
}

TEST(Abs, Values) {
  CheckUnary({.api = API(Abs),
              .reference = [](Real x) { return std::abs(x); },
              .complex = [](Complex x) { return std::abs(x); },
              .tolerance = {.ulps = 1},
              .result = RealPart});
}

TEST(Neg, Values) {
  CheckUnary({.api = API(Neg),
              .inplace = API(InplaceNeg),
              .reference = [](Real x) { return -x; },
              .complex = [](Complex x) { return -x; }});
}

TEST(Sign, Values) {
  CheckUnary({.api = API(Sign),
              .reference = [](Real x) { return (x > 0) - (x < 0); },
              .complex = [](Complex x) { return x / std::abs(x); },
              .tolerance = {.ulps = 2}});
}

TEST(Floor, Values) {
  CheckUnary({.api = API(Floor), .inplace = API(InplaceFloor), .reference = [](Real x) { return std::floor(x); }});
}

TEST(Ceil, Values) {
  CheckUnary({.api = API(Ceil), .inplace = API(InplaceCeil), .reference = [](Real x) { return std::ceil(x); }});
}

TEST(Reciprocal, Values) {
  CheckUnary({.api = API(Reciprocal),
              .inplace = API(InplaceReciprocal),
              .reference = [](Real x) { return 1.0L / x; },
              .complex = [](Complex x) { return 1.0L / x; },
              .domain = {1, 9},
              .tolerance = {.ulps = 4},
              .result = Floating});
}

TEST(Sqrt, Values) {
  CheckUnary({.api = API(Sqrt),
              .inplace = API(InplaceSqrt),
              .reference = [](Real x) { return std::sqrt(x); },
              .complex = [](Complex x) { return std::sqrt(x); },
              .domain = {0, 90},
              .tolerance = {.ulps = 2},
              .result = Floating});
}

TEST(Rsqrt, Values) {
  CheckUnary({.api = API(Rsqrt),
              .inplace = API(InplaceRsqrt),
              .reference = [](Real x) { return 1.0L / std::sqrt(x); },
              .complex = [](Complex x) { return 1.0L / std::sqrt(x); },
              .domain = {1, 90},
              .tolerance = {.ulps = 4},
              .result = Floating});
}

TEST(Log, Values) {
  CheckUnary({.api = API(Log),
              .inplace = API(InplaceLog),
              .reference = [](Real x) { return std::log(x); },
              .complex = [](Complex x) { return std::log(x); },
              .domain = {1, 90},
              .tolerance = {.ulps = 2},
              .result = Floating});
}

TEST(Sin, Values) {
  CheckUnary({.api = API(Sin),
              .inplace = API(InplaceSin),
              .reference = [](Real x) { return std::sin(x); },
              .complex = [](Complex x) { return std::sin(x); },
              .domain = {-9, 9},
              .tolerance = {.ulps = 4},
              .result = Floating});
}

TEST(Cos, Values) {
  CheckUnary({.api = API(Cos),
              .inplace = API(InplaceCos),
              .reference = [](Real x) { return std::cos(x); },
              .complex = [](Complex x) { return std::cos(x); },
              .domain = {-9, 9},
              .tolerance = {.ulps = 4},
              .result = Floating});
}

TEST(Tanh, Values) {
  CheckUnary({.api = API(Tanh),
              .inplace = API(InplaceTanh),
              .reference = [](Real x) { return std::tanh(x); },
              .tolerance = {.ulps = 3},
              .result = Floating});
}

TEST(Erf, Values) {
  CheckUnary({.api = API(Erf),
              .inplace = API(InplaceErf),
              .reference = [](Real x) { return std::erf(x); },
              .tolerance = {.ulps = 3},
              .result = Floating});
}

TEST(FloatFunctions, AreAccurateAtEveryScale) {
  const auto check = [](const Api& api, Real (*reference)(Real), Domain exponents, double ulps) {
    Array x = Random({4000}, ACL_FLOAT, exponents);
    for (Real& value : x.real) value = RoundTo(ACL_FLOAT, std::exp2(value));
    const Array expected = Generate(x.shape, ACL_FLOAT, [&](const Dims& i) { return reference(x(i)); });
    EXPECT_EQ(Mismatch(Results(api, {x, AnyOut(x.shape, ACL_FLOAT)})[0], expected, Tolerance{.ulps = ulps}), "")
        << api.name;
  };
  for (const Domain exponents : {Domain{-149, 127}, Domain{-5, 4}}) {
    check(API(Log), logl, exponents, 2);
    check(API(Tanh), tanhl, exponents, 3);
    check(API(Erf), erfl, exponents, 3);
  }
}

}  // namespace
}  // namespace harness
