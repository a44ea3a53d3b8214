#include "kernels/cpu/matmul/quantized.h"

#include <algorithm>
#include <cstring>

#include "base/integers.h"
#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/matmul/micro_kernels.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/matmul/quantized.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/matmul/load-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// Gives each INT4 a byte of its own, in rows that start on whole bytes.
void UnpackNibbles(const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  const auto unpack = [](const int8_t* __restrict pairs, int8_t* __restrict bytes, int64_t count) HWY_ATTR {
    for (int64_t i = 0; i < count; ++i) {
      bytes[2 * i] = static_cast<int8_t>(pairs[i] * 16) >> 4;
      bytes[2 * i + 1] = pairs[i] >> 4;
    }
  };
  for (int64_t row = 0; row < rows; ++row) {
    unpack(reinterpret_cast<const int8_t*>(from.data) + row * from.row_stride / 2,
           reinterpret_cast<int8_t*>(to.data) + row * to.row_stride, cols / 2);
  }
}

// Writes rows of weight * scale + shift. The weights are `bytes`, or if that is null, what the rows held before. Bytes
// and scales come in rows of kMostCols.
void Restore(const int8_t* bytes, const WindowScales& window, int64_t rows, int64_t cols, FloatRows to) {
  for (int64_t first = 0; first < rows; first += Packer::kRowUnit) {
    const int64_t group = window.group_of_step[first / Packer::kRowUnit] * Packer::kMostCols;
    const int64_t last = std::min(rows, first + Packer::kRowUnit);
    for (int64_t col = 0; col < cols; col += F32::kLanes) {
      const int64_t count = std::min(F32::kLanes, cols - col);
      const F32 scale = F32::Load(window.scales + group + col, count);
      const F32 shift = window.shifts != nullptr ? F32::Load(window.shifts + group + col, count) : 0;
#pragma GCC unroll 4
      for (int64_t row = first; row < last; ++row) {
        const F32 weights = bytes != nullptr ? hn::ConvertTo(F32::D(), LoadBytes(bytes + row * Packer::kMostCols + col))
                                             : F32::Load(to[row] + col);
        Fma(weights, scale, shift).Store(to[row] + col);
      }
    }
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

constexpr int64_t kMostSweepRows = 8;
constexpr int64_t kChunkRows = 8 * Packer::kRowUnit;
constexpr int64_t kChunkElements = kChunkRows * Packer::kMostCols;

bool HasWholeBytes(const Tile& tile, int64_t cols) {
  return tile.col_stride == 1 && tile.nibble == 0 && tile.row_stride % 2 == 0 && cols % 2 == 0;
}

void ReadBytes(const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  if (from.dtype == DT_INT8) return Transfer(Converter(), from, to, rows, cols);
  if (HasWholeBytes(from, cols)) return FOOTHILL_DISPATCH(UnpackNibbles)(from, to, rows, cols);
  if (!HasWholeBytes(from.Transposed(), rows)) return Transfer(Converter(DT_INT4, DT_INT8), from, to, rows, cols);
  alignas(64) int8_t columns[kChunkElements];
  const Tile buffer = Tile::Of(columns, DT_INT8, kChunkRows);
  FOOTHILL_DISPATCH(UnpackNibbles)(from.Transposed(), buffer, cols, rows);
  Transfer(Converter(), buffer.Transposed(), to, rows, cols);
}

}  // namespace

QuantizedPacker::QuantizedPacker(const Product& product, const StripLayout& strips, const View& scales,
                                 const View* offsets, int64_t group)
    : strips_(strips),
      widen_(strips, product.b.dtype),
      scales_(MatrixOf(scales)),
      offsets_(offsets != nullptr ? MatrixOf(*offsets) : scales_),
      from_scales_(scales_.dtype, DT_FLOAT),
      from_offsets_(offsets_.dtype, DT_FLOAT),
      group_(group != 0 ? group : RoundUp(product.k + 1, kRowUnit)),
      has_offsets_(offsets != nullptr) {
  const Tile& b = product.b;
  const auto has_byte_rows = [&](const Tile& tile, int64_t cols) {
    return strips.IsPlain() &&
           (b.dtype == DT_INT8 ? tile.col_stride == 1 : b.dtype == DT_INT4 && HasWholeBytes(tile, cols));
  };
  if (has_byte_rows(b, product.n) && product.n > 1) {
    if (product.m <= kMostSweepRows) reading_ = Reading::kByRows;
  } else if (has_byte_rows(b.Transposed(), product.k) && product.k % kRowUnit == 0) {
    reading_ = Reading::kByColumns;
  }
}

WindowScales QuantizedPacker::GroupsOf(const Window& window, float* scales, float* shifts) const {
  WindowScales groups = {scales, has_offsets_ ? shifts : nullptr, 1};
  int64_t within = window.row % group_;
  for (int64_t step = 0; step * kRowUnit < window.rows; ++step, within += kRowUnit) {
    if (within == group_) {
      within = 0;
      ++groups.groups;
    }
    groups.group_of_step[step] = groups.groups - 1;
  }
  return groups;
}

void QuantizedPacker::ReadScales(const Window& window, const WindowScales& groups, const Tile& to) const {
  // Transfer is fastest along the rows of its target.
  const bool by_columns = to.col_stride != 1;
  const int64_t lines = by_columns ? window.cols : groups.groups;
  const int64_t length = by_columns ? groups.groups : window.cols;
  const Tile scales = by_columns ? to.Transposed() : to;
  const auto read = [&](const Converter& convert, const Tile& all, const Tile& target) {
    const Tile from = all.At(window.row / group_, window.col);
    Transfer(convert, by_columns ? from.Transposed() : from, target, lines, length);
  };
  read(from_scales_, scales_, scales);
  if (!has_offsets_) return;
  const Tile shifts = scales.Shifted(groups.shifts - groups.scales);
  read(from_offsets_, offsets_, shifts);
  for (int64_t line = 0; line < lines; ++line) {
    float* offsets = reinterpret_cast<float*>(shifts.At(line, 0).data);
    for (int64_t i = 0; i < length; ++i) offsets[i] *= groups.scales[line * scales.row_stride + i];
  }
}

void QuantizedPacker::Pack(const Tile& b, const Window& window, FloatRows to) const {
  constexpr int64_t kChunkScales = kChunkElements / kRowUnit;
  alignas(64) int8_t bytes[kChunkElements];
  alignas(64) float scales[2 * kChunkScales];
  const bool integers = b.dtype == DT_INT8 || b.dtype == DT_INT4;
  for (int64_t row = 0; row < window.rows; row += kChunkRows) {
    const Window chunk = {window.row + row, window.col, std::min(kChunkRows, window.rows - row), window.cols};
    const WindowScales groups = GroupsOf(chunk, scales, scales + kChunkScales);
    ReadScales(chunk, groups, Tile::Of(scales, DT_FLOAT, kMostCols));
    if (integers) {
      strips_.ForEachPiece(b, chunk, [&](const Tile& from, const Window& part) {
        ReadBytes(from, Tile::Of(bytes, DT_INT8, kMostCols).At(part.row, part.col), part.rows, part.cols);
      });
    } else {
      widen_.Pack(b, chunk, to.At(row, 0));
    }
    FOOTHILL_DISPATCH(Restore)(integers ? bytes : nullptr, groups, chunk.rows, chunk.cols, to.At(row, 0));
  }
}

void QuantizedPacker::DotByRows(FloatRows a, int64_t a_rows, const Tile& b, const Window& window, FloatRows sums,
                                bool adds) const {
  const Scratch scratch(2 * window.cols * sizeof(float));
  auto* scales = scratch.As<float>();
  for (int64_t line = 0; line < a_rows && !adds; ++line) ClearFloats(sums[line], window.cols);
  for (int64_t row = 0; row < window.rows; row += kRowUnit) {
    const Window slab = {window.row + row, window.col, std::min(kRowUnit, window.rows - row), window.cols};
    const WindowScales group = GroupsOf(slab, scales, scales + window.cols);
    if (row == 0 || slab.row % group_ == 0) ReadScales(slab, group, Tile::Of(scales, DT_FLOAT, window.cols));
    SweepQuantizedRows(a.At(0, row), a_rows, b.At(slab.row, slab.col), group, slab.rows, slab.cols, sums);
  }
}

void QuantizedPacker::Dot(FloatRows a, int64_t a_rows, const Tile& b, const Window& window, FloatRows sums,
                          bool adds) const {
  if (reading_ == Reading::kByRows) return DotByRows(a, a_rows, b, window, sums, adds);
  const int64_t lanes = GetMicroKernels().lanes;
  const int64_t most_scales = lanes * WindowScales::kMostSteps;
  const Scratch scratch((2 * most_scales + a_rows * window.rows) * sizeof(float));
  auto* scales = scratch.As<float>();
  if (b.dtype == DT_INT4) {
    const FloatRows split = {scales + 2 * most_scales, window.rows};
    SplitEvenAndOdd(a, a_rows, window.rows, split);
    a = split;
  }
  const QuantizedDot dot = ChooseQuantizedDot(b.dtype, has_offsets_);
  const WindowScales groups = GroupsOf(window, scales, scales + most_scales);
  for (int64_t col = 0; col < window.cols; col += lanes) {
    const Window part = {window.row, window.col + col, window.rows, std::min(lanes, window.cols - col)};
    ReadScales(part, groups, Tile::Of(scales, DT_FLOAT, groups.groups).Transposed());
    dot(a, a_rows, b.At(part.row, part.col), groups, part.rows, part.cols, sums.At(0, col), adds);
  }
}

}  // namespace foothill::kernels
#endif
