#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>

namespace gert {

// The extents of a tensor. Rank 0 is a scalar. Only the extents in use are initialised or copied.
class Shape {
 public:
  static constexpr size_t kMaxDimNum = 25;
  static constexpr int64_t kInvalidDimValue = std::numeric_limits<int64_t>::min();

  Shape() {}  // NOLINT(modernize-use-equals-default): a defaulted one would have `Shape()` clear every extent
  Shape(std::initializer_list<int64_t> dims) {
    for (const int64_t dim : dims) AppendDim(dim);
  }
  Shape(const Shape& other) { *this = other; }
  Shape& operator=(const Shape& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    rank_ = other.rank_;
    for (size_t axis = 0; axis < rank_; ++axis) dims_[axis] = other.dims_[axis];
    return *this;
  }

  size_t GetDimNum() const { return rank_; }
  bool IsScalar() const { return rank_ == 0; }
  int64_t GetDim(size_t axis) const { return axis < rank_ ? dims_[axis] : kInvalidDimValue; }
  // The number of elements, or kInvalidDimValue if that overflows.
  int64_t GetShapeSize() const {
    int64_t count = 1;
    for (const int64_t dim : *this) {
      if (__builtin_mul_overflow(count, dim, &count)) return kInvalidDimValue;
    }
    return count;
  }

  // Axes past kMaxDimNum are dropped. New axes have extent 0.
  void SetDimNum(size_t rank) {
    while (rank_ < rank && rank_ < kMaxDimNum) AppendDim(0);
    if (rank < rank_) rank_ = rank;
  }
  void SetDim(size_t axis, int64_t extent) {
    if (axis >= kMaxDimNum) return;
    if (axis >= rank_) SetDimNum(axis + 1);
    dims_[axis] = extent;
  }
  Shape& AppendDim(int64_t extent) {
    if (rank_ < kMaxDimNum) dims_[rank_++] = extent;
    return *this;
  }

  int64_t& operator[](size_t axis) { return dims_[axis]; }
  const int64_t& operator[](size_t axis) const { return dims_[axis]; }
  const int64_t* begin() const { return dims_; }
  const int64_t* end() const { return dims_ + rank_; }

  bool operator==(const Shape& other) const {
    if (rank_ != other.rank_) return false;
    for (size_t axis = 0; axis < rank_; ++axis) {
      if (dims_[axis] != other.dims_[axis]) return false;
    }
    return true;
  }
  bool operator!=(const Shape& other) const { return !(*this == other); }

 private:
  size_t rank_ = 0;
  int64_t dims_[kMaxDimNum];
};

}  // namespace gert
