#pragma once

#include <array>
#include <cstdint>

#include "kernels/convolution.h"

// Images are [N, C, H, W], and their grids of windows [N, C, positions down, positions across].
namespace foothill::kernels {

struct PoolAxis : SlideAxis {
  int64_t padding_after = 0;
  // Then only `pixels` and `positions` count, and the windows share out the pixels as evenly as they can.
  bool is_adaptive = false;
};

struct PoolParams {
  std::array<PoolAxis, 2> axes;  // height, width
  DType lane = DT_FLOAT;         // INT64 for the maxima of integers
  // A maximum's place is the number of its tap, rather than that of its pixel in the flattened plane.
  bool places_are_taps = false;
  // A mean divides by this, or if it is 0 by the size of the window.
  int64_t divisor = 0;
  bool counts_padding = false;
};

// Input: images. Outputs: the maxima, and optionally their places. Of equal elements the first counts, of NaNs the
// last.
extern const Kernel kMaxPool;

// Inputs: the gradient of the maxima and their places, both with flattened grids. Output: flattened images.
extern const Kernel kMaxPoolBackward;

// From images to the windows' means, and from the gradient of those to the gradient of the images.
extern const Kernel kAveragePool;
extern const Kernel kAveragePoolBackward;

// Resizes images to the output's height and width. Both have one dtype.
extern const Kernel kResizeNearest;

}  // namespace foothill::kernels
