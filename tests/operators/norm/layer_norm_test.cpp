#include "aclnnop/aclnn_add_rms_norm.h"
#include "aclnnop/aclnn_layer_norm.h"
#include "aclnnop/aclnn_layer_norm_backward.h"
#include "aclnnop/aclnn_rms_norm.h"
#include "aclnnop/aclnn_rms_norm_grad.h"
#include "reference.h"

namespace harness {
namespace {

struct Case {
  Dims shape;
  int axes;

  Dims Row() const { return {shape.end() - axes, shape.end()}; }
  Dims Statistics() const {
    Dims kept = shape;
    std::fill(kept.end() - axes, kept.end(), 1);
    return kept;
  }
};

const std::vector<Case> kCases = {{{5, 7}, 1},     {{33}, 1},         {{3, 1}, 1},  {{0, 4}, 1},
                                  {{2, 3, 64}, 1}, {{2, 3, 4, 5}, 2}, {{4, 19}, 2}, {{2, 1, 2, 2, 1, 2, 2, 3}, 3},
                                  {{3, 1100}, 1},  {{70, 40}, 1}};

TEST(RmsNorm, Values) {
  for (const aclDataType dtype : TypesOf(API(RmsNorm))) {
    for (const Case& c : kCases) {
      const Array x = Random(c.shape, dtype);
      const Array gamma = Random(c.Row(), c.axes == 2 ? ACL_FLOAT : dtype);
      const Normalised n = Normalise(x, c.Statistics(), 1e-3, false);
      const uint64_t workspace =
          Check(API(RmsNorm), {x, gamma, 1e-3, Out(Affine(n.values, gamma), {.ulps = 8}), Out(n.rstd, {.ulps = 4})});
      EXPECT_TRUE(workspace == 0 || !Fuses());
    }
  }
}

TEST(RmsNorm, StatisticsWithoutTheLastAxis) {
  const Array x = Random({1, 2, 50, 300}, ACL_FLOAT);
  const Array gamma = Random({300}, ACL_FLOAT);
  const Normalised n = Normalise(x, {1, 2, 50, 1}, 0, false);
  Check(API(RmsNorm),
        {x, gamma, 0, Out(Affine(n.values, gamma), {.ulps = 8}), Out(n.rstd.Reshaped({1, 2, 50}), {.ulps = 4})});
}

TEST(RmsNorm, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  const Array gamma({3}, ACL_FLOAT);
  const Arg rstd = AnyOut({2, 1}, ACL_FLOAT);
  Refuses(API(RmsNorm), {x, Array({2}, ACL_FLOAT), 0, Out(x), rstd},
          "gamma is [2], but must be one or more of the last extents of x [2, 3]");
  Refuses(API(RmsNorm), {x, gamma, 0, Out(x), AnyOut({3, 1}, ACL_FLOAT)}, "rstdOut is [3, 1], but must be [2, 1]");
  Refuses(API(RmsNorm), {x, gamma, 0, Out(x), AnyOut({2, 1}, ACL_FLOAT16)}, "rstdOut is FLOAT16");
}

TEST(AddRmsNorm, Values) {
  for (const aclDataType dtype : TypesOf(API(AddRmsNorm))) {
    for (const Case& c : kCases) {
      const Array a = Random(c.shape, dtype);
      const Array b = Random(c.shape, dtype);
      const Array gamma = Random(c.Row(), dtype);
      const Array sum = Generate(c.shape, dtype, [&](const Dims& i) { return a(i) + b(i); });
      const Normalised n = Normalise(sum, c.Statistics(), 1e-3, false);
      const Arg y = Out(Affine(n.values, gamma), {.ulps = 8});
      Check(API(AddRmsNorm), {a, b, gamma, 1e-3, y, Out(n.rstd, {.ulps = 4}), Out(sum, {.ulps = 1})});
      if (c.axes == 2) Check(API(AddRmsNorm), {a, b, gamma, 1e-3, y, nullptr, nullptr});
    }
  }
}

TEST(AddRmsNorm, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  const Array gamma({3}, ACL_FLOAT);
  Refuses(API(AddRmsNorm), {x, gamma, gamma, 0, Out(x), nullptr, nullptr}, "x2 is [3], but must be [2, 3]");
  Refuses(API(AddRmsNorm), {x, x, gamma, -1, Out(x), nullptr, nullptr}, "epsilon is -1");
  Refuses(API(AddRmsNorm), {x, x, gamma, 0, Out(x), AnyOut({2, 1}, ACL_FLOAT), nullptr}, "xOut is null",
          ACLNN_ERR_PARAM_NULLPTR);
}

TEST(LayerNorm, Values) {
  for (const aclDataType dtype : TypesOf(API(LayerNorm))) {
    for (const Case& c : kCases) {
      const Array x = Random(c.shape, dtype);
      const aclDataType side = c.axes == 2 ? dtype : ACL_FLOAT;
      const Array weight = Random(c.Row(), side);
      const Array bias = Random(c.Row(), side);
      const Normalised n = Normalise(x, c.Statistics(), 1e-3);
      Check(API(LayerNorm), {x, Ints(c.Row()), weight, bias, 1e-3, Out(Affine(n.values, weight, bias), kNormTolerance),
                             Out(Typed(n.mean, side), kNormTolerance), Out(Typed(n.rstd, side), kNormTolerance)});
      Check(API(LayerNorm),
            {x, Ints(c.Row()), nullptr, nullptr, 1e-3, Out(n.values, kNormTolerance), nullptr, nullptr});
    }
  }
}

TEST(LayerNorm, KeepsASmallVarianceBesideALargeMean) {
  const Array x = Random({2, 300}, ACL_FLOAT, {1000, 1001});
  const Normalised n = Normalise(x, {2, 1}, 0);
  // The mean itself is good only to a few times 2^-14.
  Check(API(LayerNorm), {x, Ints({300}), nullptr, nullptr, 0, Out(n.values, {.absolute = 1e-3}), nullptr,
                         Out(n.rstd, {.relative = 1e-5})});
}

TEST(LayerNorm, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(LayerNorm), {x, Ints({}), nullptr, nullptr, 0, Out(x), nullptr, nullptr}, "normalizedShape is []");
  Refuses(API(LayerNorm), {x, Ints({1, 2, 3}), nullptr, nullptr, 0, Out(x), nullptr, nullptr}, "of input [2, 3]");
  Refuses(API(LayerNorm), {x, Ints({3}), nullptr, x, 0, Out(x), nullptr, nullptr},
          "biasOptional is [2, 3], but must be [3]");
}

TEST(LayerNormBackward, Values) {
  for (const aclDataType dtype : TypesOf(API(LayerNormBackward))) {
    for (const Case& c : kCases) {
      const Array x = Random(c.shape, dtype);
      const Array gradient = Random(c.shape, dtype);
      const bool weighs = c.axes != 2;
      const Array weight = Random(c.Row(), dtype, weighs ? Domain{-2, 2} : Domain{1, 1});
      Normalised n = Normalise(x, c.Statistics(), 0.1);
      n.mean = n.mean.As(ACL_FLOAT);
      const auto gradients = NormGradients(gradient, x, n, weight);
      Check(API(LayerNormBackward),
            {gradient, x, Ints(c.Row()), n.mean, n.rstd, weighs ? Arg(weight) : nullptr, nullptr,
             Bools({1, 1.0L * weighs, 1}), Out(gradients[0], kGradientTolerance),
             weighs ? Out(gradients[1], kGradientTolerance) : nullptr, Out(gradients[2], kGradientTolerance)});
    }
  }
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(LayerNormBackward), {x, x, Ints({3}), x, x, nullptr, nullptr, Bools({1, 0, 0}), Out(x), nullptr, nullptr},
          "mean is [2, 3], but must be [2, 1]");
}

TEST(RmsNormGrad, Values) {
  for (const aclDataType dtype : TypesOf(API(RmsNormGrad))) {
    for (const Case& c : kCases) {
      const Array x = Random(c.shape, dtype);
      const Array gradient = Random(c.shape, dtype);
      const Array gamma = Random(c.Row(), dtype, {-2, 2});
      const Normalised n = Normalise(x, c.Statistics(), 0.1, false);
      const auto gradients = NormGradients(gradient, x, n, gamma, false);
      Check(API(RmsNormGrad),
            {gradient, x, n.rstd, gamma, Out(gradients[0], kGradientTolerance), Out(gradients[1], kGradientTolerance)});
    }
  }
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(RmsNormGrad), {x, x, Array({2}, ACL_FLOAT), Array({3}, ACL_FLOAT), Out(x), Out(x)},
          "dgammaOut is [2, 3], but must be [3]");
}

}  // namespace
}  // namespace harness
