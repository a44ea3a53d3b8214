#pragma once

#include "kernels/kernel.h"

namespace foothill::kernels {

struct TriangleParams {
  bool upper;
  int64_t diagonal;  // the last one that is kept; 0 is the main diagonal, and those above it count up
};

// Copies one triangle of the matrices in one input's last two axes, and clears the other.
extern const Kernel kTriangle;

}  // namespace foothill::kernels
