#pragma once

#include <cstdint>

#include "kernels/kernel.h"

// Norms over the rows of x, computed in FLOAT. A row is the last axis, or the last two if x has one more axis than its
// statistics, which are [..., 1].
namespace foothill::kernels {

struct NormParams {
  double epsilon = 0;
  bool centred = true;     // whether the mean is subtracted
  int64_t run = 1;         // how many neighbours in a row share one weight and one bias
  bool is_frozen = false;  // the mean is taken to be 0, and rstd 1
};

// y = (x - mean) * rstd * weight + bias, where rstd = 1 / sqrt(variance + epsilon).
// Inputs: x, and optionally an addend to it, weight and bias.
// Outputs: x plus the addend, y, mean, variance and rstd; all but y are optional. They are never read.
extern const Kernel kNorm;

struct NormBackwardParams {
  bool weighs_rows = false;  // the weight has one element for each row, as in a batch norm, rather than for each column
  bool is_frozen = false;    // the statistics did not come from x
};

// Inputs: the gradient of y, x, an optional mean, rstd, and an optional weight. Outputs, all optional: the gradients
// of x, of the weight and of the bias. The last two have the shape of the statistics if the rows are weighed, and
// otherwise that of one row.
extern const Kernel kNormBackward;

}  // namespace foothill::kernels
