#include "base/isa.h"

#include <hwy/targets.h>

namespace foothill {
namespace {

struct IsaTraits {
  const char* name;
  int64_t target;
};

constexpr IsaTraits kIsas[] = {{"portable", 0}, {"neon", HWY_NEON}, {"avx2", HWY_AVX2}, {"avx512", HWY_AVX3}};

}  // namespace

const char* NameOf(Isa isa) { return kIsas[static_cast<int>(isa)].name; }

bool MachineRuns(Isa isa) {
  return isa == Isa::kPortable || (hwy::SupportedTargets() & HWY_TARGETS & kIsas[static_cast<int>(isa)].target) != 0;
}

}  // namespace foothill
