#pragma once

#include <cstdint>

#include "kernels/cpu/matmul/product.h"

namespace foothill::kernels {

// Sets or adds to `sums` the product of a few rows and a FLOAT, FLOAT16 or BF16 tile, one of whose strides is 1.
// The tile is read in the order in which it lies.
void DotFloats(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums, bool adds);

// The same for a b whose columns are short and lie along the depth. It prefetches the same window of `next` meanwhile.
void DotColumns(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums,
                const Tile& next);

}  // namespace foothill::kernels
