#include <cstring>
#include <numeric>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/matmul/quantized.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/matmul/quantized_dot.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/matmul/dot-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// Gives restore(integers) of the low nibbles of a vector of bytes, and then of the high ones.
template <class Restore>
HWY_INLINE void LoadNibbles(const int8_t* from, const Restore& restore, F32::Raw* to) {
  const auto bytes = LoadBytes(from);
#if HWY_TARGET == HWY_AVX3
  // One vector holds all sixteen values, and the look-up heeds only the low nibble of an index.
  static constexpr int32_t kValues[] = {0, 1, 2, 3, 4, 5, 6, 7, -8, -7, -6, -5, -4, -3, -2, -1};
  const F32::Raw values = restore(hn::LoadU(hn::RebindToSigned<F32::D>(), kValues));
  to[0] = hn::TableLookupLanes(values, hn::Indices512<float>{bytes.raw});
  to[1] = hn::TableLookupLanes(values, hn::Indices512<float>{hn::ShiftRight<4>(bytes).raw});
#else
  to[0] = restore(hn::ShiftRight<28>(hn::ShiftLeft<28>(bytes)));
  to[1] = restore(hn::ShiftRight<4>(bytes));
#endif
}

template <DType kType, bool kShifted>
struct QuantizedColumns {
  static constexpr int kVectors = 2;
  static constexpr bool kHasTail = false;
  static constexpr uint64_t kPerByte = 8 / BitsOf(kType);

  const int8_t* data;
  int64_t stride;
  int64_t ahead;
  const WindowScales& window;

  HWY_INLINE void Load(int64_t col, uint64_t at, F32::Raw* to, WholeAccess<F32> /*access*/) const {
    const F32::D floats;
    const int8_t* from = data + col * stride + at / kPerByte;
    __builtin_prefetch(from + ahead);
    const int64_t group = col * window.groups + window.group_of_step[at / Packer::kRowUnit];
    const auto restore = [&](auto integers) HWY_ATTR {
      const F32::Raw weights = hn::ConvertTo(floats, integers);
      const F32::Raw scale = hn::Set(floats, window.scales[group]);
      return kShifted ? hn::MulAdd(weights, scale, hn::Set(floats, window.shifts[group])) : hn::Mul(weights, scale);
    };
    if constexpr (kType == DT_INT8) {
      to[0] = restore(LoadBytes(from));
      to[1] = restore(LoadBytes(from + F32::kLanes));
    } else {
      LoadNibbles(from, restore, to);
    }
  }
};

template <DType kType, bool kShifted>
void DotQuantized(FloatRows a, int64_t rows, const Tile& b, const WindowScales& scales, int64_t depth, int64_t cols,
                  FloatRows sums, bool adds) {
  using Columns = QuantizedColumns<kType, kShifted>;
  const int64_t stride = b.col_stride * BitsOf(kType) / 8;
  const Columns columns = {reinterpret_cast<const int8_t*>(b.data), stride,
                           stride * ColumnsAhead(depth / Columns::kPerByte), scales};
  DotAllRows(a, rows, columns, depth, cols, sums, adds);
}

QuantizedDot ChooseDot(DType dtype, bool shifted) {
  if (dtype == DT_INT8) return shifted ? DotQuantized<DT_INT8, true> : DotQuantized<DT_INT8, false>;
  return shifted ? DotQuantized<DT_INT4, true> : DotQuantized<DT_INT4, false>;
}

constexpr int kSweepVectors = 4;
constexpr int64_t kSweepBytes = kSweepVectors * F32::kLanes;

// One row times kSweepBytes of each row of weights, unscaled.
template <int kPerByte>
HWY_INLINE void SumIntegers(const float* a, const int8_t* b, int64_t pitch, int64_t depth, float* totals) {
  constexpr int64_t kBytesAhead = 128;
  const auto to_floats = [](auto integers) HWY_ATTR { return hn::ConvertTo(F32::D(), integers); };
  F32::Raw running[kSweepVectors * kPerByte];
#pragma GCC unroll 8
  for (auto& sum : running) sum = hn::Zero(F32::D());
  for (int64_t step = 0; step < depth; ++step, b += pitch) {
    __builtin_prefetch(b + kBytesAhead, 0, 2);
    F32::Raw weights[kSweepVectors * kPerByte];
#pragma GCC unroll 4
    for (int v = 0; v < kSweepVectors; ++v) {
      if constexpr (kPerByte == 1) {
        weights[v] = to_floats(LoadBytes(b + v * F32::kLanes));
      } else {
        LoadNibbles(b + v * F32::kLanes, to_floats, weights + 2 * v);
      }
    }
#pragma GCC unroll 8
    for (int v = 0; v < kSweepVectors * kPerByte; ++v)
      running[v] = hn::MulAdd(F32(a[step]).raw, weights[v], running[v]);
  }
#pragma GCC unroll 4
  for (int v = 0; v < kSweepVectors; ++v) {
    if constexpr (kPerByte == 1) {
      F32(running[v]).Store(totals + v * F32::kLanes);
    } else {
      hn::StoreInterleaved2(running[2 * v], running[2 * v + 1], F32::D(), totals + 2 * v * F32::kLanes);
    }
  }
}

template <int kPerByte>
void SweepRowsOf(FloatRows a, int64_t rows, const Tile& b, const WindowScales& window, int64_t depth, int64_t cols,
                 FloatRows sums) {
  constexpr int64_t kCols = kSweepBytes * kPerByte;
  for (int64_t row = 0; row < rows; ++row) {
    const F32 row_total = window.shifts != nullptr ? std::accumulate(a[row], a[row] + depth, 0.0F) : 0;
    for (int64_t col = 0; col < cols; col += kCols) {
      const int64_t width = std::min(kCols, cols - col);
      const auto* bytes = reinterpret_cast<const int8_t*>(b.data) + col / kPerByte;
      int64_t pitch = b.row_stride / kPerByte;
      int8_t edge[Packer::kRowUnit][kSweepBytes];
      if (width < kCols) {
        std::memset(edge, 0, sizeof edge);
        for (int64_t step = 0; step < depth; ++step) std::memcpy(edge[step], bytes + step * pitch, width / kPerByte);
        bytes = edge[0];
        pitch = kSweepBytes;
      }
      alignas(64) float totals[kCols];
      SumIntegers<kPerByte>(a[row], bytes, pitch, depth, totals);
      float* line = sums[row] + col;
      ForEachVector<F32>(width, [&](int64_t at, auto access) HWY_ATTR {
        F32 sum = Fma(access.Load(totals + at), access.Load(window.scales + col + at), access.Load(line + at));
        if (window.shifts != nullptr) sum = Fma(row_total, access.Load(window.shifts + col + at), sum);
        access.Store(sum, line + at);
      });
    }
  }
}

auto ChooseSweep(DType dtype) { return dtype == DT_INT8 ? SweepRowsOf<1> : SweepRowsOf<2>; }

void Split(FloatRows from, int64_t rows, int64_t depth, FloatRows to) {
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t at = 0; at < depth; at += 2 * F32::kLanes) {
      F32::Raw even;
      F32::Raw odd;
      hn::LoadInterleaved2(F32::D(), from[row] + at, even, odd);
      F32(even).Store(to[row] + at);
      F32(odd).Store(to[row] + at + F32::kLanes);
    }
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

QuantizedDot ChooseQuantizedDot(DType dtype, bool shifted) { return FOOTHILL_DISPATCH(ChooseDot)(dtype, shifted); }

void SweepQuantizedRows(FloatRows a, int64_t rows, const Tile& b, const WindowScales& scales, int64_t depth,
                        int64_t cols, FloatRows sums) {
  FOOTHILL_DISPATCH(ChooseSweep)(b.dtype)(a, rows, b, scales, depth, cols, sums);
}

void SplitEvenAndOdd(FloatRows from, int64_t rows, int64_t depth, FloatRows to) {
  FOOTHILL_DISPATCH(Split)(from, rows, depth, to);
}

}  // namespace foothill::kernels
#endif
