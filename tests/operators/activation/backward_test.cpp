#include "aclnnop/aclnn_gelu_backward.h"
#include "aclnnop/aclnn_gelu_backward_v2.h"
#include "aclnnop/aclnn_sigmoid_backward.h"
#include "aclnnop/aclnn_silu_backward.h"
#include "aclnnop/aclnn_tanh_backward.h"
#include "aclnnop/aclnn_threshold_backward.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

// Each gradient is judged by a central difference of the forward function.
void CheckGradient(const Api& api, Real (*forward)(Real), const Args& extra = {}) {
  for (const aclDataType dtype : TypesOf(api)) {
    const Array gradient = Random({3, 37}, dtype);
    const Array x = Random({37}, dtype, {-8, 8});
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

}  // namespace
}  // namespace harness
