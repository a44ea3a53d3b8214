#pragma once

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>

#include "graph/types.h"

namespace foothill {

using DType = ge::DataType;
using enum ge::DataType;

class TypeSet {
 public:
  constexpr TypeSet() = default;
  constexpr TypeSet(std::initializer_list<DType> types) {
    for (const DType type : types) bits_ |= Bit(type);
  }
  constexpr bool Has(DType type) const { return (bits_ & Bit(type)) != 0; }
  constexpr TypeSet operator|(TypeSet other) const { return TypeSet(bits_ | other.bits_); }
  constexpr TypeSet operator-(TypeSet other) const { return TypeSet(bits_ & ~other.bits_); }
  constexpr uint64_t bits() const { return bits_; }

 private:
  constexpr explicit TypeSet(uint64_t bits) : bits_(bits) {}
  static constexpr uint64_t Bit(DType type) { return static_cast<uint32_t>(type) < 64 ? uint64_t{1} << type : 0; }

  uint64_t bits_ = 0;
};

inline constexpr TypeSet kSignedTypes = {DT_INT4, DT_INT8, DT_INT16, DT_INT32, DT_INT64};
inline constexpr TypeSet kUnsignedTypes = {DT_UINT8, DT_UINT16, DT_UINT32, DT_UINT64};
inline constexpr TypeSet kMinifloatTypes = {DT_HIFLOAT8, DT_FLOAT8_E5M2, DT_FLOAT8_E4M3FN, DT_FLOAT4_E2M1,
                                            DT_FLOAT4_E1M2};
inline constexpr TypeSet kFloatTypes = TypeSet{DT_FLOAT, DT_FLOAT16, DT_BF16, DT_DOUBLE} | kMinifloatTypes;
inline constexpr TypeSet kComplexTypes = {DT_COMPLEX32, DT_COMPLEX64, DT_COMPLEX128};
// Every dtype that the kernels can load and store.
inline constexpr TypeSet kNumericTypes = kSignedTypes | kUnsignedTypes | kFloatTypes | kComplexTypes | TypeSet{DT_BOOL};

constexpr bool IsInteger(DType type) { return (kSignedTypes | kUnsignedTypes).Has(type); }
constexpr bool IsFloat(DType type) { return kFloatTypes.Has(type); }
constexpr bool IsComplex(DType type) { return kComplexTypes.Has(type); }
constexpr bool IsIntegerOrBool(DType type) { return IsInteger(type) || type == DT_BOOL; }

inline constexpr std::array<uint8_t, DT_MAX> kDTypeBits = [] {
  std::array<uint8_t, DT_MAX> bits{};
  const auto set = [&](uint8_t width, std::initializer_list<DType> types) {
    for (const DType type : types) bits[type] = width;
  };
  set(4, {DT_INT4, DT_FLOAT4_E2M1, DT_FLOAT4_E1M2});
  set(8, {DT_BOOL, DT_INT8, DT_UINT8, DT_HIFLOAT8, DT_FLOAT8_E5M2, DT_FLOAT8_E4M3FN, DT_FLOAT8_E8M0});
  set(16, {DT_INT16, DT_UINT16, DT_FLOAT16, DT_BF16});
  set(32, {DT_INT32, DT_UINT32, DT_FLOAT, DT_COMPLEX32});
  set(64, {DT_INT64, DT_UINT64, DT_DOUBLE, DT_COMPLEX64});
  set(128, {DT_COMPLEX128});
  return bits;
}();

// 0 for a value that names no dtype of fixed width.
constexpr int BitsOf(DType type) { return static_cast<uint32_t>(type) < kDTypeBits.size() ? kDTypeBits[type] : 0; }

// 0 for the 4-bit dtypes.
constexpr int SizeOf(DType type) { return BitsOf(type) / 8; }

// Whether `to` holds every value of `from`.
bool IsLossless(DType from, DType to);

// The aclDataType enumerator without its prefix, such as "BF16".
std::string NameOf(DType type);
std::string NameOf(TypeSet types);

}  // namespace foothill

template <>
struct fmt::formatter<ge::DataType> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static format_context::iterator format(ge::DataType type, format_context& context);
};
