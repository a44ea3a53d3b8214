#pragma once

#include <optional>
#include <string>

#include "base/chip.h"

namespace foothill::cli {

// Prints each operator whose name contains `part`, in any letter case, with its dtypes on `only` or on every family.
// Returns how many it printed.
int PrintOperators(const std::string& part, std::optional<Family> only);

}  // namespace foothill::cli
