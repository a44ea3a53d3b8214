#pragma once

#include "base/overflow.h"
#include "opdev/binding.h"

namespace foothill::opdev {

// Runs a finished plan's steps on this thread. Inputs that an output overlaps are first set aside, so the result is
// that of separate buffers.
void Replay(const Plan& plan, const Binding& binding, Overflow overflow);

}  // namespace foothill::opdev
