#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/dtype.h"

namespace foothill::kernels {

// One of the 8-bit and 4-bit float formats. They have so few values that a table defines each.
class Minifloat {
 public:
  static const Minifloat& Of(DType type);

  float Decode(uint8_t code) const { return values_[code]; }
  uint8_t Encode(float value) const;

 private:
  explicit Minifloat(DType type);

  std::array<float, 256> values_{};
  std::vector<uint8_t> ascending_;  // the codes of the finite values from +0 up
  uint8_t sign_bit_;
  uint8_t nan_code_ = 0;       // the 4-bit formats have no NaN, and give zero
  uint8_t overflow_code_ = 0;  // infinity, else NaN, else the largest value
  bool ties_away_;             // HiFloat8 rounds halves away from zero, the others to even
};

}  // namespace foothill::kernels
