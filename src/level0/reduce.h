#pragma once

#include "aclnn/opdev/op_executor.h"
#include "kernels/reduce.h"
#include "level0/axes.h"

namespace l0op {

// Folds the axes with an opcode of FOOTHILL_REDUCTIONS. The result has the dtype of `x`, and is rounded to it once.
const aclTensor* Reduce(foothill::kernels::Opcode opcode, const aclTensor* x, foothill::level0::AxisSet axes,
                        bool keep_axes, aclOpExecutor* executor);

// The same with stages around the fold, which all compute in `params.lane`. The result is rounded to `result_dtype`.
const aclTensor* Reduce(const foothill::kernels::ReduceParams& params, const aclTensor* x,
                        foothill::level0::AxisSet axes, bool keep_axes, op::DataType result_dtype,
                        aclOpExecutor* executor);

foothill::kernels::ReduceParams NormOfOrder(double order, op::DataType lane);

}  // namespace l0op
