#pragma once

#include <utility>

#include "aclnn/opdev/op_executor.h"
#include "kernels/loss.h"

namespace l0op {

// Targets are [N], the classes' weights [C], and log-probabilities [N, C]. Gives the loss, as [N] or [1], and the total
// weight [1]. Both are FLOAT.
std::pair<const aclTensor*, const aclTensor*> Likelihood(const aclTensor* logs, const aclTensor* targets,
                                                         const aclTensor* weights,
                                                         const foothill::kernels::LikelihoodParams& params,
                                                         aclOpExecutor* executor);

// The gradient of the log-probabilities. `gradient` broadcasts to the targets, and `total_weight` has one element.
const aclTensor* LikelihoodBackward(const aclTensor* gradient, const aclTensor* targets, const aclTensor* weights,
                                    const aclTensor* total_weight, const foothill::kernels::LikelihoodParams& params,
                                    op::DataType dtype, aclOpExecutor* executor);

// The sum of the squared differences of two tensors that broadcast together, over `divisor`.
const aclTensor* SquaredError(const aclTensor* a, const aclTensor* b, double divisor, op::DataType dtype,
                              aclOpExecutor* executor);

}  // namespace l0op
