#pragma once

#include "base/overflow.h"
#include "opdev/binding.h"

namespace foothill::opdev {

// What Replay throws when a kernel meets data that it cannot work on.
struct StepFault : Error {
  StepFault(const Step& failed, const char* cause) : Error(ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, cause), step(&failed) {}
  const Step* step;
};

// Runs a finished plan's steps on this thread. Inputs that an output overlaps are first set aside, so the result is
// that of separate buffers.
void Replay(const Plan& plan, const Binding& binding, Overflow overflow);

}  // namespace foothill::opdev
