#pragma once

#include "kernels/kernel.h"

namespace foothill::kernels {

struct ScanParams {
  DType lane;
};

// The running sums along the last axis of one input, into one output of the same shape.
extern const Kernel kCumsum;

}  // namespace foothill::kernels
