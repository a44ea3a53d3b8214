#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/integers.h"
#include "kernels/convolution.h"
#include "kernels/cpu/span.h"

namespace foothill::kernels {

// The i in [0, count) for which first + i * step lies in [0, limit).
inline Span Inside(int64_t first, int64_t step, int64_t count, int64_t limit) {
  const auto steps_to = [&](int64_t bound) {
    return bound <= first ? 0 : std::min(count, step == 1 ? bound - first : CeilDiv(bound - first, step));
  };
  return {steps_to(0), steps_to(limit)};
}

inline int64_t PixelAt(const SlideAxis& axis, int64_t position, int64_t tap) {
  return position * axis.stride - axis.padding + tap * axis.dilation;
}

// Takes the positions [first, first + count) of the flattened grid, and calls visit(done, length, offset) for each run
// of them, along the width, at which a tap is inside the image. `offset` is that of the run's first pixel.
template <class Visit>
void ForEachRun(const ConvolutionParams& params, const int64_t* image_strides, int64_t tap, int64_t first,
                int64_t count, const Visit& visit) {
  const auto& [depth, height, width] = params.axes;
  const int64_t tap_x = tap % width.taps;
  const int64_t tap_y = tap / width.taps % height.taps;
  const int64_t tap_z = tap / width.taps / height.taps;
  const Span inside = Inside(PixelAt(width, 0, tap_x), width.stride, width.positions, width.pixels);
  int64_t y = first / width.positions % height.positions;
  int64_t z = first / width.positions / height.positions;
  for (int64_t line = -(first % width.positions); line < count; line += width.positions) {
    const int64_t begin = std::max<int64_t>(line + inside.begin, 0);
    const int64_t end = std::min(line + inside.end, count);
    const int64_t pixel_y = PixelAt(height, y, tap_y);
    const int64_t pixel_z = PixelAt(depth, z, tap_z);
    if (begin < end && pixel_y >= 0 && pixel_y < height.pixels && pixel_z >= 0 && pixel_z < depth.pixels) {
      const int64_t pixel_x = PixelAt(width, begin - line, tap_x);
      visit(begin, end - begin, pixel_z * image_strides[0] + pixel_y * image_strides[1] + pixel_x * image_strides[2]);
    }
    if (++y == height.positions) {
      y = 0;
      ++z;
    }
  }
}

}  // namespace foothill::kernels
