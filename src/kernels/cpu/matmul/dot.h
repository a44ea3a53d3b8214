#pragma once

#include <cstdint>

#include "kernels/cpu/matmul/product.h"

namespace foothill::kernels {

// Sets or adds to `sums` the product of a few rows and a FLOAT, FLOAT16 or BF16 tile whose row stride is 1.
void DotColumns(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums, bool adds);

}  // namespace foothill::kernels
