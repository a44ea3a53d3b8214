#pragma once

#include "kernels/map.h"
#include "opdev/arena.h"
#include "opdev/step.h"

// The fusion of elementwise steps.
namespace foothill::opdev {

inline const kernels::MapProgram& ProgramOf(const Step& map) {
  return *static_cast<const kernels::MapProgram*>(map.params);
}

// Whether the step only copies or casts.
inline bool IsCast(const Step& step) {
  return step.kernel == &kernels::kMap && ProgramOf(step).size == 1 &&
         ProgramOf(step).instructions[0].opcode == kernels::Opcode::kCast;
}

// The map step that alone fills the input's storage, if it would compute the same at any later time; else null.
Step* MovableProducer(const Operand& input);

// Gives up one read of the producer's result, and drops the producer if that was the last.
void StopReading(Storage& result, Step& producer);

// Merges into a map step as many of the map steps before it as can go without being computed twice.
void AbsorbProducers(Step& step, Arena& arena);

}  // namespace foothill::opdev
