#pragma once

#include <bit>
#include <cstdint>

// Scalar conversions of the 16-bit floats. Narrowing rounds to nearest even.
namespace foothill {

inline constexpr float kFloat16Max = 65504.0F;
inline constexpr float kBFloat16Max = 0x1.FEp127F;

constexpr float Float16ToFloat(uint16_t bits) {
  const uint32_t sign = (bits & 0x8000U) << 16;
  const uint32_t magnitude = bits & 0x7FFFU;
  if (magnitude >= 0x7C00U) return std::bit_cast<float>(sign | 0x7F800000U | (magnitude << 13));
  if (magnitude >= 0x0400U) return std::bit_cast<float>(sign | ((magnitude << 13) + (112U << 23)));
  return std::bit_cast<float>(sign | std::bit_cast<uint32_t>(static_cast<float>(magnitude) * 0x1p-24F));
}

constexpr uint16_t FloatToFloat16(float value) {
  const auto bits = std::bit_cast<uint32_t>(value);
  const uint32_t sign = (bits >> 16) & 0x8000U;
  const uint32_t magnitude = bits & 0x7FFFFFFFU;
  if (magnitude > 0x7F800000U) return sign | 0x7E00U;
  if (magnitude >= std::bit_cast<uint32_t>(65520.0F)) return sign | 0x7C00U;
  if (magnitude < std::bit_cast<uint32_t>(0x1p-14F)) {
    // Floats near one half are 2^-24 apart, as float16's subnormals are, so the addition does the rounding.
    return sign | (std::bit_cast<uint32_t>(std::bit_cast<float>(magnitude) + 0.5F) & 0x7FFU);
  }
  return sign | ((magnitude - (112U << 23) + 0xFFFU + ((magnitude >> 13) & 1U)) >> 13);
}

constexpr float BFloat16ToFloat(uint16_t bits) { return std::bit_cast<float>(uint32_t{bits} << 16); }

constexpr uint16_t FloatToBFloat16(float value) {
  const auto bits = std::bit_cast<uint32_t>(value);
  if ((bits & 0x7FFFFFFFU) > 0x7F800000U) return 0x7FC0U;
  return (bits + 0x7FFFU + ((bits >> 16) & 1U)) >> 16;
}

}  // namespace foothill
