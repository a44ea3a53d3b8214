#include "aclnnop/aclnn_batch_norm.h"
#include "aclnnop/aclnn_batch_norm_backward.h"
#include "reference.h"

namespace harness {
namespace {

constexpr Real kEpsilon = 0.125;

void CheckBothWays(const Dims& shape, aclDataType dtype, bool training, bool affine, aclFormat format = ACL_FORMAT_ND) {
  const size_t axis = format == ACL_FORMAT_NHWC ? 3 : 1;
  Dims spread(shape.size(), 1);
  spread[axis] = shape[axis];
  const auto flat = [&](const Array& each) { return each.Reshaped({shape[axis]}); };
  const Array x = Random(shape, dtype);
  const Array weight = Random(spread, ACL_FLOAT, affine ? Domain{-2, 2} : Domain{1, 1});
  const Array bias = Random(spread, ACL_FLOAT, affine ? Domain{-2, 2} : Domain{0, 0});
  const Array running_mean = Random(spread, ACL_FLOAT, {-1, 1});
  const Array running_variance = Random(spread, ACL_FLOAT, {1, 2});
  Normalised n = Normalise(x, spread, kEpsilon);
  if (!training) {
    n.mean = running_mean;
    n.rstd = Generate(spread, ACL_FLOAT, [&](const Dims& i) { return 1 / std::sqrt(running_variance(i) + kEpsilon); });
    n.values = Generate(shape, dtype, [&](const Dims& i) { return (x(i) - n.mean(i)) * n.rstd(i); });
  }
  const auto running = [&](const Array& before, const Array& batch, Real factor) {
    const Array after =
        Generate(spread, ACL_FLOAT, [&](const Dims& i) { return 0.75 * before(i) + 0.25 * factor * batch(i); });
    return training ? InOut(flat(before), flat(after), kNormTolerance) : flat(before);
  };
  const auto given = [&](const Array& each) { return affine ? Arg(flat(each)) : nullptr; };
  const auto saved = [&](const Array& each) { return training ? Out(flat(each), kNormTolerance) : nullptr; };
  const Array& saved_spread = CurrentChip() == Chip::k950 ? n.rstd : n.variance;
  const Real count = static_cast<Real>(x.size()) / shape[axis];
  Check(API(BatchNorm),
        {Arg(x).Labelled(format), given(weight), given(bias), running(running_mean, n.mean, 1),
         running(running_variance, n.variance, count / (count - 1)), training, 0.25, kEpsilon,
         Out(Affine(n.values, weight, bias), kNormTolerance).Labelled(format), saved(n.mean), saved(saved_spread)});

  const Array gradient = Random(shape, dtype);
  const auto gradients = NormGradients(gradient, x, n, weight, true, !training);
  Check(API(BatchNormBackward),
        {Arg(gradient).Labelled(format), Arg(x).Labelled(format), given(weight), flat(running_mean),
         flat(running_variance), flat(n.mean), flat(saved_spread), training, kEpsilon, Bools({1, 1, 1}),
         Out(gradients[0], kGradientTolerance).Labelled(format), Out(flat(gradients[1]), kGradientTolerance),
         Out(flat(gradients[2]), kGradientTolerance)});
}

TEST(BatchNorm, ValuesAndGradients) {
  for (const bool training : {true, false}) {
    for (const aclDataType dtype : TypesOf(API(BatchNorm))) {
      for (const Dims& shape : {Dims{2, 3, 5, 7}, Dims{9, 20}, Dims{1, 2, 40}, Dims{2, 1, 2, 1, 2, 2, 1, 2}})
        CheckBothWays(shape, dtype, training, shape.size() != 3);
    }
    CheckBothWays({2, 3, 4, 5}, ACL_FLOAT, training, true, ACL_FORMAT_NHWC);
  }
}

TEST(BatchNorm, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  const Array two({2}, ACL_FLOAT);
  Refuses(API(BatchNorm), {x, two, nullptr, nullptr, nullptr, false, 0, 1, Out(x), nullptr, nullptr},
          "weight is [2], but must be [3]");
  Refuses(API(BatchNorm), {x, nullptr, nullptr, nullptr, nullptr, true, 0, 1, Out(x), nullptr, nullptr},
          "saveMean is null", ACLNN_ERR_PARAM_NULLPTR);
  Refuses(API(BatchNormBackward),
          {two, x, nullptr, nullptr, nullptr, nullptr, nullptr, false, 1, Bools({1, 0, 0}), Out(x), nullptr, nullptr},
          "gradOut [2] must have the shape of input [2, 3]");
}

}  // namespace
}  // namespace harness
