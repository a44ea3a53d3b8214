#pragma once

#include <cstdint>
#include <vector>

#include "harness/arguments.h"

namespace harness {

using Bytes = std::vector<uint8_t>;

enum class Layout {
  kDense,       // but with stride 0 along each axis on which an input only repeats
  kPadded,      // gaps after each axis, an odd offset, and nonsense in the strides that do not matter
  kTransposed,  // column-major
  kStepped,     // every second element
  kReversed,    // negative strides
};
inline constexpr int kLayoutCount = 5;

// An array's elements one after another, as Encode writes them.
Bytes EncodeAll(const Array& array);
Array DecodeAll(const Bytes& elements, const Dims& shape, aclDataType dtype);

// Where a tensor's elements lie in a buffer.
class Placement {
 public:
  Placement(const Arg& tensor, Layout layout);

  const Dims& strides() const { return strides_; }
  int64_t offset() const { return offset_; }
  size_t buffer_size() const { return buffer_size_; }

  void Scatter(const Bytes& elements, uint8_t* buffer) const;
  Bytes Gather(const uint8_t* buffer) const;

 private:
  int bits_;
  Dims strides_;
  int64_t offset_ = 0;
  std::vector<int64_t> places_;  // of each element
  size_t buffer_size_ = 0;
};

}  // namespace harness
