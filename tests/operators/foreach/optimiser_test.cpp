#include "aclnnop/aclnn_amp_update_scale.h"
#include "aclnnop/aclnn_apply_adam_w_v2.h"
#include "aclnnop/aclnn_foreach_non_finite_check_and_unscale.h"
#include "harness/check.h"

namespace harness {
namespace {

TEST(Unscale, Values) {
  const Api api = API(ForeachNonFiniteCheckAndUnscale);
  const Array half({}, ACL_FLOAT, {0.5});
  const auto halved = [](const Array& x) {
    return InOut(x, Generate(x.shape, x.dtype, [&](const Dims& i) { return x(i) / 2; }), Tolerance{});
  };
  const auto flag = [](Real before, Real after) {
    return InOut({{1}, ACL_FLOAT, {before}}, {{1}, ACL_FLOAT, {after}});
  };
  for (const aclDataType dtype : TypesOf(api)) {
    const Arg plain = halved(Random({3, 7}, dtype));
    const Arg large = halved(Array({2}, dtype, {LargestOf(dtype), LowestOf(dtype)}));
    for (const Real before : {0.0L, 1.0L})
      Check(api, {List({plain, halved(Array({0}, dtype)), large}), flag(before, before), half});
    for (const Real bad : {kInf, -kInf, kNan})
      Check(api, {List({halved(Array({2}, dtype, {1, bad})), plain}), flag(0, 1), half});
  }
  Refuses(api, {List({Array({2}, ACL_FLOAT)}), flag(0, 0), Array({2}, ACL_FLOAT)}, "invScale is [2]");
}

TEST(AdamW, Values) {
  constexpr Real kRate = 0.125;
  constexpr Real kBeta1 = 0.875;
  constexpr Real kBeta2 = 0.96875;
  constexpr Real kDecay = 0.25;
  constexpr Real kEpsilon = 0x1p-10;
  for (const aclDataType dtype : TypesOf(API(ApplyAdamWV2))) {
    for (const bool variant : {false, true}) {
      const Dims shape = {5, 7};
      const Array weight = Random(shape, dtype);
      const Array grad = Random(shape, dtype);
      const Array m = Random(shape, dtype);
      const Array v = Random(shape, dtype, {1, 4});
      const Array peak = Random(shape, dtype, {1, 4});
      const Array new_m = Generate(
          shape, dtype, [&](const Dims& i) { return kBeta1 * m(i) + (1 - kBeta1) * (variant ? -grad(i) : grad(i)); });
      const Array new_v =
          Generate(shape, dtype, [&](const Dims& i) { return kBeta2 * v(i) + (1 - kBeta2) * grad(i) * grad(i); });
      const Array new_peak = Generate(shape, dtype, [&](const Dims& i) { return std::max(peak(i), new_v(i)); });
      const Array new_weight = Generate(shape, dtype, [&](const Dims& i) {
        const Real second = RoundTo(dtype, (variant ? new_peak : new_v)(i)) / (1 - std::pow(kBeta2, 3));
        return weight(i) * (1 - kRate * kDecay) -
               kRate * RoundTo(dtype, new_m(i)) / (1 - std::pow(kBeta1, 3)) / (std::sqrt(second) + kEpsilon);
      });
      const Tolerance tolerance = {.ulps = 4, .absolute = 1e-6};
      Check(API(ApplyAdamWV2), {InOut(weight, new_weight, tolerance), InOut(m, new_m, tolerance),
                                InOut(v, new_v, tolerance), variant ? InOut(peak, new_peak, tolerance) : nullptr, grad,
                                Array({1}, variant ? ACL_INT64 : ACL_FLOAT, {2}), kRate, kBeta1, kBeta2, kDecay,
                                kEpsilon, variant, variant});
    }
  }
  const Array x({2}, ACL_FLOAT);
  const Array step({1}, ACL_INT64);
  Refuses(API(ApplyAdamWV2), {x, x, x, nullptr, x, step, 1, 0.5, 0.5, 0, 1, true, false}, "amsgrad needs it",
          ACLNN_ERR_PARAM_NULLPTR);
  Refuses(API(ApplyAdamWV2), {x, x, x, nullptr, Array({3}, ACL_FLOAT), step, 1, 0.5, 0.5, 0, 1, false, false},
          "grad is [3], but must be [2]");
}

TEST(UpdateScale, Values) {
  for (const aclDataType dtype : TypesOf(API(AmpUpdateScale))) {
    const auto check = [&](Real scale, Real steps, Real found, Real new_scale, Real new_steps) {
      Check(API(AmpUpdateScale),
            {Array({1}, dtype, {scale}), Array({1}, ACL_INT32, {steps}), Array({1}, dtype, {found}), 4, 0.5, 3,
             Out({{1}, dtype, {new_scale}}), Out({{1}, ACL_INT32, {new_steps}})});
    };
    check(8, 1, 0, 8, 2);
    check(8, 2, 0, 32, 0);
    check(8, 2, 1, 4, 0);
    check(LargestOf(dtype), 2, 0, LargestOf(dtype), 0);
  }
  const Array scale({1}, ACL_FLOAT);
  Refuses(API(AmpUpdateScale),
          {scale, Array({1}, ACL_INT32), scale, 2, 0.5, 0, AnyOut({1}, ACL_FLOAT), AnyOut({1}, ACL_INT32)},
          "growthInterval is 0");
}

}  // namespace
}  // namespace harness
