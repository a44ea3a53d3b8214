// The level-0 steps that add, drop or repeat axes, or make a tensor of a given shape. See layout.h for the conventions.
#pragma once

#include "aclnn/opdev/op_executor.h"

namespace l0op {

FOOTHILL_API const aclTensor* BroadcastTo(const aclTensor* x, const aclIntArray* shape, aclOpExecutor* executor);

// Drops those of the axes that have extent 1; with no axes given, all such.
FOOTHILL_API const aclTensor* SqueezeNd(const aclTensor* x, const aclIntArray* axes, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* SqueezeNd(const aclTensor* x, int64_t axis, aclOpExecutor* executor);

// The axes are positions in the result.
FOOTHILL_API const aclTensor* UnsqueezeNd(const aclTensor* x, const aclIntArray* axes, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* UnsqueezeNd(const aclTensor* x, int64_t axis, aclOpExecutor* executor);

// `value` has one element. `dims` is `shape` again as a tensor, which only the card's kernel reads.
FOOTHILL_API const aclTensor* Fill(const aclTensor* dims, const aclTensor* value, const aclIntArray* shape,
                                   aclOpExecutor* executor);
FOOTHILL_API const aclTensor* ZerosLike(const aclTensor* x, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* OnesLike(const aclTensor* x, aclOpExecutor* executor);

}  // namespace l0op
