// Loads that widen stored elements to 32-bit lanes. Include this after hwy/foreach_target.h.

#if defined(FOOTHILL_KERNELS_CPU_MATMUL_LOAD_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTHILL_KERNELS_CPU_MATMUL_LOAD_INL_H_
#undef FOOTHILL_KERNELS_CPU_MATMUL_LOAD_INL_H_
#else
#define FOOTHILL_KERNELS_CPU_MATMUL_LOAD_INL_H_
#endif

#include <type_traits>

#include "base/dtype.h"
#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {

inline constexpr int kVectorRegisters = HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_NEON ? 32 : 16;

template <DType kType>
using StoredFloat = std::conditional_t<kType == DT_FLOAT, float, uint16_t>;

template <DType kType, class Access = WholeAccess<F32>>
HWY_INLINE F32 LoadAsFloats(const StoredFloat<kType>* from, Access access = {}) {
  if constexpr (kType == DT_FLOAT) {
    return access.Load(from);
  } else if constexpr (kType == DT_FLOAT16) {
    return Float16Codec::Widen(access.Load(from));
  } else {
    return BFloat16Codec::Widen(access.Load(from));
  }
}

HWY_INLINE hn::Vec<hn::RebindToSigned<F32::D>> LoadBytes(const int8_t* from) {
  return hn::PromoteTo(hn::RebindToSigned<F32::D>(), hn::LoadU(hn::Rebind<int8_t, F32::D>(), from));
}

}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
