#include "kernels/cpu/matmul/epilogue.h"

#include <algorithm>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/transfer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/matmul/epilogue.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// `bias` holds floats, and its column stride is 0 or 1.
void Combine(FloatRows sums, float alpha, const Tile& bias, float beta, int64_t rows, int64_t cols) {
  const bool varies = bias.col_stride != 0;
  for (int64_t row = 0; row < rows; ++row) {
    const float* terms = reinterpret_cast<const float*>(bias.data) + row * bias.row_stride;
    float* line = sums[row];
    const F32 first = terms[0];
    ForEachVector<F32>(cols, [=](int64_t at, auto access) HWY_ATTR {
      const F32 term = varies ? access.Load(terms + at) : first;
      access.Store(Fma(access.Load(line + at), F32(alpha), term * F32(beta)), line + at);
    });
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

Epilogue::Epilogue(const Product& product)
    : alpha_(product.alpha),
      beta_(product.beta),
      from_bias_(beta_ == 0 ? DT_FLOAT : product.bias.dtype, DT_FLOAT),
      to_out_(DT_FLOAT, product.out.dtype, product.overflow) {}

void Epilogue::operator()(FloatRows sums, const Matrices& matrices, const Window& window) const {
  if (beta_ != 0) {
    ScaleAndAdd(sums, matrices.bias.At(window.row, window.col), window.rows, window.cols);
  } else if (alpha_ != 1) {
    float zero = 0;
    FOOTHILL_DISPATCH(Combine)
    (sums, alpha_, {Tile::Of(&zero, DT_FLOAT, 0).data, DT_FLOAT}, 0, window.rows, window.cols);
  }
  const Tile out = matrices.out.At(window.row, window.col);
  if (to_out_.IsCopy() && out.data == sums.AsTile().data) return;
  Transfer(to_out_, sums.AsTile(), out, window.rows, window.cols);
}

void Epilogue::ScaleAndAdd(FloatRows sums, const Tile& bias, int64_t rows, int64_t cols) const {
  const auto combine = FOOTHILL_DISPATCH(Combine);
  if (bias.dtype == DT_FLOAT && (bias.col_stride == 0 || bias.col_stride == 1)) {
    return combine(sums, alpha_, bias, beta_, rows, cols);
  }
  constexpr int64_t kChunkRows = 16;
  constexpr int64_t kChunkCols = 256;
  alignas(64) float terms[kChunkRows * kChunkCols];
  const bool same_rows = bias.row_stride == 0;
  const bool same_cols = bias.col_stride == 0;
  for (int64_t col = 0; col < cols; col += kChunkCols) {
    const int64_t width = std::min(kChunkCols, cols - col);
    for (int64_t row = 0, height = 0; row < rows; row += height) {
      height = same_rows ? rows : std::min(kChunkRows, rows - row);
      Tile chunk = Tile::Of(terms, DT_FLOAT, same_cols ? 1 : width);
      Transfer(from_bias_, bias.At(row, col), chunk, same_rows ? 1 : height, same_cols ? 1 : width);
      if (same_rows) chunk.row_stride = 0;
      if (same_cols) chunk.col_stride = 0;
      combine(sums.At(row, col), alpha_, chunk, beta_, height, width);
    }
  }
}

}  // namespace foothill::kernels
#endif
