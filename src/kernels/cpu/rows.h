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
  int64_t first_length;           // of a row of the first operand
  int64_t part;                   // see ForEachRowBlock
  std::byte* data[kMaxOperands];  // null for an absent operand
  int64_t pitch_bytes[kMaxOperands];

  template <class T>
  T* Row(int operand, int64_t row) const {
    return reinterpret_cast<T*>(data[operand] + row * pitch_bytes[operand]);
  }
};

// The driver of kernels that work along the last axis, such as softmax, norms, scans and sorts. It owns strides,
// conversions and threads. The operands share their leading axes (a stride of 0 repeats a row) and each has a row
// length of its own. An operand that has one axis more than another has rows of its last two axes. `lanes` gives the
// dtype in which the body sees each operand.
void ForEachRowBlock(const Call& call, std::initializer_list<DType> lanes, double nanoseconds_per_element,
                     FunctionRef<void(const RowBlock&)> body);

// The same with one lane for all operands. If `parts` is given, the blocks are divided into that many runs, whatever
// the thread count. One thread takes a run in order, so the body can keep a sum across rows for each part.
void ForEachRowBlock(const Call& call, DType lane, double nanoseconds_per_element,
                     FunctionRef<void(const RowBlock&)> body, int64_t parts = 0);

}  // namespace foothill::kernels
