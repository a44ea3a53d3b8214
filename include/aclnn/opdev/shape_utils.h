#pragma once

#include "aclnn/opdev/common_types.h"

namespace op {

inline ShapeVector ToShapeVector(const Shape& shape) { return {shape.begin(), shape.end()}; }

inline void ToShape(const int64_t* dims, uint64_t rank, Shape& shape) {
  shape.SetDimNum(0);
  for (uint64_t axis = 0; axis < rank; ++axis) shape.AppendDim(dims[axis]);
}
inline void ToShape(const ShapeVector& dims, Shape& shape) { ToShape(dims.data(), dims.size(), shape); }

// NumPy's rule. False if the shapes do not fit together.
FOOTHILL_API bool BroadcastInferShape(const Shape& a, const Shape& b, Shape& result);

// Such as "[2, 3]".
FOOTHILL_API ge::AscendString ToString(const Shape& shape);
FOOTHILL_API ge::AscendString ToString(const Strides& strides);

}  // namespace op
