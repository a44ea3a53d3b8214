#pragma once

#include <cstdint>
#include <span>

#include "kernels/view.h"

namespace foothill::kernels {

// A loop nest that several operands walk together, outermost axis first.
class Nest {
 public:
  static constexpr int kMaxOperands = 16;

  struct Axis {
    int64_t extent;
    int64_t strides[kMaxOperands];
  };

  explicit Nest(int operands) : operands_(operands) {}

  // Appends the given axis of the operands, which share its extent. An axis of extent 1 is dropped.
  void Append(std::span<const View* const> operands, int axis);
  void Append(const Axis& axis) {
    if (axis.extent != 1) axes_[rank_++] = axis;
  }
  // Puts the axes in the order in which one operand lies in memory.
  void SortBy(int operand);
  // Joins neighbouring axes that every operand walks as one.
  void Merge();
  // Removes an axis. An empty nest gives one of extent 1.
  Axis Take(int axis);
  Axis TakeInnermost() { return Take(rank_ - 1); }

  int rank() const { return rank_; }
  int operands() const { return operands_; }
  const Axis& operator[](int axis) const { return axes_[axis]; }
  int64_t Count() const {
    int64_t count = 1;
    for (int axis = 0; axis < rank_; ++axis) count *= axes_[axis].extent;
    return count;
  }

 private:
  int operands_;
  int rank_ = 0;
  Axis axes_[kMaxRank];
};

// Each operand's offset at one position of a nest.
class Cursor {
 public:
  Cursor(const Nest& nest, int64_t position);

  int64_t operator[](int operand) const { return offsets_[operand]; }

  void Advance() {
    for (int axis = nest_.rank() - 1; axis >= 0; --axis) {
      const Nest::Axis& along = nest_[axis];
      const bool wraps = ++index_[axis] == along.extent;
      const int64_t steps = wraps ? 1 - along.extent : 1;
      for (int operand = 0; operand < nest_.operands(); ++operand) offsets_[operand] += steps * along.strides[operand];
      if (!wraps) return;
      index_[axis] = 0;
    }
  }

 private:
  const Nest& nest_;
  int64_t index_[kMaxRank];
  int64_t offsets_[Nest::kMaxOperands];
};

}  // namespace foothill::kernels
