// Few rows times columns that lie along the depth: each column is read once, straight from memory.
// Include this after hwy/foreach_target.h.

#if defined(FOOTHILL_KERNELS_CPU_MATMUL_DOT_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTHILL_KERNELS_CPU_MATMUL_DOT_INL_H_
#undef FOOTHILL_KERNELS_CPU_MATMUL_DOT_INL_H_
#else
#define FOOTHILL_KERNELS_CPU_MATMUL_DOT_INL_H_
#endif

#include <algorithm>

#include "base/integers.h"
#include "kernels/cpu/matmul/load-inl.h"
#include "kernels/cpu/matmul/product.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {

inline constexpr int kDotRows = kVectorRegisters / 8;
inline constexpr int kDotCols = std::min<int>(4, F32::kLanes);

// How far to prefetch. Hardware prefetchers lose their way among several short columns.
inline int64_t ColumnsAhead(int64_t column_bytes) { return RoundUp(CeilDiv(4096, column_bytes), kDotCols); }

// A vector whose lanes are the totals of kCount vectors.
template <int kCount = F32::kLanes, class V>
HWY_INLINE V TotalEach(const V* vectors) {
  if constexpr (kCount == 1) {
    return vectors[0];
  } else {
    const V low = TotalEach<kCount / 2>(vectors);
    const V high = TotalEach<kCount / 2>(vectors + kCount / 2);
    return hn::Add(ConcatEven(F32::D(), high, low), ConcatOdd(F32::D(), high, low));
  }
}

// At most one vector of columns. `Columns` reads kVectors vectors of a column at a time, in Load(col, at, to, access),
// and has kHasTail unless the depth is always a multiple of that.
template <int kRows, class Columns>
HWY_NOINLINE void DotRows(FloatRows a, const Columns& source, int64_t depth, int64_t cols, FloatRows sums, bool adds) {
  constexpr int64_t kStep = Columns::kVectors * F32::kLanes;
  const Columns columns = source;
  F32::Raw partials[kRows][F32::kLanes];
  int64_t first = 0;
  for (; first < cols; first += kDotCols) {
    F32::Raw running[kRows * kDotCols];
#pragma GCC unroll 16
    for (auto& sum : running) sum = hn::Zero(F32::D());
    const auto advance = [&](int64_t at, auto access) HWY_ATTR __attribute__((always_inline)) {
#pragma GCC unroll 4
      for (int col = 0; col < kDotCols; ++col) {
        F32::Raw b[Columns::kVectors];
        columns.Load(std::min(first + col, cols - 1), at, b, access);
#pragma GCC unroll 8
        for (int i = 0; i < kRows * Columns::kVectors; ++i) {
          const int row = i % kRows;
          const int v = i / kRows;
          F32::Raw& sum = running[row * kDotCols + col];
          sum = hn::MulAdd(access.Load(a[row] + at + v * F32::kLanes).raw, b[v], sum);
        }
      }
    };
    int64_t at = 0;
    for (; at + kStep <= depth; at += kStep) advance(at, WholeAccess<F32>());
    if constexpr (Columns::kHasTail && kStep > 1) {
      if (at < depth) advance(at, PartialAccess<F32>{depth - at});
    }
#pragma GCC unroll 16
    for (int i = 0; i < kRows * kDotCols; ++i) partials[i / kDotCols][first + i % kDotCols] = running[i];
  }
  for (int row = 0; row < kRows; ++row) {
    for (int64_t col = first; col < F32::kLanes; ++col) partials[row][col] = hn::Zero(F32::D());
    const F32 totals = TotalEach(partials[row]);
    ForEachVector<F32>(cols, [&](int64_t /*at*/, auto access) HWY_ATTR {
      access.Store(adds ? totals + access.Load(sums[row]) : totals, sums[row]);
    });
  }
}

template <class Columns, int kRows = kDotRows>
HWY_INLINE void DotAllRows(FloatRows a, int64_t rows, const Columns& columns, int64_t depth, int64_t cols,
                           FloatRows sums, bool adds) {
  int64_t row = 0;
  for (; row + kRows <= rows; row += kRows) DotRows<kRows>(a.At(row, 0), columns, depth, cols, sums.At(row, 0), adds);
  if constexpr (kRows > 1) {
    DotAllRows<Columns, kRows - 1>(a.At(row, 0), rows - row, columns, depth, cols, sums.At(row, 0), adds);
  }
}

}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
