// The level-0 steps of arithmetic. See layout.h for the conventions.
#pragma once

#include "aclnn/opdev/op_executor.h"

namespace l0op {

// Operands broadcast, and meet in their promoted dtype.
FOOTHILL_API const aclTensor* Add(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* Sub(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* Mul(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* RealDiv(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* Muls(const aclTensor* x, float factor, aclOpExecutor* executor);
// a + alpha * b
FOOTHILL_API const aclTensor* Axpy(const aclTensor* a, const aclTensor* b, float alpha, aclOpExecutor* executor);

FOOTHILL_API const aclTensor* Exp(const aclTensor* x, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* Relu(const aclTensor* x, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* Sigmoid(const aclTensor* x, aclOpExecutor* executor);

// No axes means all of them. The result has the dtype of `x`.
FOOTHILL_API const aclTensor* ReduceSumOp(const aclTensor* x, const aclIntArray* axes, bool keepDims,
                                          aclOpExecutor* executor);
// Of shape [1], and INT64 for integers and BOOL.
FOOTHILL_API const aclTensor* Trace(const aclTensor* x, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* SoftmaxV2(const aclTensor* x, int64_t axis, aclOpExecutor* executor);

}  // namespace l0op
