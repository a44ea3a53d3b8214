#pragma once

#include "opdev/step.h"

namespace foothill::opdev {

// `view` looks at a row-major buffer of `source`'s shape. Finds the view of source's own storage that would show the
// same elements if the buffer were a copy of `source`. False if strides cannot express it.
bool Compose(const Operand& view, const Operand& source, Operand& result);

}  // namespace foothill::opdev
