#pragma once

#include <cstdint>

#include "kernels/cpu/convert.h"
#include "kernels/view.h"

namespace foothill::kernels {

// Moves a rows-by-cols block between two tiles of any strides, converting on the way. It is how kernels take arbitrary
// dtypes and layouts: they transfer a block into a dense buffer, compute there, and transfer the result out.
// `convert` must be the converter from the one tile's dtype to the other's.
void Transfer(const Converter& convert, Tile from, Tile to, int64_t rows, int64_t cols);

// Whether the block's elements are adjacent, row after row, so that a kernel can work on the memory itself.
inline bool IsAdjacent(const Tile& tile, int64_t rows, int64_t cols) {
  return (tile.col_stride == 1 || cols == 1) && (rows == 1 || tile.row_stride == cols);
}

// Below this length, calling a routine for each row costs more than gathering the rows first.
inline constexpr int64_t kShortestRun = 32;

// Whether vector routines should work on the block where it lies.
inline bool HasRuns(const Tile& tile, int64_t rows, int64_t cols) {
  return BitsOf(tile.dtype) != 4 && (IsAdjacent(tile, rows, cols) || (tile.col_stride == 1 && cols >= kShortestRun));
}

// Copies past the caches, which spares the read of the target. Call EndStreaming before another thread may look.
void StreamBytes(const void* from, void* to, int64_t bytes);
void EndStreaming();

}  // namespace foothill::kernels
