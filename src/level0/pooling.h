#pragma once

#include "aclnn/opdev/op_executor.h"
#include "kernels/pooling.h"

// Images and grids are [N, C, H, W], with the extents that the params give. A result has the dtype of the first input.
namespace l0op {

struct Maxima {
  const aclTensor* values;
  const aclTensor* places;
};

// Without a dtype for the places, there are none.
Maxima MaxPool(const aclTensor* images, const foothill::kernels::PoolParams& params, op::DataType place_dtype,
               aclOpExecutor* executor);
const aclTensor* MaxPoolBackward(const aclTensor* gradient, const aclTensor* places,
                                 const foothill::kernels::PoolParams& params, aclOpExecutor* executor);

const aclTensor* AveragePool(const aclTensor* images, const foothill::kernels::PoolParams& params,
                             aclOpExecutor* executor);
const aclTensor* AveragePoolBackward(const aclTensor* gradient, const foothill::kernels::PoolParams& params,
                                     aclOpExecutor* executor);

const aclTensor* ResizeNearest(const aclTensor* images, int64_t height, int64_t width, aclOpExecutor* executor);

}  // namespace l0op
