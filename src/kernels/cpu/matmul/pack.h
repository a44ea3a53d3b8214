#pragma once

#include <cstdint>

#include "kernels/cpu/convert.h"
#include "kernels/cpu/matmul/product.h"

namespace foothill::kernels {

// The dtypes that the vector loops read without a Converter.
inline constexpr TypeSet kVectorFloats = {DT_FLOAT, DT_FLOAT16, DT_BF16};

// A block of the right operand, cut into panels of `width` columns that each lie in one piece.
struct Panels {
  float* data;
  int64_t width;
  int64_t depth;

  FloatRows operator[](int64_t panel) const { return {data + panel * width * depth, width}; }
};

// Widens a tile of kVectorFloats whose column stride is 1. Zeros fill up the last vector of a row.
void PackRows(const Tile& from, int64_t rows, int64_t cols, const Panels& to);

// Transfer into floats, quicker for the short runs of an image, where neighbours are one or two elements apart.
void WidenRuns(const Converter& widen, const Tile& from, int64_t rows, int64_t cols, FloatRows to);

// Puts each two rows of a BF16 tile into one row of pairs. Zeros complete the last pair and the last vector.
void PackPairs(const Tile& from, int64_t rows, int64_t cols, const Panels& to);
void PackPairs(const Packer& packer, const Tile& b, const Window& window, const Panels& to);

}  // namespace foothill::kernels
