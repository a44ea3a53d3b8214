#pragma once

#include <type_traits>

#include "base/settings.h"

namespace foothill::kernels {

template <class Function>
Function ForIsa(Function portable, std::type_identity_t<Function> neon, std::type_identity_t<Function> avx2,
                std::type_identity_t<Function> avx512) {
  const Function by_isa[] = {portable, neon, avx2, avx512};
  return by_isa[static_cast<int>(GetSettings().isa)];
}

}  // namespace foothill::kernels

// The build of a per-target function for the instruction set in use. Highway's own dispatch is shared with every other
// user of Highway in the process, so FOOTHILL_ISA could not steer it safely.
#define FOOTHILL_DISPATCH(function) \
  ForIsa(HWY_CHOOSE_FALLBACK(function), HWY_CHOOSE_NEON(function), HWY_CHOOSE_AVX2(function), HWY_CHOOSE_AVX3(function))
