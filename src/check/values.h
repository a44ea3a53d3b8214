#pragma once

#include <optional>

#include "check/findings.h"
#include "runtime/observer.h"

// Finds the operator at which NaN, infinity or saturation first appears: its output has one, and no input does.
namespace foothill::check {

// Looks at the inputs that the operator is about to overwrite. Call it on the thread that runs the operator.
void BeforeValuesChange(const runtime::Activity& activity);
std::optional<Finding> JudgeValues(const runtime::Activity& activity);

}  // namespace foothill::check
