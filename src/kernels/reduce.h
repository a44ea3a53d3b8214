#pragma once

#include "kernels/kernel.h"
#include "kernels/opcodes.h"

namespace foothill::kernels {

struct ReduceParams {
  Opcode opcode;  // one of FOOTHILL_REDUCTIONS
  DType lane;
};

// One input with elements, and one output of the same rank, whose extent is 1 along each reduced axis.
extern const Kernel kReduce;

}  // namespace foothill::kernels
