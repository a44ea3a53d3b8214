#include "base/chip.h"

#include <algorithm>
#include <string_view>

namespace foothill {
namespace {

using enum Family;

constexpr FamilyTraits kFamilies[kFamilyCount] = {
    {"Ascend910", "Ascend910A", Overflow::kSaturate, false},
    {"Ascend310P", "Ascend310P3", Overflow::kSaturate, false},
    {"Ascend310B", "Ascend310B1", Overflow::kSaturate, false},
    {"Ascend910B", "Ascend910B2", Overflow::kInfNan, true},
    {"Ascend910_93", "Ascend910_9391", Overflow::kInfNan, true},
    {"Ascend950", "Ascend950PR_9599", Overflow::kInfNan, false},
};

constexpr uint64_t kGiB = uint64_t{1} << 30;
constexpr uint64_t k310PMemory = 24'000'000'000;

// The memory sizes of the first-generation 910 and of the 310B are estimates.
constexpr Chip kChips[] = {
    {"Ascend910A", k910, 32, 0, 32 * kGiB},         {"Ascend910ProA", k910, 32, 0, 32 * kGiB},
    {"Ascend910PremiumA", k910, 32, 0, 32 * kGiB},  {"Ascend910ProB", k910, 30, 0, 32 * kGiB},
    {"Ascend310P1", k310P, 10, 8, k310PMemory},     {"Ascend310P3", k310P, 8, 7, k310PMemory},
    {"Ascend310P5", k310P, 8, 7, k310PMemory},      {"Ascend310P7", k310P, 8, 7, k310PMemory},
    {"Ascend310B1", k310B, 1, 1, 12 * kGiB},        {"Ascend310B2", k310B, 1, 1, 12 * kGiB},
    {"Ascend310B3", k310B, 1, 1, 12 * kGiB},        {"Ascend310B4", k310B, 1, 1, 12 * kGiB},
    {"Ascend910B1", k910B, 24, 48, 64 * kGiB},      {"Ascend910B2", k910B, 24, 48, 64 * kGiB},
    {"Ascend910B2C", k910B, 24, 48, 64 * kGiB},     {"Ascend910B3", k910B, 20, 40, 64 * kGiB},
    {"Ascend910B4", k910B, 20, 40, 32 * kGiB},      {"Ascend910_9362", k910_93, 20, 40, 64 * kGiB},
    {"Ascend910_9372", k910_93, 20, 40, 64 * kGiB}, {"Ascend910_9381", k910_93, 24, 48, 64 * kGiB},
    {"Ascend910_9382", k910_93, 24, 48, 64 * kGiB}, {"Ascend910_9391", k910_93, 24, 48, 64 * kGiB},
    {"Ascend910_9392", k910_93, 24, 48, 64 * kGiB}, {"Ascend950PR_9579", k950, 28, 56, 128 * kGiB},
    {"Ascend950PR_9589", k950, 32, 64, 128 * kGiB}, {"Ascend950PR_9599", k950, 36, 72, 128 * kGiB},
};

}  // namespace

const FamilyTraits& TraitsOf(Family family) { return kFamilies[static_cast<int>(family)]; }

std::span<const Chip> AllChips() { return kChips; }

const Chip& TypicalChipOf(Family family) {
  return *std::ranges::find(kChips, std::string_view(TraitsOf(family).typical_chip), &Chip::name);
}

}  // namespace foothill
