#pragma once

#include <cstdint>

#include "graph/ascend_string.h"
#include "graph/tensor.h"

namespace ge {

using Status = uint32_t;
inline constexpr Status SUCCESS = 0;
inline constexpr Status FAILED = 0xFFFFFFFF;

}  // namespace ge
