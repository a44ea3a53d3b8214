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
  int64_t first_length;  // of a row of the first operand
  int64_t part;          // see RowOptions, for this and the next
  int64_t pieces;
  std::byte* data[kMaxOperands];  // null for an absent operand
  int64_t pitch_bytes[kMaxOperands];
  int64_t piece_pitch_bytes[kMaxOperands];

  // Where the first input lies in memory, one block further on. Zeros if it may be cached, where prefetching costs
  // more than it saves.
  struct Ahead {
    uintptr_t data;
    int64_t pitch_bytes;
    int64_t element_bytes;
  } ahead;

  template <class T>
  T* Row(int operand, int64_t row, int64_t piece = 0) const {
    return reinterpret_cast<T*>(data[operand] + row * pitch_bytes[operand] + piece * piece_pitch_bytes[operand]);
  }
};

// Kernels pass over a row several times, and only the first pass touches memory. Asking for the next block's lines in a
// later pass keeps the memory busy meanwhile.
class RowPrefetcher {
 public:
  RowPrefetcher(const RowBlock& block, int64_t row)
      : row_(block.ahead.data + row * block.ahead.pitch_bytes), step_(block.ahead.element_bytes) {}
  void operator()(int64_t position) const {
    if (step_ != 0) __builtin_prefetch(reinterpret_cast<const void*>(row_ + position * step_), 0, 2);
  }

 private:
  uintptr_t row_;
  int64_t step_;
};

// The driver of kernels that work along the last axis, such as softmax, norms, scans and sorts. It owns strides,
// conversions and threads. The operands share their leading axes (a stride of 0 repeats a row) and each has a row
// length of its own. An operand that has one axis more than another has rows of its last two axes. `lanes` gives the
// dtype in which the body sees each operand.
void ForEachRowBlock(const Call& call, std::initializer_list<DType> lanes, double nanoseconds_per_element,
                     FunctionRef<void(const RowBlock&)> body);

struct RowOptions {
  // If not 0, the blocks are divided into this many runs, whatever the thread count. One thread takes a run in order,
  // so the body can keep a sum across rows for each part.
  int64_t parts = 0;
  // The body takes a row of two axes in pieces, which spares copying them together.
  bool takes_pieces = false;
};

// The same with one lane for all operands.
void ForEachRowBlock(const Call& call, DType lane, double nanoseconds_per_element,
                     FunctionRef<void(const RowBlock&)> body, const RowOptions& options = {});

}  // namespace foothill::kernels
