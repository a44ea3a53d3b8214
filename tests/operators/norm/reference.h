#pragma once

#include <array>

#include "harness/check.h"

namespace harness {

// Sums in float over a few hundred elements of size 4, which then cancel.
inline constexpr Tolerance kNormTolerance = {.ulps = 16, .absolute = 4e-6};

// The statistics have extent 1 along each axis that is normalised.
struct Normalised {
  Array values;
  Array mean;
  Array variance;
  Array rstd;
};

// Sums `terms` into an array of `shape`, which broadcasts to theirs.
inline Array SumInto(const Dims& shape, const Dims& terms, const std::function<Real(const Dims&)>& term) {
  Array sums(shape, ACL_FLOAT);
  ForEachIndex(terms, [&](const Dims& i) { sums(i) += term(i); });
  return sums;
}

inline Normalised Normalise(const Array& x, const Dims& statistics, Real epsilon, bool centred = true) {
  const Real count = static_cast<Real>(x.size()) / CountOf(statistics);
  Normalised n;
  n.mean = SumInto(statistics, x.shape, [&](const Dims& i) { return centred ? x(i) / count : 0; });
  n.variance = SumInto(statistics, x.shape, [&](const Dims& i) { return std::pow(x(i) - n.mean(i), 2) / count; });
  n.rstd = Generate(statistics, ACL_FLOAT, [&](const Dims& i) { return 1 / std::sqrt(n.variance(i) + epsilon); });
  n.values = Generate(x.shape, x.dtype, [&](const Dims& i) { return (x(i) - n.mean(i)) * n.rstd(i); });
  return n;
}

// The gradients of x, weight and bias, for y = (x - mean) * rstd * weight + bias.
inline std::array<Array, 3> NormGradients(const Array& gradient, const Array& x, const Normalised& n,
                                          const Array& weight, bool centred = true, bool frozen = false) {
  const Real count = static_cast<Real>(x.size()) / n.mean.size();
  const auto normal = [&](const Dims& i) { return (x(i) - n.mean(i)) * n.rstd(i); };
  const Array level =
      SumInto(n.mean.shape, x.shape, [&](const Dims& i) { return centred ? gradient(i) * weight(i) : 0; });
  const Array tilt = SumInto(n.mean.shape, x.shape, [&](const Dims& i) { return gradient(i) * weight(i) * normal(i); });
  return {Generate(x.shape, x.dtype,
                   [&](const Dims& i) {
                     return n.rstd(i) *
                            (gradient(i) * weight(i) - (frozen ? 0 : (level(i) + tilt(i) * normal(i)) / count));
                   }),
          SumInto(weight.shape, x.shape, [&](const Dims& i) { return gradient(i) * normal(i); }),
          SumInto(weight.shape, x.shape, [&](const Dims& i) { return gradient(i); })};
}

// Sums in float of up to a hundred terms of size 10.
inline constexpr Tolerance kGradientTolerance = {.ulps = 16, .absolute = 3e-5};

// Weight and bias broadcast.
inline Array Affine(const Array& x, const Array& weight, const Array& bias = Array({}, ACL_FLOAT)) {
  return Generate(x.shape, x.dtype, [&](const Dims& i) { return x(i) * weight(i) + bias(i); });
}

// The same unrounded values, to be expected in another dtype.
inline Array Typed(Array x, aclDataType dtype) {
  x.dtype = dtype;
  return x;
}

}  // namespace harness
