#include "kernels/minifloat.h"

#include <algorithm>
#include <cmath>

namespace foothill::kernels {
namespace {

float DecodeBinary(int code, int mantissa_bits, int bias) {
  const int exponent = code >> mantissa_bits;
  const int mantissa = (code & ((1 << mantissa_bits) - 1)) | (exponent != 0 ? 1 << mantissa_bits : 0);
  return std::ldexp(static_cast<float>(mantissa), std::max(exponent, 1) - bias - mantissa_bits);
}

// A prefix code gives the width of the exponent, which is a sign and a magnitude whose leading one is implied. The
// mantissa has the bits that remain.
float DecodeHiFloat8(int code) {
  if (code == 0x6F) return INFINITY;
  if (code < 0x08) return code == 0 ? 0.0F : std::ldexp(1.0F, code - 23);
  const int width = code >= 0x20 ? (code >> 5) + 1 : code >> 4;
  const int mantissa_bits = std::min(3, 5 - width);
  int exponent = 0;
  if (width > 0) {
    const int leading = 1 << (width - 1);
    const int field = code >> mantissa_bits;
    exponent = (leading | (field & (leading - 1))) * ((field & leading) != 0 ? -1 : 1);
  }
  const int one = 1 << mantissa_bits;
  return std::ldexp(static_cast<float>(one | (code & (one - 1))), exponent - mantissa_bits);
}

float DecodeMagnitude(DType type, int code) {
  switch (type) {
    case DT_FLOAT8_E5M2:
      return code > 0x7C ? NAN : code == 0x7C ? INFINITY : DecodeBinary(code, 2, 15);
    case DT_FLOAT8_E4M3FN:
      return code == 0x7F ? NAN : DecodeBinary(code, 3, 7);
    case DT_FLOAT4_E2M1:
      return DecodeBinary(code, 1, 1);
    case DT_FLOAT4_E1M2:
      return DecodeBinary(code, 2, 1);
    default:
      return DecodeHiFloat8(code);
  }
}

}  // namespace

const Minifloat& Minifloat::Of(DType type) {
  static const auto* formats =
      new std::array{Minifloat(DT_HIFLOAT8), Minifloat(DT_FLOAT8_E5M2), Minifloat(DT_FLOAT8_E4M3FN),
                     Minifloat(DT_FLOAT4_E2M1), Minifloat(DT_FLOAT4_E1M2)};
  return (*formats)[BitsOf(type) == 8 ? type - DT_HIFLOAT8 : 3 + type - DT_FLOAT4_E2M1];
}

Minifloat::Minifloat(DType type) : sign_bit_(1 << (BitsOf(type) - 1)), ties_away_(type == DT_HIFLOAT8) {
  for (int code = 0; code < sign_bit_; ++code) {
    const float value = DecodeMagnitude(type, code);
    values_[code] = value;
    values_[code | sign_bit_] = -value;
    if (std::isfinite(value)) ascending_.push_back(code);
    if (std::isnan(value)) nan_code_ = code;
    if (!std::isfinite(value) && overflow_code_ == 0) overflow_code_ = code;
  }
  std::ranges::sort(ascending_, {}, [&](uint8_t code) { return values_[code]; });
  if (overflow_code_ == 0) overflow_code_ = ascending_.back();
  if (type == DT_HIFLOAT8) {
    nan_code_ = sign_bit_;
    values_[nan_code_] = NAN;
  }
}

uint8_t Minifloat::Encode(float value) const {
  if (std::isnan(value)) return nan_code_;
  const float magnitude = std::abs(value);
  const auto above = std::ranges::upper_bound(ascending_, magnitude, {}, [&](uint8_t code) { return values_[code]; });
  const uint8_t below = above[-1];
  const bool beyond = above == ascending_.end();
  // Past the largest value, rounding goes on as if the format had one more. HiFloat8's largest is a power of
  // two, so the gap doubles there.
  const float last_gap = values_[ascending_.back()] - values_[ascending_.end()[-2]];
  const float next = beyond ? values_[below] + last_gap * (ties_away_ ? 2.0F : 1.0F) : values_[*above];
  const float middle = (values_[below] + next) / 2;
  const bool up = magnitude > middle || (magnitude == middle && (ties_away_ || below % 2 == 1));
  const uint8_t code = !up ? below : beyond ? overflow_code_ : *above;
  const bool negative = std::signbit(value) && (code | sign_bit_) != (ties_away_ ? nan_code_ : 0);
  return negative ? code | sign_bit_ : code;
}

}  // namespace foothill::kernels
