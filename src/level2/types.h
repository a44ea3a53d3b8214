#pragma once

#include <array>

#include "base/chip.h"
#include "base/dtype.h"

namespace foothill::level2 {

// The dtypes that each chip family accepts.
class TypeTable {
 public:
  constexpr TypeTable(TypeSet everywhere, Family first = Family::k910) {
    for (int family = static_cast<int>(first); family < kFamilyCount; ++family) sets_[family] = everywhere;
  }
  constexpr TypeSet On(Family family) const { return sets_[static_cast<int>(family)]; }

  friend constexpr TypeTable operator|(TypeTable a, const TypeTable& b) {
    for (int family = 0; family < kFamilyCount; ++family) a.sets_[family] = a.sets_[family] | b.sets_[family];
    return a;
  }

 private:
  std::array<TypeSet, kFamilyCount> sets_;
};

constexpr TypeTable Everywhere(std::initializer_list<DType> types) { return TypeSet(types); }
// On that family and the later ones.
constexpr TypeTable From(Family first, TypeSet types) { return {types, first}; }

inline constexpr TypeTable kFloats = Everywhere({DT_FLOAT, DT_FLOAT16}) | From(Family::k910B, {DT_BF16});
inline constexpr TypeTable kReals = kFloats | Everywhere({DT_DOUBLE});
inline constexpr TypeTable kComplex = Everywhere({DT_COMPLEX64, DT_COMPLEX128});
inline constexpr TypeTable kIntegers = Everywhere({DT_INT8, DT_INT16, DT_INT32, DT_INT64, DT_UINT8});
inline constexpr TypeTable kBool = Everywhere({DT_BOOL});
inline constexpr TypeTable kWideUnsigned = Everywhere({DT_UINT16, DT_UINT32, DT_UINT64});
inline constexpr TypeTable kFloat8 = From(Family::k950, {DT_HIFLOAT8, DT_FLOAT8_E5M2, DT_FLOAT8_E4M3FN});
inline constexpr TypeTable kFloat4 = From(Family::k950, {DT_FLOAT4_E2M1, DT_FLOAT4_E1M2});
inline constexpr TypeTable kOrdered = kReals | kIntegers | kBool;
inline constexpr TypeTable kMaskTypes = Everywhere({DT_BOOL, DT_UINT8});
inline constexpr TypeTable kIndexTypes = Everywhere({DT_INT32, DT_INT64});
// The twelve dtypes that most operators take.
inline constexpr TypeTable kStandard = kReals | kComplex | kIntegers | kBool;

}  // namespace foothill::level2
