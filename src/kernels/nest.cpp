#include "kernels/nest.h"

#include <algorithm>
#include <cstdlib>

namespace foothill::kernels {

void Nest::Append(std::span<const View* const> operands, int axis) {
  const int64_t extent = operands[0]->shape[axis];
  if (extent == 1) return;
  Axis& added = axes_[rank_++];
  added.extent = extent;
  for (int operand = 0; operand < operands_; ++operand) added.strides[operand] = operands[operand]->strides[axis];
}

void Nest::SortBy(int operand) {
  const auto step = [&](int axis) { return std::abs(axes_[axis].strides[operand]); };
  for (int next = 1; next < rank_; ++next) {
    for (int axis = next; axis > 0 && step(axis - 1) < step(axis); --axis) std::swap(axes_[axis - 1], axes_[axis]);
  }
}

void Nest::Merge() {
  int last = 0;
  for (int axis = 1; axis < rank_; ++axis) {
    const Axis& inner = axes_[axis];
    bool joins = true;
    for (int operand = 0; operand < operands_; ++operand) {
      joins &= axes_[last].strides[operand] == inner.extent * inner.strides[operand];
    }
    const int64_t extent = joins ? axes_[last].extent * inner.extent : inner.extent;
    if (!joins) ++last;
    axes_[last] = inner;
    axes_[last].extent = extent;
  }
  rank_ = std::min(rank_, last + 1);
}

Nest::Axis Nest::Take(int axis) {
  Axis taken;
  taken.extent = rank_ == 0 ? 1 : axes_[axis].extent;
  for (int operand = 0; operand < operands_; ++operand)
    taken.strides[operand] = rank_ == 0 ? 0 : axes_[axis].strides[operand];
  if (rank_ == 0) return taken;
  for (--rank_; axis < rank_; ++axis) axes_[axis] = axes_[axis + 1];
  return taken;
}

Cursor::Cursor(const Nest& nest, int64_t position) : nest_(nest) {
  for (int axis = 0; axis < nest.rank(); ++axis) index_[axis] = 0;
  for (int operand = 0; operand < nest.operands(); ++operand) offsets_[operand] = 0;
  for (int axis = nest.rank() - 1; axis >= 0 && position != 0; --axis) {
    index_[axis] = position % nest[axis].extent;
    position /= nest[axis].extent;
    for (int operand = 0; operand < nest.operands(); ++operand) {
      offsets_[operand] += index_[axis] * nest[axis].strides[operand];
    }
  }
}

}  // namespace foothill::kernels
