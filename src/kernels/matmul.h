#pragma once

#include "kernels/kernel.h"

namespace foothill::kernels {

struct MatMulParams {
  float alpha = 1;
  float beta = 1;
};

// out = alpha * a @ b + beta * bias, summed in float32 and rounded once.
// Inputs: a [..., M, K], b [..., K, N] and an optional bias [..., M, N], all broadcast to the batch axes of the output
// [..., M, N]. With a beta of 0 the bias is not read.
extern const Kernel kMatMul;

}  // namespace foothill::kernels
