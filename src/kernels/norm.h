#pragma once

#include <cstdint>

#include "kernels/kernel.h"

// Norms over the rows of x, computed in FLOAT. A row is the last axis, or the last two if x has one more axis than its
// statistics, which are [..., 1].
namespace foothill::kernels {

struct NormParams {
  double epsilon = 0;
  bool centred = true;  // whether the mean is subtracted
  int64_t run = 1;      // how many neighbours in a row share one weight and one bias
};

// y = (x - mean) * rstd * weight + bias, where rstd = 1 / sqrt(variance + epsilon).
// Inputs: x, and optionally an addend to it, weight and bias.
// Outputs: x plus the addend, y, mean, variance and rstd; all but y are optional. They are never read.
extern const Kernel kNorm;

}  // namespace foothill::kernels
