#include "level0/axes.h"

#include <algorithm>

#include "base/error.h"
#include "opdev/text.h"

namespace foothill::level0 {

int ResolveAxis(int64_t axis, int rank, const char* name, int code) {
  const int count = std::max(rank, 1);
  if (axis < -count || axis >= count) {
    Fail(code, "{} names axis {}, but a tensor of rank {} has only the axes {} to {}", name, axis, rank, -count,
         count - 1);
  }
  return static_cast<int>(axis < 0 ? axis + count : axis);
}

AxisList ResolveAxes(std::span<const int64_t> axes, int rank, const char* name, int code) {
  AxisList resolved;
  for (const int64_t given : axes) {
    const int axis = ResolveAxis(given, rank, name, code);
    if (std::ranges::count(resolved, axis) != 0)
      Fail(code, "{} {} names axis {} twice", name, opdev::ListText(axes), axis);
    resolved.push_back(axis);
  }
  return resolved;
}

AxisSet ResolveReducedAxes(std::span<const int64_t> axes, int rank, const char* name, int code) {
  AxisSet reduced;
  for (const int64_t axis : ResolveAxes(axes, rank, name, code)) reduced.set(axis);
  return axes.empty() ? ~reduced : reduced;
}

AxisList ResolvePermutation(std::span<const int64_t> axes, int rank, const char* name, int code) {
  if (axes.size() != static_cast<size_t>(rank)) {
    Fail(code, "{} {} must name each of the tensor's {} axes", name, opdev::ListText(axes), rank);
  }
  return ResolveAxes(axes, rank, name, code);
}

op::Shape ReducedShape(const op::Shape& shape, AxisSet axes, bool keep_axes) {
  op::Shape reduced;
  for (size_t axis = 0; axis < shape.GetDimNum(); ++axis) {
    if (!axes[axis] || keep_axes) reduced.AppendDim(axes[axis] ? 1 : shape[axis]);
  }
  return reduced;
}

}  // namespace foothill::level0
