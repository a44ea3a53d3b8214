#include <cfloat>

#include "aclnnop/aclnn_elu.h"
#include "aclnnop/aclnn_gelu.h"
#include "aclnnop/aclnn_gelu_v2.h"
#include "aclnnop/aclnn_hardsigmoid.h"
#include "aclnnop/aclnn_hardswish.h"
#include "aclnnop/aclnn_leaky_relu.h"
#include "aclnnop/aclnn_relu.h"
#include "aclnnop/aclnn_sigmoid.h"
#include "aclnnop/aclnn_silu.h"
#include "aclnnop/aclnn_softplus.h"
#include "aclnnop/aclnn_threshold.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

TEST(Relu, Values) {
  CheckUnary({.api = API(Relu), .inplace = API(InplaceRelu), .reference = [](Real x) { return x < 0 ? 0 : x; }});
  Refuses(API(Relu), {Array({2}, ACL_FLOAT), AnyOut({2}, ACL_FLOAT16)}, "out is FLOAT16, but must be FLOAT like self");
}

TEST(Sigmoid, Values) {
  CheckUnary({.api = API(Sigmoid),
              .inplace = API(InplaceSigmoid),
              .reference = [](Real x) { return 1 / (1 + std::exp(-x)); },
              .complex = [](Complex x) { return 1.0L / (1.0L + std::exp(-x)); },
              .domain = {-2, 2},
              // As in PyTorch, a result that would be subnormal is 0.
              .tolerance = {.ulps = 4, .absolute = FLT_MIN}});
}

TEST(Sigmoid, Tails) {
  const Array x = Random({2000}, ACL_FLOAT, {-87, 87});
  Check(API(Sigmoid),
        {x, Out(Generate(x.shape, ACL_FLOAT, [&](const Dims& i) { return 1 / (1 + std::exp(-x(i))); }), {.ulps = 4})});
}

// Far down the negative tail, only the absolute error is small.
constexpr Tolerance kGated = {.ulps = 4, .absolute = 1e-7};

TEST(Silu, Values) {
  CheckUnary({.api = API(Silu),
              .reference = [](Real x) { return x / (1 + std::exp(-x)); },
              .domain = {-12, 12},
              .tolerance = {.ulps = 4, .absolute = 1e-36}});
}

TEST(Gelu, Values) {
  const auto tanh_form = [](Real x) {
    return x / 2 * (1 + std::tanh(std::sqrt(2 / M_PIl) * (x + 0.044715L * x * x * x)));
  };
  CheckUnary({.api = API(Gelu), .reference = tanh_form, .domain = {-7, 7}, .tolerance = kGated});
  CheckUnary({.api = API(GeluV2), .reference = tanh_form, .tolerance = kGated, .extra = {1}});
  CheckUnary({.api = API(GeluV2),
              .reference = [](Real x) { return x / 2 * std::erfc(-x / std::sqrt(2.0L)); },
              .domain = {-7, 7},
              .tolerance = kGated,
              .extra = {0}});
  Refuses(API(GeluV2), {Array({2}, ACL_FLOAT), 2, AnyOut({2}, ACL_FLOAT)}, "approximate is 2");
}

TEST(Hardsigmoid, Values) {
  CheckUnary({.api = API(Hardsigmoid),
              .inplace = API(InplaceHardsigmoid),
              .reference = [](Real x) { return std::clamp<Real>(x + 3, 0, 6) / 6; },
              .tolerance = {.ulps = 2}});
}

TEST(Hardswish, Values) {
  CheckUnary({.api = API(Hardswish),
              .inplace = API(InplaceHardswish),
              .reference = [](Real x) { return x * std::clamp<Real>(x + 3, 0, 6) / 6; },
              .tolerance = {.ulps = 3}});
}

TEST(LeakyRelu, Values) {
  CheckUnary({.api = API(LeakyRelu),
              .inplace = API(InplaceLeakyRelu),
              .reference = [](Real x) { return x > 0 ? x : x / 8; },
              .extra = {Scalar(0.125)}});
}

TEST(Elu, Values) {
  CheckUnary({.api = API(Elu),
              .inplace = API(InplaceElu),
              .reference = [](Real x) { return 2 * (x > 0 ? x : 1.5L * std::expm1(x / 2)); },
              .domain = {-9, 3},
              .tolerance = {.ulps = 4},
              .extra = {Scalar(1.5), Scalar(2), Scalar(0.5)}});
}

TEST(Softplus, Values) {
  CheckUnary({.api = API(Softplus),
              .reference = [](Real x) { return 2 * x > 5 ? x : std::log1p(std::exp(2 * x)) / 2; },
              .domain = {-20, 5},
              .tolerance = {.ulps = 4},
              .extra = {Scalar(2), Scalar(5)}});
}

TEST(Threshold, Values) {
  CheckUnary({.api = API(Threshold),
              .inplace = API(InplaceThreshold),
              .reference = [](Real x) { return x <= 1 ? 7 : x; },
              .extra = {Scalar(1), Scalar(7)}});
}

TEST(Elu, GrowsWithANegativeInputScale) {
  const Array x({4}, ACL_FLOAT, {-1, -79, -88, -97});
  const Array expected = Generate(x.shape, x.dtype, [&](const Dims& i) { return std::expm1(-x(i)); });
  Check(API(Elu), {x, Scalar(1), Scalar(1), Scalar(-1), Out(expected, {.ulps = 4})});
  Refuses(API(Elu), {x, Scalar(1, ACL_COMPLEX64), Scalar(1), Scalar(1), AnyOut({4}, ACL_FLOAT)},
          "alpha is COMPLEX64, but must be real");
}

}  // namespace
}  // namespace harness
