#pragma once

#include "kernels/kernel.h"

namespace foothill::kernels {

// FRACTAL_NZ cuts a matrix into narrow strips, which it stores one after the other.
enum class Strips : uint8_t {
  kNone,
  kOfColumns,  // b arrives as [..., strips, K, width]
  kOfRows,     // b arrives as [..., strips, N, width]
};

struct MatMulParams {
  float alpha = 1;
  float beta = 1;
  Strips strips = Strips::kNone;
  int64_t group = 0;  // how many rows of b share a row of scales: a multiple of 32, or 0 for all
};

// out = alpha * a @ b + beta * bias, summed in float32 and rounded once.
// Inputs: a [..., M, K], b [..., K, N] and an optional bias [..., M, N], all broadcast to the batch axes of the output
// [..., M, N]. With a beta of 0 the bias is not read.
// If scales [groups, N] follow, and optionally offsets of that shape, b stands for (b + offsets) * scales.
extern const Kernel kMatMul;

struct GroupParams {
  MatMulParams product;
  int64_t group;
  bool cuts_depth;  // the groups share out K, rather than M
  bool owns_a;      // a has only this group's rows
};

// One group's part of a product of matrices. Inputs: the five of kMatMul, and then the INT64 positions at which the
// groups end. The other groups' rows of the output stay as they are.
extern const Kernel kMatMulOfGroup;

struct TriangularSolveParams {
  bool upper;
  bool unit_diagonal;
};

// Solves a @ out = b, reading one triangle of a. Inputs: a [..., N, N] and b [..., N, R], broadcast to the batch axes
// of the output [..., N, R]. All three are FLOAT, DOUBLE, COMPLEX64 or COMPLEX128.
extern const Kernel kTriangularSolve;

}  // namespace foothill::kernels
