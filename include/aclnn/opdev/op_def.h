#pragma once

#include <cstdint>

#include "foothill/export.h"

namespace op {

// The same number for the same name, throughout the process.
FOOTHILL_API uint32_t GenOpTypeId(const char* name);

}  // namespace op

#define OP_TYPE_REGISTER(name) \
  inline uint32_t name##OpTypeId() { return ::op::GenOpTypeId(#name); }
