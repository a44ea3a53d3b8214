#pragma once

#include <initializer_list>
#include <utility>

#include "opdev/handles.h"

// The boundary to operators that are written outside the library.
namespace foothill::opdev {

// The innermost scope on this thread, or null.
const PhaseOneScope* CurrentScope();

void CheckNotNull(std::initializer_list<const void*> arguments);
void ReportStepFailure(const Plan* plan, const char* function) noexcept;

// Runs the body of an exported executor method or level-0 function. For an outside operator a failure is reported and
// gives null; for a built-in one, or inside another such function, it stays an exception.
template <class Body>
auto Exported(const char* function, const aclOpExecutor* executor, std::initializer_list<const void*> required,
              const Body& body) -> decltype(body(PlanOf(executor))) {
  Plan* plan = Handles::Find(executor);
  const bool throws = plan != nullptr && std::exchange(plan->throws, true);
  decltype(body(*plan)) result = {};
  try {
    Plan& known = plan != nullptr ? *plan : PlanOf(executor);
    if (!throws) CheckNotNull(required);
    result = body(known);
  } catch (...) {
    if (throws) throw;
    ReportStepFailure(plan, function);
  }
  if (plan != nullptr) plan->throws = throws;
  return result;
}

}  // namespace foothill::opdev
