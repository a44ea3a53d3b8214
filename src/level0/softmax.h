#pragma once

#include <utility>

#include "aclnn/opdev/op_executor.h"

// Axes must already be resolved.
namespace l0op {

// The result has the dtype `dtype`, and is computed in the wider of its lane and that of `x`.
const aclTensor* Softmax(const aclTensor* x, int axis, bool logarithm, op::DataType dtype, aclOpExecutor* executor);

const aclTensor* SoftmaxBackward(const aclTensor* gradient, const aclTensor* result, int axis, bool logarithm,
                                 op::DataType dtype, aclOpExecutor* executor);

// Along the last axis, which the loss lacks. Gives the loss and its gradient.
std::pair<const aclTensor*, const aclTensor*> SoftmaxCrossEntropy(const aclTensor* logits, const aclTensor* labels,
                                                                  aclOpExecutor* executor);

}  // namespace l0op
