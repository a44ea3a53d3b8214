// The nodes through which data enter a graph that is built from ge::Operator.
#pragma once

#include "graph/operator_reg.h"

namespace ge {

// clang-format off
REG_OP(Data)
    .INPUT(x, TensorType::ALL())
    .OUTPUT(y, TensorType::ALL())
    .ATTR(index, Int, 0)
    .OP_END_FACTORY_REG(Data)

REG_OP(Const)
    .OUTPUT(y, TensorType::ALL())
    .REQUIRED_ATTR(value, Tensor)
    .OP_END_FACTORY_REG(Const)

REG_OP(Variable)
    .INPUT(x, TensorType::ALL())
    .OUTPUT(y, TensorType::ALL())
    .ATTR(index, Int, 0)
    .OP_END_FACTORY_REG(Variable)
// clang-format on

}  // namespace ge
