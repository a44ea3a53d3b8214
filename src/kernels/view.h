#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/dtype.h"

namespace foothill::kernels {

inline constexpr int kMaxRank = 8;

// Where the elements of a tensor lie. Strides count elements, and may be zero or negative.
struct Layout {
  int rank = 0;
  int64_t shape[kMaxRank];
  int64_t strides[kMaxRank];

  // Layouts are copied many times in a call, and most of their places are unused.
  Layout() {}  // NOLINT(modernize-use-equals-default)
  Layout(const Layout& other) { *this = other; }
  Layout& operator=(const Layout& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    rank = other.rank;
    for (int axis = 0; axis < rank; ++axis) {
      shape[axis] = other.shape[axis];
      strides[axis] = other.strides[axis];
    }
    return *this;
  }

  static Layout Dense(std::span<const int64_t> shape);

  std::span<const int64_t> Shape() const { return {shape, static_cast<size_t>(rank)}; }
  void Append(int64_t extent, int64_t stride) {
    shape[rank] = extent;
    strides[rank++] = stride;
  }
  int64_t Count() const {
    int64_t count = 1;
    for (int axis = 0; axis < rank; ++axis) count *= shape[axis];
    return count;
  }
  // Row-major without gaps. The stride of an axis of extent 1 does not matter.
  bool IsDense() const {
    int64_t expected = 1;
    for (int axis = rank - 1; axis >= 0; --axis) {
      if (shape[axis] != 1 && strides[axis] != expected) return false;
      expected *= shape[axis];
    }
    return true;
  }
  // False only if every element certainly has a place of its own.
  bool MayOverlapItself() const;
  bool SameShape(const Layout& other) const {
    if (rank != other.rank) return false;
    for (int axis = 0; axis < rank; ++axis) {
      if (shape[axis] != other.shape[axis]) return false;
    }
    return true;
  }
  // Whether both put each index in the same place.
  bool SamePlaces(const Layout& other) const;
};

// A two-dimensional window into memory. Its extents travel beside it.
struct Tile {
  std::byte* data;
  DType dtype;
  int nibble;  // for a 4-bit dtype: 1 if the first element is the high half of its byte
  int64_t row_stride;
  int64_t col_stride;

  // Rows of adjacent elements in a buffer.
  static Tile Of(const void* buffer, DType dtype, int64_t row_stride) {
    return {static_cast<std::byte*>(const_cast<void*>(buffer)), dtype, 0, row_stride, 1};
  }
  Tile Shifted(int64_t elements) const {
    const int size = SizeOf(dtype);
    if (size != 0) return {data + elements * size, dtype, 0, row_stride, col_stride};
    return {data + ((nibble + elements) >> 1), dtype, static_cast<int>((nibble + elements) & 1), row_stride,
            col_stride};
  }
  Tile At(int64_t row, int64_t col) const { return Shifted(row * row_stride + col * col_stride); }
  Tile Transposed() const { return {data, dtype, nibble, col_stride, row_stride}; }
};

struct View : Layout {
  std::byte* data = nullptr;   // the element at index 0
  DType dtype = DT_UNDEFINED;  // undefined for an optional operand that is absent
  int nibble = 0;              // as in Tile

  bool Present() const { return dtype != DT_UNDEFINED; }
  template <class T>
  T* As() const {
    return reinterpret_cast<T*>(data);
  }
  Tile TileAt(int64_t offset, int64_t row_stride, int64_t col_stride) const {
    return Tile{data, dtype, nibble, row_stride, col_stride}.Shifted(offset);
  }
};

}  // namespace foothill::kernels
