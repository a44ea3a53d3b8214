#include "check/footprint.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace foothill::check {

Footprint::Footprint(const runtime::Access& access) {
  // In elements at first, so that 4-bit ones join into runs too.
  int64_t first = access.nibble;
  for (size_t axis = 0; axis < access.shape.size(); ++axis) {
    const int64_t stride = access.strides[axis];
    if (access.shape[axis] <= 1 || stride == 0) continue;
    if (stride < 0) first += (access.shape[axis] - 1) * stride;
    axes_[rank_++] = {static_cast<uint64_t>(std::abs(stride)), static_cast<uint64_t>(access.shape[axis])};
  }
  std::stable_sort(axes_.begin(), axes_.begin() + rank_, std::greater());
  const int bits = BitsOf(access.dtype);
  // An axis of 4-bit elements that does not step by whole bytes is taken as unbroken.
  const auto splits_bytes = [&](const Axis& axis) { return axis.stride * bits % 8 != 0; };
  uint64_t run = 1;
  while (rank_ > 0 &&
         (axes_[rank_ - 1].stride <= run || std::any_of(axes_.begin(), axes_.begin() + rank_, splits_bytes))) {
    const Axis joined = std::exchange(axes_[--rank_], {});
    run += joined.stride * (joined.count - 1);
  }
  for (Axis& axis : axes_) axis.stride = axis.stride * bits / 8;
  begin_ = access.address + (first * bits >> 3);
  run_ = ((first * bits & 7) + run * bits + 7) / 8;
}

uint64_t Footprint::ReachFrom(int axis) const {
  uint64_t reach = run_;
  for (; axis < rank_; ++axis) reach += axes_[axis].stride * (axes_[axis].count - 1);
  return reach;
}

uint64_t Footprint::RunCount() const {
  uint64_t count = 1;
  for (int axis = 0; axis < rank_; ++axis) count *= axes_[axis].count;
  return count;
}

bool Footprint::AnyRunFrom(int axis, uintptr_t begin, FunctionRef<bool(ByteRange)> test) const {
  if (axis == rank_) return test({begin, begin + run_});
  for (uint64_t index = 0; index < axes_[axis].count; ++index) {
    if (AnyRunFrom(axis + 1, begin + index * axes_[axis].stride, test)) return true;
  }
  return false;
}

bool Footprint::TouchesFrom(int axis, uintptr_t begin, ByteRange range) const {
  if (range.end <= begin || begin + ReachFrom(axis) <= range.begin) return false;
  if (axis == rank_) return true;
  const auto [stride, count] = axes_[axis];
  const uintptr_t first_end = begin + ReachFrom(axis + 1);
  uint64_t index = range.begin < first_end ? 0 : (range.begin - first_end) / stride + 1;
  for (; index < count && begin + index * stride < range.end; ++index) {
    if (TouchesFrom(axis + 1, begin + index * stride, range)) return true;
  }
  return false;
}

bool Footprint::Touches(const Footprint& other) const {
  if (!Touches(other.Span())) return false;
  const bool has_fewer = RunCount() <= other.RunCount();
  const Footprint& tested = has_fewer ? other : *this;
  return (has_fewer ? *this : other).AnyRun([&](ByteRange run) { return tested.Touches(run); });
}

}  // namespace foothill::check
