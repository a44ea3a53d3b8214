#pragma once

#include "harness/check.h"

namespace harness {

// The cubeMathType that every chip accepts.
inline constexpr int kAllowDownPrecision = 1;

// Multiples of 1/16 up to 1. Thousands of their products add up in FLOAT without rounding, in any order, so a result
// must be the exact one, rounded once.
Array Sixteenths(const Dims& shape, aclDataType dtype);
inline constexpr Tolerance kExact = {};

// With the rules of PyTorch's matmul for vectors and batch axes.
Array Product(const Array& a, const Array& b, aclDataType dtype);

// A tensor of this logical value, stored in FRACTAL_NZ. If `transposed`, the tiles are those of its transpose.
Arg InFractalNz(const Array& matrices, bool transposed);

Array Transposed(const Array& matrices);

// The FLOAT8_E4M3FN codes of integers from -4 to 4.
Array AsFloat8(const Array& integers);

}  // namespace harness
