#pragma once

#include <cstdint>

#include "foothill/export.h"

namespace op {

// The upper half of a float. Arithmetic happens in float, and construction rounds to nearest even.
struct FOOTHILL_API bfloat16 {
  uint16_t value = 0;

  bfloat16() = default;
  bfloat16(float wide);
  operator float() const;
};

}  // namespace op
