// The level-0 matrix product. See layout.h for the conventions.
#pragma once

#include "aclnn/opdev/op_executor.h"

namespace l0op {

// a [..., M, K] times b [..., K, N], of FLOAT, FLOAT16 or BF16, with broadcast batch axes. `b` may be FRACTAL_NZ. Sums
// are kept in FLOAT, and the result has the promoted dtype.
FOOTHILL_API const aclTensor* MatMul(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor);

}  // namespace l0op
