#include "kernels/cpu/matmul/dot.h"

#include "kernels/cpu/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/matmul/dot.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/matmul/dot-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

template <DType kType>
struct FloatColumns {
  static constexpr int kVectors = 1;
  static constexpr bool kHasTail = true;

  const StoredFloat<kType>* data;
  int64_t stride;
  int64_t ahead;

  template <class Access>
  HWY_INLINE void Load(int64_t col, int64_t at, F32::Raw* to, Access access) const {
    const StoredFloat<kType>* from = data + col * stride + at;
    __builtin_prefetch(from + ahead);
    to[0] = LoadAsFloats<kType>(from, access).raw;
  }
};

template <DType kType>
void DotColumnsOf(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums, bool adds) {
  const auto* data = reinterpret_cast<const StoredFloat<kType>*>(b.data);
  const int64_t ahead = b.col_stride * ColumnsAhead(depth * sizeof *data);
  for (int64_t col = 0; col < cols; col += F32::kLanes) {
    const FloatColumns<kType> columns = {data + col * b.col_stride, b.col_stride, ahead};
    DotAllRows(a, rows, columns, depth, std::min(F32::kLanes, cols - col), sums.At(0, col), adds);
  }
}

template <DType kType>
struct PrefetchingColumns : FloatColumns<kType> {
  const StoredFloat<kType>* next;
  int64_t next_stride;

  template <class Access>
  HWY_INLINE void Load(int64_t col, int64_t at, F32::Raw* to, Access access) const {
    __builtin_prefetch(next + col * next_stride + at, 0, 2);
    FloatColumns<kType>::Load(col, at, to, access);
  }
};

template <DType kType>
void DotShortColumns(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums,
                     const Tile& next) {
  const auto* data = reinterpret_cast<const StoredFloat<kType>*>(b.data);
  const auto* next_data = reinterpret_cast<const StoredFloat<kType>*>(next.data);
  const int64_t ahead = b.col_stride * F32::kLanes;
  for (int64_t col = 0; col < cols; col += F32::kLanes) {
    const PrefetchingColumns<kType> columns = {
        {data + col * b.col_stride, b.col_stride, ahead}, next_data + col * next.col_stride, next.col_stride};
    DotAllRows(a, rows, columns, depth, std::min(F32::kLanes, cols - col), sums.At(0, col), false);
  }
}

auto ChooseShortDot(DType dtype) {
  return dtype == DT_FLOAT     ? DotShortColumns<DT_FLOAT>
         : dtype == DT_FLOAT16 ? DotShortColumns<DT_FLOAT16>
                               : DotShortColumns<DT_BF16>;
}

// Each row of a wide b is a stream from memory, and the hardware follows only a few.
constexpr int64_t kSlabRows = 8;

template <DType kType, int kRows>
HWY_INLINE void SweepRows(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums,
                          bool adds) {
  const auto* data = reinterpret_cast<const StoredFloat<kType>*>(b.data);
  const int64_t stride = b.row_stride;
  int64_t first = 0;
  for (; first + kRows <= rows; first += kRows) {
    ForEachVector<F32>(cols, [=](int64_t col, auto access) HWY_ATTR {
      F32::Raw running[kRows];
#pragma GCC unroll 4
      for (int row = 0; row < kRows; ++row) running[row] = (adds ? access.Load(sums[first + row] + col) : F32(0)).raw;
      for (int64_t step = 0; step < depth; ++step) {
        __builtin_prefetch(data + (step + kSlabRows) * stride + col, 0, 2);
        const F32 line = LoadAsFloats<kType>(data + step * stride + col, access);
#pragma GCC unroll 4
        for (int row = 0; row < kRows; ++row) running[row] = Fma(F32(a[first + row][step]), line, running[row]).raw;
      }
#pragma GCC unroll 4
      for (int row = 0; row < kRows; ++row) access.Store(F32(running[row]), sums[first + row] + col);
    });
  }
  if constexpr (kRows > 1) {
    if (first < rows)
      SweepRows<kType, kRows / 2>(a.At(first, 0), rows - first, b, depth, cols, sums.At(first, 0), adds);
  }
}

template <DType kType>
void DotRowsOf(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums, bool adds) {
  const int64_t slab = cols > F32::kLanes ? kSlabRows : depth;
  for (int64_t done = 0; done < depth; done += slab) {
    SweepRows<kType, 4>(a.At(0, done), rows, b.At(done, 0), std::min(slab, depth - done), cols, sums, adds || done > 0);
  }
}

auto ChooseDot(const Tile& b) {
  const bool by_columns = b.row_stride == 1;
  if (b.dtype == DT_FLOAT) return by_columns ? DotColumnsOf<DT_FLOAT> : DotRowsOf<DT_FLOAT>;
  if (b.dtype == DT_FLOAT16) return by_columns ? DotColumnsOf<DT_FLOAT16> : DotRowsOf<DT_FLOAT16>;
  return by_columns ? DotColumnsOf<DT_BF16> : DotRowsOf<DT_BF16>;
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

void DotFloats(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums, bool adds) {
  FOOTHILL_DISPATCH(ChooseDot)(b)(a, rows, b, depth, cols, sums, adds);
}

void DotColumns(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums,
                const Tile& next) {
  FOOTHILL_DISPATCH(ChooseShortDot)(b.dtype)(a, rows, b, depth, cols, sums, next);
}

}  // namespace foothill::kernels
#endif
