#pragma once

#include "check/footprint.h"

// Sees the program's own loads and stores, by making their pages fault.
namespace foothill::check {

enum class Allow { kNothing, kReads, kEverything };

// For all pages that the range touches.
void Protect(ByteRange range, Allow allow);

// Returns whether the fault was its business, and the instruction can run again. Other faults go to the handler that
// was there before.
using FaultHandler = bool (*)(uintptr_t address, bool writes, uintptr_t instruction);
void CatchFaults(FaultHandler handler);

}  // namespace foothill::check
