#pragma once

#include "kernels/kernel.h"

namespace foothill::kernels {

template <class T>
struct SequenceParams {
  T start;
  T step;
};

// These have no input. Element i of the one output, which has rank 1, becomes start + i * step.
extern const Kernel kRealSequence;     // computes in double
extern const Kernel kIntegerSequence;  // computes in int64_t

}  // namespace foothill::kernels
