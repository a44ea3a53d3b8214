#pragma once

#include <span>

#include "opdev/arena.h"
#include "opdev/step.h"

namespace foothill::opdev {

// Rewrites the steps into fewer that give the same bits, and marks the rest as dropped. Copies become views, casts
// become part of a load or a store, neighbouring elementwise steps become one, and results go straight to their target.
void Fuse(std::span<Step* const> steps, Arena& arena);

}  // namespace foothill::opdev
