#pragma once

#include <cstdint>
#include <span>

#include "base/overflow.h"

namespace foothill {

// Ordered so that a family accepts every dtype that an earlier one does, unless an operator states otherwise.
enum class Family : uint8_t { k910, k310P, k310B, k910B, k910_93, k950 };
inline constexpr int kFamilyCount = 6;

struct FamilyTraits {
  const char* name;          // "Ascend910B"
  const char* typical_chip;  // the chip that the family's name selects
  Overflow default_overflow;
  bool switches_overflow;  // whether it also has the other mode
};

struct Chip {
  const char* name;  // what aclrtGetSocName returns
  Family family;
  int cube_cores;
  int vector_cores;
  uint64_t memory_bytes;
};

const FamilyTraits& TraitsOf(Family family);
std::span<const Chip> AllChips();
const Chip& TypicalChipOf(Family family);

}  // namespace foothill
