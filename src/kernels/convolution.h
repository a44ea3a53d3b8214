#pragma once

#include <array>
#include <cstdint>

#include "kernels/kernel.h"

namespace foothill::kernels {

// How a filter slides along one axis of an image. At each position of the grid, tap t lies on the pixel
// position * stride - padding + t * dilation, which may be outside the image.
struct SlideAxis {
  int64_t pixels = 1;
  int64_t positions = 1;
  int64_t taps = 1;
  int64_t stride = 1;
  int64_t padding = 0;
  int64_t dilation = 1;
};

struct ConvolutionParams {
  std::array<SlideAxis, 3> axes;  // depth, height, width
  int64_t groups = 1;

  int64_t Pixels() const { return axes[0].pixels * axes[1].pixels * axes[2].pixels; }
  int64_t Positions() const { return axes[0].positions * axes[1].positions * axes[2].positions; }
  int64_t Taps() const { return axes[0].taps * axes[1].taps * axes[2].taps; }
};

// Inputs: images [N, C, D, H, W], filters [F, C / groups * taps] and an optional bias [F]. Output: [N, F, positions].
extern const Kernel kConvolution;

// Inputs: grids [N, C, positions], filters [C, F / groups * taps] and an optional bias [F].
// Output: FLOAT images [N, F, D, H, W].
extern const Kernel kTransposedConvolution;

// Inputs: images [N, C, D, H, W], and the gradient [N, F, positions] of their convolution. Output: the gradient of the
// filters, [F, C / groups * taps].
extern const Kernel kFilterGradient;

// Input: images [N, C, H, W]. Output: their patches [N, C * taps, positions], of the same dtype.
extern const Kernel kIm2col;

}  // namespace foothill::kernels
