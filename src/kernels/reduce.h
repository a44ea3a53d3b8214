#pragma once

#include "kernels/kernel.h"
#include "kernels/opcodes.h"

namespace foothill::kernels {

// An opcode of one operand, or of two with a constant as the second. kCast leaves the values alone.
struct ReduceStage {
  Opcode opcode = Opcode::kCast;
  double constant = 0;
};

struct ReduceParams {
  Opcode opcode;  // one of FOOTHILL_REDUCTIONS
  DType lane;
  ReduceStage before;  // applied to each input
  ReduceStage after;   // applied to each total
};

// One input with elements, and one output of the same rank, whose extent is 1 along each reduced axis.
extern const Kernel kReduce;

}  // namespace foothill::kernels
