#pragma once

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
