#pragma once

#include <algorithm>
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
  // Only for the indirect kernels, which find an element of a at a.data[row_offsets[row] + step_offsets[step]].
  // The stride of a is then 0.
  const int64_t* row_offsets;
  const int64_t* step_offsets;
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
  ByVectors indirect;
  // These widen a full panel as they read it.
  ByRows float16s;
  ByRows bfloat16s;
};

// How many of the rows that are left a kernel should take. Two middling strips keep the multipliers busier than a full
// one and a thin one.
inline int64_t StripHeight(int64_t left) {
  return left <= MicroKernels::kRows ? left : std::min<int64_t>(MicroKernels::kRows, (left + 1) / 2);
}

const MicroKernels& GetMicroKernels();
bool HasPairDot();

// Runs a job on any number of rows, and a panel that is `cols` wide. It is indirect if it has offsets. A panel of
// 16-bit floats must be full.
void MultiplyByPanel(MicroJob job, int64_t rows, int64_t cols, DType panel_dtype = DT_FLOAT);

}  // namespace foothill::kernels
