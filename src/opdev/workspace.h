#pragma once

#include <span>

#include "opdev/step.h"

namespace foothill::opdev {

// Gives each intermediate its offset, reusing the room of those that are no longer needed. Returns the total size.
int64_t LayOutWorkspace(std::span<Step* const> steps);

}  // namespace foothill::opdev
