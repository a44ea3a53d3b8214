#include "kernels/cpu/transfer.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/transfer.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

using ByteTag = hn::ScalableTag<uint8_t>;
constexpr int64_t kVectorBytes = hn::MaxLanes(ByteTag());

HWY_INLINE void CopyRun(const std::byte* from, std::byte* to, int64_t bytes) {
  // The C library's call costs more than a short row takes.
  if (kVectorBytes < 16 || bytes > 1024 || (bytes < kVectorBytes && HWY_TARGET != HWY_AVX3)) {
    std::memcpy(to, from, bytes);
    return;
  }
  const auto* source = reinterpret_cast<const uint8_t*>(from);
  auto* target = reinterpret_cast<uint8_t*>(to);
  if (bytes < kVectorBytes) return StoreFirst(LoadFirst(ByteTag(), source, bytes), ByteTag(), target, bytes);
  const int64_t last = bytes - kVectorBytes;
  for (int64_t at = 0; at < last; at += kVectorBytes)
    hn::StoreU(hn::LoadU(ByteTag(), source + at), ByteTag(), target + at);
  hn::StoreU(hn::LoadU(ByteTag(), source + last), ByteTag(), target + last);
}

template <class T>
HWY_INLINE void CopyEach(const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  constexpr int64_t kSize = sizeof(T);
  const int64_t from_step = from.col_stride * kSize;
  const int64_t to_step = to.col_stride * kSize;
  for (int64_t row = 0; row < rows; ++row) {
    const std::byte* source = from.data + row * from.row_stride * kSize;
    std::byte* target = to.data + row * to.row_stride * kSize;
#pragma GCC unroll 4
    for (int64_t col = 0; col < cols; ++col) std::memcpy(target + col * to_step, source + col * from_step, kSize);
  }
}

#if HWY_TARGET != HWY_SCALAR
// Each 128-bit block of the result comes from its own line of memory, `step` elements after the last.
template <class D, class T>
HWY_INLINE hn::Vec<D> LoadBlocks(D d, const T* from, int64_t step) {
  constexpr int64_t kBlocks = hn::MaxLanes(D()) * sizeof(T) / 16;
  if constexpr (kBlocks == 1) {
    return hn::LoadU(d, from);
  } else {
    const hn::Half<D> half;
    return hn::Combine(d, LoadBlocks(half, from + kBlocks / 2 * step, step), LoadBlocks(half, from, step));
  }
}

// Fills as many rows as 128 bits hold elements, each one vector long, from a source whose columns are adjacent in
// memory. Loads do the moves between blocks, so only the cheap shuffles within a block remain.
template <class D, class T>
HWY_INLINE void TransposeStrip(D d, const T* from, int64_t from_stride, T* to, int64_t to_stride) {
  constexpr int kSide = 16 / sizeof(T);
  hn::Vec<D> lines[kSide];
#pragma GCC unroll 16
  for (int i = 0; i < kSide; ++i) lines[i] = LoadBlocks(d, from + i * from_stride, kSide * from_stride);
#pragma GCC unroll 4
  for (int round = 1; round < kSide; round *= 2) {
    hn::Vec<D> mixed[kSide];
#pragma GCC unroll 8
    for (int i = 0; i < kSide / 2; ++i) {
      mixed[2 * i] = hn::InterleaveLower(d, lines[i], lines[i + kSide / 2]);
      mixed[2 * i + 1] = hn::InterleaveUpper(d, lines[i], lines[i + kSide / 2]);
    }
#pragma GCC unroll 16
    for (int i = 0; i < kSide; ++i) lines[i] = mixed[i];
  }
#pragma GCC unroll 16
  for (int i = 0; i < kSide; ++i) hn::StoreU(lines[i], d, to + i * to_stride);
}

// The block is at least one strip in size. The last strip in each direction overlaps its neighbour.
template <class D>
void TransposeWith(D d, const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  using T = hn::TFromD<D>;
  constexpr int64_t kSide = 16 / sizeof(T);
  constexpr int64_t kLanes = hn::MaxLanes(D());
  const auto* source = reinterpret_cast<const T*>(from.data);
  auto* target = reinterpret_cast<T*>(to.data);
  const int64_t from_stride = from.col_stride;
  const int64_t to_stride = to.row_stride;
  const bool is_far = std::abs(from_stride) * sizeof(T) >= 2048;
  for (int64_t next_col = 0; next_col < cols; next_col += kLanes) {
    const int64_t col = std::min(next_col, cols - kLanes);
    for (int64_t next_row = 0; next_row < rows; next_row += kSide) {
      const int64_t row = std::min(next_row, rows - kSide);
      // Each column is too short a run for the hardware to fetch ahead.
      if (is_far && next_row * sizeof(T) % 64 == 0 && col + 2 * kLanes <= cols) {
        for (int64_t k = kLanes; k < 2 * kLanes; ++k) __builtin_prefetch(source + (col + k) * from_stride + row, 0, 2);
      }
      TransposeStrip(d, source + col * from_stride + row, from_stride, target + row * to_stride + col, to_stride);
    }
  }
}
#endif

template <class T>
bool TryTranspose([[maybe_unused]] const Tile& from, [[maybe_unused]] const Tile& to, [[maybe_unused]] int64_t rows,
                  [[maybe_unused]] int64_t cols) {
#if HWY_TARGET != HWY_SCALAR
  if constexpr (sizeof(T) <= 8) {
    constexpr int64_t kSide = 16 / sizeof(T);
    using Wide = hn::CappedTag<T, 32>;
    if (rows < kSide || cols < kSide) return false;
    if (cols >= static_cast<int64_t>(hn::MaxLanes(Wide()))) {
      TransposeWith(Wide(), from, to, rows, cols);
    } else {
      TransposeWith(hn::CappedTag<T, kSide>(), from, to, rows, cols);
    }
    return true;
  }
#endif
  return false;
}

template <class T>
void FillRows(const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  for (int64_t row = 0; row < rows; ++row) {
    T value;
    std::memcpy(&value, from.data + row * from.row_stride * int64_t{sizeof(T)}, sizeof(T));
    std::byte* target = to.data + row * to.row_stride * int64_t{sizeof(T)};
    if constexpr (sizeof(T) <= 8) {
      const hn::ScalableTag<T> d;
      constexpr int64_t kLanes = hn::MaxLanes(d);
      if (kLanes > 1 && cols >= kLanes) {
        T* run = reinterpret_cast<T*>(target);
        for (int64_t col = 0; col + kLanes < cols; col += kLanes) hn::StoreU(hn::Set(d, value), d, run + col);
        hn::StoreU(hn::Set(d, value), d, run + cols - kLanes);
        continue;
      }
    }
    for (int64_t col = 0; col < cols; ++col) std::memcpy(target + col * sizeof(T), &value, sizeof(T));
  }
}

template <class T>
void CopyTileOf(const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  constexpr int64_t kSize = sizeof(T);
  if (to.col_stride == 1 && from.col_stride == 1) {
    for (int64_t row = 0; row < rows; ++row) {
      CopyRun(from.data + row * from.row_stride * kSize, to.data + row * to.row_stride * kSize, cols * kSize);
    }
  } else if (to.col_stride == 1 && from.col_stride == 0) {
    FillRows<T>(from, to, rows, cols);
  } else if (to.col_stride != 1 || from.row_stride != 1 || !TryTranspose<T>(from, to, rows, cols)) {
    const bool by_columns = cols < 8 && rows > cols;
    CopyEach<T>(by_columns ? from.Transposed() : from, by_columns ? to.Transposed() : to, by_columns ? cols : rows,
                by_columns ? rows : cols);
  }
}

void CopyTile(const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  switch (SizeOf(from.dtype)) {
    case 1:
      return CopyTileOf<uint8_t>(from, to, rows, cols);
    case 2:
      return CopyTileOf<uint16_t>(from, to, rows, cols);
    case 4:
      return CopyTileOf<uint32_t>(from, to, rows, cols);
    case 8:
      return CopyTileOf<uint64_t>(from, to, rows, cols);
    default:
      return CopyTileOf<hwy::uint128_t>(from, to, rows, cols);
  }
}

void StreamRun(const std::byte* from, std::byte* to, int64_t bytes) {
  constexpr int64_t kLine = 64;
  const int64_t head = kVectorBytes < 16 ? bytes : std::min<int64_t>(bytes, -reinterpret_cast<uintptr_t>(to) % kLine);
  const int64_t end = head + (bytes - head) / kLine * kLine;
  if (head != 0) CopyRun(from, to, head);
  for (int64_t at = head; at < end; at += kVectorBytes) {
    const auto v = hn::LoadU(ByteTag(), reinterpret_cast<const uint8_t*>(from + at));
    hn::Stream(v, ByteTag(), reinterpret_cast<uint8_t*>(to + at));
  }
  if (end != bytes) CopyRun(from + end, to + end, bytes - end);
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

constexpr int64_t kBufferBytes = 8192;

bool IsPacked(const Tile& tile) { return BitsOf(tile.dtype) == 4; }

// Either tile holds a 4-bit dtype; the other holds the same, or bytes with one element each.
void CopyNibbles(const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t col = 0; col < cols; ++col) {
      const Tile source = from.At(row, col);
      const Tile target = to.At(row, col);
      const std::byte kept = IsPacked(to) ? *target.data & (std::byte{0xF0} >> 4 * target.nibble) : std::byte{0};
      *target.data = kept | ((*source.data >> 4 * source.nibble) & std::byte{0xF}) << 4 * target.nibble;
    }
  }
}

void CopyBits(const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  if (IsPacked(from) || IsPacked(to)) return CopyNibbles(from, to, rows, cols);
  if (to.col_stride != 1 && to.row_stride == 1 && rows > 1) {
    return FOOTHILL_DISPATCH(CopyTile)(from.Transposed(), to.Transposed(), cols, rows);
  }
  FOOTHILL_DISPATCH(CopyTile)(from, to, rows, cols);
}

void ConvertRuns(const Converter& convert, const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  if (IsAdjacent(from, rows, cols) && IsAdjacent(to, rows, cols)) return convert(from.data, to.data, rows * cols);
  const int64_t from_pitch = from.row_stride * SizeOf(from.dtype);
  const int64_t to_pitch = to.row_stride * SizeOf(to.dtype);
  for (int64_t row = 0; row < rows; ++row) convert(from.data + row * from_pitch, to.data + row * to_pitch, cols);
}

void ConvertThroughBuffers(const Converter& convert, const Tile& from, const Tile& to, int64_t rows, int64_t cols) {
  alignas(64) std::byte gathered[kBufferBytes];
  alignas(64) std::byte converted[kBufferBytes];
  const auto buffer_for = [](const Tile& tile, std::byte* buffer, int64_t width) {
    return Tile::Of(buffer, IsPacked(tile) ? DT_UINT8 : tile.dtype, width);
  };
  const int64_t capacity = kBufferBytes / std::max({SizeOf(from.dtype), SizeOf(to.dtype), 1});
  const int64_t block_cols = std::min(cols, capacity / std::min<int64_t>(rows, 32));
  const int64_t block_rows = std::bit_floor<uint64_t>(capacity / block_cols);
  for (int64_t row = 0; row < rows; row += block_rows) {
    for (int64_t col = 0; col < cols; col += block_cols) {
      const int64_t height = std::min(block_rows, rows - row);
      const int64_t width = std::min(block_cols, cols - col);
      const bool gathers = !HasRuns(from, height, width);
      const bool scatters = !HasRuns(to, height, width);
      const Tile source = gathers ? buffer_for(from, gathered, width) : from.At(row, col);
      const Tile target = scatters ? buffer_for(to, converted, width) : to.At(row, col);
      if (gathers) CopyBits(from.At(row, col), source, height, width);
      ConvertRuns(convert, source, target, height, width);
      if (scatters) CopyBits(target, to.At(row, col), height, width);
    }
  }
}

}  // namespace

void Transfer(const Converter& convert, Tile from, Tile to, int64_t rows, int64_t cols) {
  if (rows == 0 || cols == 0) return;
  if (convert.IsCopy()) return CopyBits(from, to, rows, cols);
  if (HasRuns(from, rows, cols) && HasRuns(to, rows, cols)) return ConvertRuns(convert, from, to, rows, cols);
  ConvertThroughBuffers(convert, from, to, rows, cols);
}

void StreamBytes(const void* from, void* to, int64_t bytes) {
  FOOTHILL_DISPATCH(StreamRun)(static_cast<const std::byte*>(from), static_cast<std::byte*>(to), bytes);
}

void EndStreaming() { hwy::FlushStream(); }

}  // namespace foothill::kernels
#endif
