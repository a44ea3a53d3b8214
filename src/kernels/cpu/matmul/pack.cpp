#include "kernels/cpu/matmul/pack.h"

#include <algorithm>

#include "base/integers.h"
#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/matmul/pack.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/matmul/load-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

constexpr int64_t kRowsAhead = 8;

// Fills one row of every panel with load(col, access).
template <class Load>
HWY_INLINE void FillRow(const Panels& panels, int64_t row, int64_t cols, const Load& load) {
  const Panels to = panels;
  for (int64_t panel = 0, first = 0; first < cols; ++panel, first += to.width) {
    float* line = to[panel][row];
    ForEachVector<F32>(std::min(to.width, cols - first),
                       [&](int64_t at, auto access) HWY_ATTR { load(first + at, access).Store(line + at); });
  }
}

template <DType kType>
void PackRowsOf(const Tile& from, int64_t rows, int64_t cols, const Panels& to) {
  const int64_t stride = from.row_stride;
  for (int64_t row = 0; row < rows; ++row) {
    const auto* line = reinterpret_cast<const StoredFloat<kType>*>(from.data) + row * stride;
    FillRow(to, row, cols, [=](int64_t col, auto access) HWY_ATTR {
      __builtin_prefetch(line + kRowsAhead * stride + col, 0, 2);
      return LoadAsFloats<kType>(line + col, access);
    });
  }
}

void PackAnyRows(const Tile& from, int64_t rows, int64_t cols, const Panels& to) {
  const auto pack = from.dtype == DT_FLOAT     ? PackRowsOf<DT_FLOAT>
                    : from.dtype == DT_FLOAT16 ? PackRowsOf<DT_FLOAT16>
                                               : PackRowsOf<DT_BF16>;
  pack(from, rows, cols, to);
}

template <DType kType>
HWY_INLINE void WidenRowsOf(const StoredFloat<kType>* from, int64_t stride, int64_t rows, int64_t cols, FloatRows to) {
  for (int64_t row = 0; row < rows; ++row) {
    ForEachVector<F32>(cols, [=](int64_t col, auto access) HWY_ATTR {
      access.Store(LoadAsFloats<kType>(from + row * stride + col, access), to[row] + col);
    });
  }
}

template <DType kType>
void WidenRunsOf(const Tile& from, int64_t rows, int64_t cols, FloatRows to) {
  const auto* data = reinterpret_cast<const StoredFloat<kType>*>(from.data);
  const int64_t stride = from.row_stride;
  const bool alternate = from.col_stride == 2;
  // Longer runs are read in the order of memory, which the hardware can prefetch.
  if (!alternate && cols > F32::kLanes) return WidenRowsOf<kType>(data, stride, rows, cols, to);
  ForEachVector<F32>(cols, [=](int64_t col, auto access) HWY_ATTR {
    if (!alternate || F32::kLanes == 1) {
      const auto* first = data + col * (alternate ? 2 : 1);
      for (int64_t row = 0; row < rows; ++row) {
        access.Store(LoadAsFloats<kType>(first + row * stride, access), to[row] + col);
      }
      return;
    }
#if HWY_TARGET != HWY_SCALAR
    const int64_t reach = 2 * (cols - col) - 1;
    const PartialAccess<F32> lower = {std::min(reach, F32::kLanes)};
    const PartialAccess<F32> upper = {std::clamp<int64_t>(reach - F32::kLanes, 0, F32::kLanes)};
    const bool whole = upper.count == F32::kLanes;
    for (int64_t row = 0; row < rows; ++row) {
      const auto* line = data + row * stride + 2 * col;
      const F32 low = whole ? LoadAsFloats<kType>(line) : LoadAsFloats<kType>(line, lower);
      const F32 high = whole ? LoadAsFloats<kType>(line + F32::kLanes) : LoadAsFloats<kType>(line + F32::kLanes, upper);
      access.Store(F32(hn::ConcatEven(F32::D(), high.raw, low.raw)), to[row] + col);
    }
#endif
  });
}

void WidenAnyRuns(const Tile& from, int64_t rows, int64_t cols, FloatRows to) {
  const auto widen = from.dtype == DT_FLOAT     ? WidenRunsOf<DT_FLOAT>
                     : from.dtype == DT_FLOAT16 ? WidenRunsOf<DT_FLOAT16>
                                                : WidenRunsOf<DT_BF16>;
  widen(from, rows, cols, to);
}

void PairRows(const Tile& from, int64_t rows, int64_t cols, const Panels& to) {
  const hn::RebindToUnsigned<F32::D> words;
  const int64_t stride = from.row_stride;
  for (int64_t row = 0; row < rows; row += 2) {
    const auto* line = reinterpret_cast<const uint16_t*>(from.data) + row * stride;
    const bool alone = row + 1 == rows;
    FillRow(to, row / 2, cols, [=](int64_t col, auto access) HWY_ATTR -> F32 {
      __builtin_prefetch(line + kRowsAhead * stride + col, 0, 2);
      __builtin_prefetch(line + (kRowsAhead + 1) * stride + col, 0, 2);
      const F32::Raw low = hn::BitCast(F32::D(), hn::PromoteTo(words, access.Load(line + col)));
      return alone ? low : hn::Or(low, LoadAsFloats<DT_BF16>(line + stride + col, access).raw);
    });
  }
}

// The floats hold BF16 values.
void PairFloats(FloatRows from, int64_t rows, FloatRows to) {
  const hn::RebindToUnsigned<F32::D> words;
  for (int64_t row = 0; row < rows; row += 2) {
    for (int64_t col = 0; col < to.stride; col += F32::kLanes) {
      const auto low = hn::ShiftRight<16>(hn::BitCast(words, F32::Load(from[row] + col).raw));
      const F32 high = row + 1 < rows ? F32::Load(from[row + 1] + col) : 0;
      F32(hn::Or(hn::BitCast(F32::D(), low), high.raw)).Store(to[row / 2] + col);
    }
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

void PackRows(const Tile& from, int64_t rows, int64_t cols, const Panels& to) {
  FOOTHILL_DISPATCH(PackAnyRows)(from, rows, cols, to);
}

void WidenRuns(const Converter& widen, const Tile& from, int64_t rows, int64_t cols, FloatRows to) {
  if (kVectorFloats.Has(from.dtype) && (from.col_stride == 1 || from.col_stride == 2)) {
    FOOTHILL_DISPATCH(WidenAnyRuns)(from, rows, cols, to);
  } else {
    Transfer(widen, from, to.AsTile(), rows, cols);
  }
}

void PackPairs(const Tile& from, int64_t rows, int64_t cols, const Panels& to) {
  if (from.col_stride == 1) return FOOTHILL_DISPATCH(PairRows)(from, rows, cols, to);
  constexpr int64_t kChunkRows = 64;
  alignas(64) uint16_t gathered[kChunkRows * Packer::kMostCols];
  const Tile buffer = Tile::Of(gathered, DT_BF16, to.width);
  for (int64_t panel = 0, col = 0; col < cols; ++panel, col += to.width) {
    const int64_t width = std::min(to.width, cols - col);
    // In a column that lies along the depth, the pairs are there already.
    const int64_t pairs = from.row_stride == 1 && from.col_stride % 2 == 0 ? rows / 2 : 0;
    if (width < to.width) ClearFloats(to[panel].data, pairs * to.width);
    Transfer(Converter(), {from.At(0, col).data, DT_FLOAT, 0, 1, from.col_stride / 2}, to[panel].AsTile(), pairs,
             width);
    for (int64_t row = 2 * pairs; row < rows; row += kChunkRows) {
      const int64_t height = std::min(kChunkRows, rows - row);
      Transfer(Converter(), from.At(row, col), buffer, height, width);
      FOOTHILL_DISPATCH(PairRows)(buffer, height, width, {to[panel][row / 2], to.width, 0});
    }
  }
}

void PackPairs(const Packer& packer, const Tile& b, const Window& window, const Panels& to) {
  constexpr int64_t kChunkRows = 6 * Packer::kRowUnit;
  const Scratch scratch(kChunkRows * to.width * sizeof(float));
  const FloatRows floats = {scratch.As<float>(), to.width};
  for (int64_t panel = 0, col = 0; col < window.cols; ++panel, col += to.width) {
    for (int64_t row = 0; row < window.rows; row += kChunkRows) {
      const Window part = {window.row + row, window.col + col, std::min(kChunkRows, window.rows - row),
                           std::min(to.width, window.cols - col)};
      packer.Pack(b, part, floats);
      FOOTHILL_DISPATCH(PairFloats)(floats, part.rows, to[panel].At(row / 2, 0));
    }
  }
}

}  // namespace foothill::kernels
#endif
