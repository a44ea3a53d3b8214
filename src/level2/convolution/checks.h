#pragma once

#include "kernels/convolution.h"
#include "level2/call.h"

namespace foothill::level2 {

struct SlideAttributes {
  const aclIntArray* stride;
  const aclIntArray* padding;  // one value for each axis, or one for each end of each
  const aclIntArray* dilation;
  const aclIntArray* output_padding;  // null unless the convolution is transposed
};

// Checks that the filters fit the input. Both have their channels first.
kernels::ConvolutionParams RequireFilters(const Call& call, const aclTensor* input, const aclTensor* weight,
                                          const SlideAttributes& attributes, int64_t groups);

}  // namespace foothill::level2
