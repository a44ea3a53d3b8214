#pragma once

#include <span>

#include "check/findings.h"

// How findings read, on the terminal and as JSON.
namespace foothill::check {

void Print(const Finding& finding);
void PrintSummary(std::span<const Finding> findings, int64_t suppressed);
// Does nothing unless a report was asked for. False, with a message, if it cannot be written.
bool WriteReport(std::span<const Finding> findings, int64_t suppressed, bool passes);

}  // namespace foothill::check
