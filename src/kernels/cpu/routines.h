#pragma once

#include <cstdint>

#include "kernels/cpu/lanes.h"
#include "kernels/opcodes.h"

// The vector loops that apply one opcode to dense elements of one lane type.
namespace foothill::kernels {

// `result` may be one of the operands.
using ApplyRoutine = void (*)(const void* const* operands, void* result, int64_t count);
// Reduces a block whose rows lie `pitch` elements apart.
using FoldRoutine = void (*)(const void* block, int64_t pitch, int64_t rows, int64_t cols, void* results);

struct Routines {
  ApplyRoutine apply = nullptr;
  // Only for the opcodes of FOOTHILL_REDUCTIONS.
  FoldRoutine fold_each_row = nullptr;
  FoldRoutine fold_each_column = nullptr;
  // A row is folded in a few chains, whose rounding errors grow past this length.
  int64_t longest_row = 0;
};

struct RoutineTable {
  Routines entries[kArithmeticOpcodeCount][kLaneCount];
};

// The opcode must exist in that lane.
const Routines& RoutinesFor(Opcode opcode, DType lane);

}  // namespace foothill::kernels
