#include "aclnnop/aclnn_elu_backward.h"
#include "aclnnop/aclnn_gelu_backward.h"
#include "aclnnop/aclnn_gelu_backward_v2.h"
#include "aclnnop/aclnn_hardsigmoid_backward.h"
#include "aclnnop/aclnn_hardswish_backward.h"
#include "aclnnop/aclnn_hardswish_backward_v2.h"
#include "aclnnop/aclnn_hardtanh_backward.h"
#include "aclnnop/aclnn_leaky_relu_backward.h"
#include "aclnnop/aclnn_sigmoid_backward.h"
#include "aclnnop/aclnn_silu_backward.h"
#include "aclnnop/aclnn_softplus_backward.h"
#include "aclnnop/aclnn_tanh_backward.h"
#include "aclnnop/aclnn_threshold_backward.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

// Each gradient is judged by a central difference of the forward function.
void CheckGradient(const Api& api, Real (*forward)(Real), const Args& extra = {}) {
  for (const aclDataType dtype : TypesOf(api)) {
    const Array gradient = Random({3, 37}, dtype);
    Array x = Random({37}, dtype, {-8, 8});
    // Some functions have corners at whole numbers.
    for (Real& value : x.real) value += value == std::floor(value) ? 0.25 : 0;
    const Array expected = Generate(gradient.shape, dtype, [&](const Dims& i) {
      return gradient(i) * (forward(x(i) + 0x1p-20L) - forward(x(i) - 0x1p-20L)) * 0x1p19L;
    });
    Args args = {gradient, x};
    args.insert(args.end(), extra.begin(), extra.end());
    args.push_back(Out(expected, {.ulps = 4, .absolute = 4e-6}));
    Check(api, args);
  }
}

Real TanhGelu(Real x) { return x / 2 * (1 + std::tanh(std::sqrt(2 / M_PIl) * (x + 0.044715L * x * x * x))); }

TEST(GeluBackward, Values) {
  CheckGradient(API(GeluBackward), TanhGelu);
  CheckGradient(API(GeluBackwardV2), TanhGelu, {"tanh"});
  CheckGradient(API(GeluBackwardV2), [](Real x) { return x / 2 * std::erfc(-x / std::sqrt(2.0L)); }, {"none"});
  const Array x({2}, ACL_FLOAT);
  Refuses(API(GeluBackwardV2), {x, x, "erf", AnyOut({2}, ACL_FLOAT)}, "approximate is \"erf\"");
}

TEST(SiluBackward, Values) {
  CheckGradient(API(SiluBackward), [](Real x) { return x / (1 + std::exp(-x)); });
}

TEST(GradientFromOutput, Values) {
  const auto check = [](const Api& api, Complex (*slope)(Complex)) {
    for (const aclDataType dtype : TypesOf(api)) {
      const Array gradient = Random({37}, dtype);
      const Array y = Random({37}, dtype, {0, 1});
      const Array expected =
          Generate(y.shape, dtype, [&](const Dims& i) { return gradient.Get(i[0]) * std::conj(slope(y.Get(i[0]))); });
      Check(api, {gradient, y, Out(expected, {.ulps = 4})});
    }
  };
  check(API(SigmoidBackward), [](Complex y) { return y - y * y; });
  check(API(TanhBackward), [](Complex y) { return (1.0L - y) * (1.0L + y); });
}

TEST(ThresholdBackward, Values) {
  CheckBinary({.api = API(ThresholdBackward),
               .reference = [](Real gradient, Real x) { return x <= 1 ? 0 : gradient; },
               .extra = {Scalar(1)}});
}

TEST(PiecewiseGradients, Values) {
  const auto hardswish = [](Real x) { return x * std::clamp<Real>(x + 3, 0, 6) / 6; };
  CheckGradient(API(HardswishBackward), hardswish);
  CheckGradient(API(HardswishBackwardV2), hardswish);
  CheckGradient(API(HardsigmoidBackward), [](Real x) { return std::clamp<Real>(x + 3, 0, 6) / 6; });
  CheckGradient(API(HardtanhBackward), [](Real x) { return std::clamp<Real>(x, -3, 3); }, {Scalar(-3), Scalar(3)});
  CheckGradient(API(LeakyReluBackward), [](Real x) { return x > 0 ? x : x / 4; }, {Scalar(0.25), false});
  CheckGradient(API(SoftplusBackward), [](Real x) { return 2 * x > 6 ? x : std::log1p(std::exp(2 * x)) / 2; },
                {Scalar(2), Scalar(6)});
}

TEST(PiecewiseGradients, AtTheCorners) {
  const Array ones({2}, ACL_FLOAT, {1, 1});
  const Array corners({2}, ACL_FLOAT, {-3, 3});
  Check(API(HardswishBackward), {ones, corners, Out({{2}, ACL_FLOAT, {-0.5, 1.5}}, {})});
  Check(API(HardswishBackwardV2), {ones, corners, Out({{2}, ACL_FLOAT, {0, 1}}, {})});
  Check(API(HardsigmoidBackward), {ones, corners, Out({{2}, ACL_FLOAT}, {})});
  Check(API(HardtanhBackward), {ones, corners, Scalar(-3), Scalar(3), Out({{2}, ACL_FLOAT}, {})});
  Refuses(API(LeakyReluBackward), {ones, corners, Scalar(-1), true, AnyOut({2}, ACL_FLOAT)}, "negativeSlope is -1");
}

TEST(EluBackward, Values) {
  for (const aclDataType dtype : TypesOf(API(EluBackward))) {
    const Array gradient = Random({37}, dtype);
    const Array x = Random({37}, dtype);
    for (const bool is_result : {false, true}) {
      // The function is 3 * x above zero, and 3 * 2 * (exp(x / 4) - 1) below.
      const Array expected = Generate({37}, dtype, [&](const Dims& i) {
        return gradient(i) * (x(i) > 0 ? 3 : 1.5L * (is_result ? x(i) / 6 + 1 : std::exp(x(i) / 4)));
      });
      Check(API(EluBackward), {gradient, Scalar(2), Scalar(3), Scalar(0.25), is_result, x, Out(expected, {.ulps = 6})});
    }
  }
  const Array x({2}, ACL_FLOAT);
  Refuses(API(EluBackward), {x, Scalar(-2), Scalar(1), Scalar(1), true, x, AnyOut({2}, ACL_FLOAT)}, "alpha is -2");
}

}  // namespace
}  // namespace harness
