#pragma once

#include <initializer_list>

#include "aclnn/opdev/op_executor.h"
#include "kernels/opcodes.h"

namespace l0op {

// Applies an opcode to operands that broadcast together. Each operand is cast to `dtype` first, unless it already has
// that dtype's lane: a FLOAT constant keeps its precision in a FLOAT16 step. The result is rounded to `result_dtype`.
const aclTensor* Elementwise(foothill::kernels::Opcode opcode, op::DataType dtype, op::DataType result_dtype,
                             std::initializer_list<const aclTensor*> operands, aclOpExecutor* executor);

inline const aclTensor* Elementwise(foothill::kernels::Opcode opcode, op::DataType dtype,
                                    std::initializer_list<const aclTensor*> operands, aclOpExecutor* executor) {
  return Elementwise(opcode, dtype, dtype, operands, executor);
}

}  // namespace l0op
