#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "base/function_ref.h"
#include "kernels/kernel.h"

namespace foothill::kernels {

// A few rows of each operand, with adjacent elements of the lane that the kernel asked for. Operands are numbered
// with the inputs first. An output's row may be the same memory as an input's if the kernel works in place.
struct RowBlock {
  static constexpr int kMaxOperands = 12;

  int64_t rows;
  std::byte* data[kMaxOperands];  // null for an absent operand
  int64_t pitch_bytes[kMaxOperands];

  template <class T>
  T* Row(int operand, int64_t row) const {
    return reinterpret_cast<T*>(data[operand] + row * pitch_bytes[operand]);
  }
};

// The driver of kernels that work along the last axis, such as softmax, norms, scans and sorts. It owns strides,
// conversions and threads. The operands share their leading axes (a stride of 0 repeats a row) and each has a row
// length of its own. `lanes` gives the dtype in which the body sees each operand.
void ForEachRowBlock(const Call& call, std::initializer_list<DType> lanes, double nanoseconds_per_element,
                     FunctionRef<void(const RowBlock&)> body);

}  // namespace foothill::kernels
