#pragma once

#include "aclnn/opdev/op_executor.h"
#include "kernels/opcodes.h"
#include "level0/axes.h"

namespace l0op {

// Folds the axes with an opcode of FOOTHILL_REDUCTIONS. The result has the dtype of `x`, and is rounded to it once.
const aclTensor* Reduce(foothill::kernels::Opcode opcode, const aclTensor* x, foothill::level0::AxisSet axes,
                        bool keep_axes, aclOpExecutor* executor);

}  // namespace l0op
