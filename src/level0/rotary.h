#pragma once

#include "aclnn/opdev/op_executor.h"
#include "kernels/rotary.h"

namespace l0op {

// The cosines and sines broadcast to x.
const aclTensor* Rotary(const aclTensor* x, const aclTensor* cos, const aclTensor* sin,
                        foothill::kernels::Pairing pairing, aclOpExecutor* executor);

}  // namespace l0op
