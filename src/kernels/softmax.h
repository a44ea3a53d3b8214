#pragma once

#include "kernels/kernel.h"

namespace foothill::kernels {

struct SoftmaxParams {
  DType lane;  // FLOAT or DOUBLE
};

// Along the last axis of one input, into one output of the same shape.
extern const Kernel kSoftmax;

}  // namespace foothill::kernels
