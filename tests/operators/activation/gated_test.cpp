#include "aclnnop/aclnn_geglu.h"
#include "aclnnop/aclnn_swi_glu.h"
#include "harness/check.h"

namespace harness {
namespace {

constexpr Tolerance kTolerance = {.ulps = 8, .absolute = 4e-7};
const std::pair<Dims, int> kCases[] = {{{3, 70}, 1}, {{4, 5}, 0}, {{2, 6, 3}, 1}, {{2}, 0}, {{0, 4}, 1}};

// The product, and the activated gate.
std::pair<Arg, Arg> Gated(const Array& x, int axis, bool gate_first, Real (*activation)(Real)) {
  Dims shape = x.shape;
  shape[axis] /= 2;
  const auto half = [&](Dims i, bool first) {
    i[axis] += first ? 0 : shape[axis];
    return x(i);
  };
  const Array gate = Generate(shape, x.dtype, [&](const Dims& i) { return activation(half(i, gate_first)); });
  const Array product = Generate(shape, x.dtype, [&](const Dims& i) { return gate(i) * half(i, !gate_first); });
  return {Out(product, kTolerance), Out(gate, kTolerance)};
}

Real Silu(Real x) { return x / (1 + std::exp(-x)); }
Real ExactGelu(Real x) { return x / 2 * std::erfc(-x / std::sqrt(2.0L)); }
Real TanhGelu(Real x) { return x / 2 * (1 + std::tanh(std::sqrt(2 / M_PIl) * (x + 0.044715L * x * x * x))); }

TEST(SwiGlu, Values) {
  for (const aclDataType dtype : TypesOf(API(SwiGlu))) {
    for (const auto& [shape, axis] : kCases) {
      const Array x = Random(shape, dtype);
      EXPECT_TRUE(Check(API(SwiGlu), {x, axis - x.rank(), Gated(x, axis, true, Silu).first}) == 0 || !Fuses());
    }
  }
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(SwiGlu), {x, 1, Out(x)}, "x [2, 3] cannot be cut in two along axis 1");
  Refuses(API(SwiGlu), {x, 0, Out(x)}, "out is [2, 3], but must be [1, 3]");
}

TEST(GeGlu, Values) {
  for (const aclDataType dtype : TypesOf(API(GeGlu))) {
    for (const auto& [shape, axis] : kCases) {
      const Array x = Random(shape, dtype);
      const auto exact = Gated(x, axis, false, ExactGelu);
      Check(API(GeGlu), {x, axis, 0, exact.first, exact.second});
      const auto left = Gated(x, axis, true, TanhGelu);
      EXPECT_TRUE(Check(API(GeGluV3), {x, axis, 1, true, left.first, left.second}) == 0 || !Fuses());
    }
  }
  const Array x({2, 4}, ACL_FLOAT);
  const Arg half = AnyOut({2, 2}, ACL_FLOAT);
  Refuses(API(GeGlu), {x, 1, 2, half, half}, "approximate is 2");
  Refuses(API(GeGluV3), {x, 1, 0, true, half, Out(x)}, "outGelu is [2, 4], but must be [2, 2]");
}

}  // namespace
}  // namespace harness
