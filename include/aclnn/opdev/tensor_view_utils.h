#pragma once

#include "aclnn/opdev/common_types.h"

namespace op {

// Axes of extent 1 and the offset do not matter. Empty and tiled tensors count as contiguous.
FOOTHILL_API bool IsContiguous(const aclTensor* tensor);

// Whether the descriptor is well formed, and a view that is not contiguous stays inside its storage shape.
FOOTHILL_API bool Validate(const aclTensor* tensor);

}  // namespace op
