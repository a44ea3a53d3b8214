#pragma once

#include "kernels/kernel.h"

namespace foothill::kernels {

struct SortOrder {
  bool descending;
  bool nan_first;  // otherwise NaN is the largest value
};

struct SortParams {
  DType lane;
  SortOrder order;
};

// Sorts the last axis of one input, stably. The outputs are the values and their
// positions; either may be absent. If their rows are shorter than the input's, they get the first entries, so this is
// also the kernel of top-k and argmax.
extern const Kernel kSort;

}  // namespace foothill::kernels
