// The level-0 steps that change a tensor's layout or dtype. Like every level-0 function, each appends to the executor
// and returns its result, or reports why it cannot and returns null. Results are row-major, but the planner turns most
// of these steps into views, so they cost nothing.
#pragma once

#include "aclnn/opdev/op_executor.h"

namespace l0op {

// Each of these two returns `x` itself if there is nothing to do.
FOOTHILL_API const aclTensor* Contiguous(const aclTensor* x, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* Cast(const aclTensor* x, op::DataType dtype, aclOpExecutor* executor);

// Writes `x` into `y` and returns `y`. They have the same dtype, and the same shape or one element each.
FOOTHILL_API const aclTensor* ViewCopy(const aclTensor* x, const aclTensor* y, aclOpExecutor* executor);

// One extent may be -1.
FOOTHILL_API const aclTensor* Reshape(const aclTensor* x, const op::Shape& shape, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* Reshape(const aclTensor* x, const aclIntArray* shape, aclOpExecutor* executor);

FOOTHILL_API const aclTensor* Transpose(const aclTensor* x, const aclIntArray* perm, aclOpExecutor* executor);

// A size of -1 reaches to the end of its axis.
FOOTHILL_API const aclTensor* Slice(const aclTensor* x, const aclIntArray* offsets, const aclIntArray* sizes,
                                    aclOpExecutor* executor);

// Changes only the label. Without an executor it changes that of `x` itself.
FOOTHILL_API const aclTensor* ReFormat(const aclTensor* x, const op::Format& format, aclOpExecutor* executor = nullptr);

// Moves data into or out of a tiled format: FRACTAL_NZ from ND, or NC1HWC0 from NCHW. `groups` is 0 or 1.
FOOTHILL_API const aclTensor* TransData(const aclTensor* x, op::Format format, int64_t groups, aclOpExecutor* executor);

}  // namespace l0op
