#include "kernels/view.h"

#include <cstdlib>

namespace foothill::kernels {

Layout Layout::Dense(std::span<const int64_t> shape) {
  Layout layout;
  layout.rank = static_cast<int>(shape.size());
  int64_t stride = 1;
  for (int axis = layout.rank - 1; axis >= 0; --axis) {
    layout.shape[axis] = shape[axis];
    layout.strides[axis] = stride;
    stride *= shape[axis];
  }
  return layout;
}

bool Layout::MayOverlapItself() const {
  // Places are distinct if each axis steps past all that the axes with shorter steps can reach.
  for (int axis = 0; axis < rank; ++axis) {
    if (shape[axis] <= 1) continue;
    const int64_t step = std::abs(strides[axis]);
    int64_t reach = 0;
    for (int other = 0; other < rank; ++other) {
      if (other == axis || shape[other] <= 1) continue;
      if (std::abs(strides[other]) <= step) reach += (shape[other] - 1) * std::abs(strides[other]);
    }
    if (step <= reach) return true;
  }
  return false;
}

bool Layout::SamePlaces(const Layout& other) const {
  if (rank != other.rank) return false;
  for (int axis = 0; axis < rank; ++axis) {
    if (shape[axis] != other.shape[axis] || (shape[axis] != 1 && strides[axis] != other.strides[axis])) return false;
  }
  return true;
}

}  // namespace foothill::kernels
