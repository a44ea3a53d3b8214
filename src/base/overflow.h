#pragma once

#include <cstdint>

namespace foothill {

// What FLOAT, FLOAT16 and BF16 results hold when they leave the dtype's range. Copies and lossless casts are exempt.
enum class Overflow : uint8_t {
  kSaturate,  // an infinity becomes the largest finite value, and NaN becomes 0
  kInfNan,    // IEEE 754
};

}  // namespace foothill
