#include "opdev/compose.h"

#include <cstdlib>

namespace foothill::opdev {
namespace {

// The same places in as few axes as possible.
kernels::Layout Simplified(const kernels::Layout& layout) {
  kernels::Layout simple;
  for (int axis = 0; axis < layout.rank; ++axis) {
    const int64_t extent = layout.shape[axis];
    if (extent == 1) continue;
    const bool joins = simple.rank > 0 && simple.strides[simple.rank - 1] == extent * layout.strides[axis];
    const int64_t outer = joins ? simple.shape[--simple.rank] : 1;
    simple.Append(outer * extent, layout.strides[axis]);
  }
  if (simple.rank == 0) simple.Append(1, 0);
  return simple;
}

}  // namespace

// A position in the buffer is a number whose digits are the source's indices. If no digit ever carries while the view's
// axes run, then each digit, and so the source's address, is linear in the view's indices.
bool Compose(const Operand& view, const Operand& source, Operand& result) {
  result = source;
  if (view.offset == 0 && view.SameShape(source) && view.IsDense()) return true;
  if (view.Count() == 0 || source.Count() == 0) return false;

  const kernels::Layout digits = Simplified(source);
  int64_t highest[kernels::kMaxRank] = {};
  // The source's step for `distance` positions of the buffer, which are taken `times` times.
  const auto step_for = [&](int64_t distance, int64_t times) {
    int64_t step = 0;
    for (int digit = digits.rank - 1; digit >= 0 && distance != 0; --digit) {
      const int64_t value = digit == 0 ? distance : distance % digits.shape[digit];
      distance = digit == 0 ? 0 : distance / digits.shape[digit];
      highest[digit] += value * times;
      if (value < digits.shape[digit]) step += value * digits.strides[digit];
    }
    return step;
  };

  int64_t lowest = view.offset;
  result.rank = 0;
  for (int axis = 0; axis < view.rank; ++axis) {
    const int64_t times = view.shape[axis] - 1;
    const int64_t step = times == 0 ? 0 : step_for(std::abs(view.strides[axis]), times);
    const bool backwards = view.strides[axis] < 0;
    result.Append(view.shape[axis], backwards ? -step : step);
    if (!backwards) continue;
    lowest += times * view.strides[axis];
    result.offset += times * step;
  }
  if (lowest < 0) return false;
  result.offset += step_for(lowest, 1);
  for (int digit = 0; digit < digits.rank; ++digit) {
    if (highest[digit] >= digits.shape[digit]) return false;
  }
  return true;
}

}  // namespace foothill::opdev
