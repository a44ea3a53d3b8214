#pragma once

#include <array>
#include <cstdint>

#include "kernels/cpu/matmul/product.h"

namespace foothill::kernels {

// A few rows of a times a panel of b, a few vectors wide, with all sums in registers.
struct MicroJob {
  FloatRows a;
  const void* b;  // rows of whole vectors
  int64_t b_stride;
  FloatRows sums;
  int64_t depth;
  int64_t last_lanes;  // how many sums the last vector of a row has
  bool adds;
  // Memory to prefetch, `ahead_step` bytes further for each step of the depth.
  uintptr_t ahead;
  int64_t ahead_step;
};

struct MicroKernels {
  static constexpr int kRows = 6;
  static constexpr int kMostVectors = 4;
  using Function = void (*)(const MicroJob&);
  using ByRows = std::array<Function, kRows>;
  using ByVectors = std::array<ByRows, kMostVectors>;

  int64_t lanes;
  int64_t panel_cols;
  ByVectors floats;
  // Each 32-bit element of a and b holds two BF16 neighbours along the depth. See HasPairDot.
  ByVectors pairs;
  // These widen a full panel as they read it.
  ByRows float16s;
  ByRows bfloat16s;
};

const MicroKernels& GetMicroKernels();
bool HasPairDot();

}  // namespace foothill::kernels
