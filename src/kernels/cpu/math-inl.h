// The primitives on which arithmetic-inl.h stands, for vectors of floats and for scalar integers and complex numbers.
// Include this after hwy/foreach_target.h; it is compiled once for each instruction set.

#if defined(FOOTHILL_KERNELS_CPU_MATH_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTHILL_KERNELS_CPU_MATH_INL_H_
#undef FOOTHILL_KERNELS_CPU_MATH_INL_H_
#else
#define FOOTHILL_KERNELS_CPU_MATH_INL_H_
#endif

#include <cmath>
#include <complex>
#include <type_traits>

#include "kernels/cpu/lanes.h"
#include "kernels/cpu/vec-inl.h"

// SLEEF's header declares only the builds that the compiler's flags allow, so the names are put together here. The
// portable target has no vectors and uses the C library.
#undef FOOTHILL_SLEEF_F32
#undef FOOTHILL_SLEEF_F64
#undef FOOTHILL_FROM_SLEEF
#if HWY_TARGET == HWY_AVX3
#define FOOTHILL_SLEEF_F32(name, ulps) Sleef_##name##f16_##ulps##avx512f
#define FOOTHILL_SLEEF_F64(name, ulps) Sleef_##name##d8_##ulps##avx512f
#elif HWY_TARGET == HWY_AVX2
#define FOOTHILL_SLEEF_F32(name, ulps) Sleef_##name##f8_##ulps##avx2
#define FOOTHILL_SLEEF_F64(name, ulps) Sleef_##name##d4_##ulps##avx2
#elif HWY_TARGET == HWY_NEON
#define FOOTHILL_SLEEF_F32(name, ulps) Sleef_##name##f4_##ulps##advsimd
#define FOOTHILL_SLEEF_F64(name, ulps) Sleef_##name##d2_##ulps##advsimd
#endif

// Defines `Function` for the vector type V (F32 or F64) as SLEEF's `name` with the given accuracy.
#ifdef FOOTHILL_SLEEF_F32
#define FOOTHILL_FROM_SLEEF(V, Function, name, ulps)                                      \
  extern "C" decltype(V::Raw::raw) FOOTHILL_SLEEF_##V(name, ulps)(decltype(V::Raw::raw)); \
  HWY_INLINE V Function(V x) { return V::Raw{FOOTHILL_SLEEF_##V(name, ulps)(x.raw.raw)}; }
#else
#define FOOTHILL_FROM_SLEEF(V, Function, name, ulps)                    \
  HWY_INLINE V Function(V x) {                                          \
    return EachLane([](V::Scalar lane) { return std::name(lane); }, x); \
  }
#endif

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {

inline constexpr bool kIsPortable = HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128;

template <class T>
concept Scalar = std::is_integral_v<T> || kIsComplex<T>;

template <class Function, class T, class... More>
HWY_INLINE Vec<T> EachLane(Function function, Vec<T> first, More... more) {
  const auto lane_of = [](Vec<T> v, int lane) HWY_ATTR {
    T lanes[Vec<T>::kLanes];
    v.Store(lanes);
    return lanes[lane];
  };
  T results[Vec<T>::kLanes];
  for (int lane = 0; lane < Vec<T>::kLanes; ++lane)
    results[lane] = function(lane_of(first, lane), lane_of(more, lane)...);
  return Vec<T>::Load(results);
}

template <Scalar T>
HWY_INLINE T Select(bool where, T yes, T no) {
  return where ? yes : no;
}

template <Scalar T>
HWY_INLINE T Fma(T a, T b, T c) {
  return a * b + c;
}

// Rounds once on every instruction set, at a high price on those that lack the instruction.
template <class T>
HWY_INLINE Vec<T> ExactFma(Vec<T> a, Vec<T> b, Vec<T> c) {
  if constexpr (kIsPortable) return EachLane([](T x, T y, T z) { return std::fma(x, y, z); }, a, b, c);
  return Fma(a, b, c);
}

template <class T>
HWY_INLINE Vec<T> Floor(Vec<T> x) {
  if constexpr (kIsPortable) return EachLane([](T lane) { return std::floor(lane); }, x);
  return hn::Floor(x.raw);
}

template <class T>
HWY_INLINE Vec<T> Trunc(Vec<T> x) {
  if constexpr (kIsPortable) return EachLane([](T lane) { return std::trunc(lane); }, x);
  return hn::Trunc(x.raw);
}

// x * 2^n for a whole n from -252 to 254, with gradual underflow.
HWY_INLINE F32 ScaleByPowerOfTwo(F32 x, F32 n) {
#if HWY_TARGET == HWY_AVX3
  return F32::Raw{_mm512_maskz_scalef_ps(0xFFFF, x.raw.raw, n.raw.raw)};
#else
  const hn::RebindToSigned<F32::D> words;
  // The addition leaves n, plus the bias of both halves' exponents, in the low bits.
  const auto biased = hn::And(hn::BitCast(words, (n + (0x1p23 + 254)).raw), hn::Set(words, 0x1FF));
  const auto half = hn::ShiftRight<1>(biased);
  return x * hn::BitCast(F32::D(), hn::ShiftLeft<23>(half)) *
         hn::BitCast(F32::D(), hn::ShiftLeft<23>(hn::Sub(biased, half)));
#endif
}

// Within about one ulp, as SLEEF's is, but inlined and without its special cases: the clamp and the scaling give 0 and
// infinity by themselves.
HWY_INLINE F32 Exp(F32 x) {
  const F32 clamped = Select(x < -104, -104, Select(x > 89, 89, x));
  constexpr double kRounder = 0x1.8p23;
  const F32 n = Fma(clamped, 1.4426950408889634, kRounder) - kRounder;
  // ln 2 in two parts, of which the first has so few bits that its product with n is exact.
  const F32 r = Fma(n, -1.4286068203094173e-6, Fma(n, -0.693145751953125, clamped));
  F32 p = Fma(r, 0.001375115028, 0.008368987231);
  p = Fma(p, r, 0.04166954428);
  p = Fma(p, r, 0.1666651787);
  p = Fma(p, r, 0.4999998853);
  return ScaleByPowerOfTwo(Fma(Fma(p, r, 1), r, 1), n);
}

FOOTHILL_FROM_SLEEF(F64, Exp, exp, u10)

template <class T>
std::complex<T> Exp(std::complex<T> z) {
  return std::exp(z);
}

#undef FOOTHILL_ARITHMETIC
#define FOOTHILL_ARITHMETIC HWY_INLINE
#include "kernels/arithmetic-inl.h"

}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
