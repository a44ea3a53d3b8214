#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/function_ref.h"
#include "kernels/cpu/span.h"
#include "kernels/pooling.h"

// Pooling puts a vector's worth of planes side by side, so that one loop serves windows of any size and stride.
namespace foothill::kernels {

// The part of a window, along one axis, that lies inside the image.
struct PoolWindow {
  int64_t first;  // pixel
  int64_t count;
  int64_t place;  // of the first pixel, as the params count it
  float extent;   // what this axis gives to the divisor of a mean
};

std::vector<PoolWindow> WindowsAlong(const PoolParams& params, int axis);

// Some rows of the planes. Each pixel is a vector, with a lane for each plane.
struct Band {
  Span rows;
  int64_t width;
  std::byte* data;
};

// One step in the making of a band of the outputs: what a band of the input adds to it.
struct BandStep {
  Band source;
  Band target;
  std::byte* places;  // like the target's data; null without that output
  bool is_first;
  bool is_last;
};

// The driver, which owns strides, conversions and threads. A vector has `lanes` elements of `lane`. `source_rows` gives
// the rows of the input on which some rows of the output depend.
void ForEachBand(const Call& call, DType lane, int64_t lanes, FunctionRef<Span(Span)> source_rows,
                 FunctionRef<void(const BandStep&)> body);

}  // namespace foothill::kernels
