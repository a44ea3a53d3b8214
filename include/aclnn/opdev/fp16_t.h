#pragma once

#include <cstdint>

#include "foothill/export.h"

namespace op {

// An IEEE half. Arithmetic happens in float, and construction rounds to nearest even.
struct FOOTHILL_API fp16_t {
  uint16_t val = 0;

  fp16_t() = default;
  fp16_t(float value);
  operator float() const;
  float toFloat() const { return *this; }
};

}  // namespace op
