#pragma once

#include <cstdint>

#include "kernels/kernel.h"
#include "kernels/opcodes.h"

namespace foothill::kernels {

// A straight-line program over the elements of inputs that have the output's shape. Its values are numbered: first the
// inputs, and from kMaxInputs on the instructions' results. The last instruction gives the output.
struct MapProgram {
  static constexpr int kMaxInputs = 15;
  static constexpr int kMaxInstructions = 32;
  static constexpr int kMaxValues = kMaxInputs + kMaxInstructions;

  // Computes in the lane that its operands share, and rounds to `result`.
  struct Instruction {
    Opcode opcode;
    uint8_t operands[3];
    DType result;
  };

  int size = 0;
  Instruction instructions[kMaxInstructions];
};

// Also the kernel of copies, casts, fills and transposes. Unlike the others, it accepts an output that overlaps
// itself, where the element with the highest index stays.
extern const Kernel kMap;

// Copies or casts between two views of one shape, at once.
inline void Copy(const View& from, const View& to) {
  const MapProgram program = {.size = 1, .instructions = {{Opcode::kCast, {}, to.dtype}}};
  kMap.run({{&from, 1}, {&to, 1}, &program, Overflow::kInfNan});
}

}  // namespace foothill::kernels
