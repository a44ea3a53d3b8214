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
#include <concepts>
#include <type_traits>

#include "kernels/cpu/lanes.h"
#include "kernels/cpu/vec-inl.h"
#include "kernels/opcodes.h"

// SLEEF's header declares only the builds that the compiler's flags allow, so the names are put together here. The
// portable target has no vectors and uses the C library.
#undef FOOTHILL_SLEEF_F32
#undef FOOTHILL_SLEEF_F64
#undef FOOTHILL_FROM_SLEEF
#undef FOOTHILL_BINARY_FROM_SLEEF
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
#define FOOTHILL_BINARY_FROM_SLEEF(V, Function, name, ulps)                                                      \
  extern "C" decltype(V::Raw::raw) FOOTHILL_SLEEF_##V(name, ulps)(decltype(V::Raw::raw), decltype(V::Raw::raw)); \
  HWY_INLINE V Function(V a, V b) { return V::Raw{FOOTHILL_SLEEF_##V(name, ulps)(a.raw.raw, b.raw.raw)}; }
#else
#define FOOTHILL_BINARY_FROM_SLEEF(V, Function, name, ulps)                          \
  HWY_INLINE V Function(V a, V b) {                                                  \
    return EachLane([](V::Scalar x, V::Scalar y) { return std::name(x, y); }, a, b); \
  }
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

template <Scalar T>
HWY_INLINE T Magnitude(T x) {
  if constexpr (kIsComplex<T>) {
    return std::abs(x);
  } else {
    return x < 0 ? -x : x;
  }
}

template <class V>
HWY_INLINE V Conjugate(V x) {
  if constexpr (kIsComplex<V>) {
    return std::conj(x);
  } else {
    return x;
  }
}

template <class V>
HWY_INLINE auto IsNan(V x) {
  return x != x;  // NOLINT(misc-redundant-expression)
}

template <class T>
HWY_INLINE Vec<T> Sqrt(Vec<T> x) {
  if constexpr (kIsPortable) return EachLane([](T lane) { return std::sqrt(lane); }, x);
  return hn::Sqrt(x.raw);
}

// The coefficients run from the highest power down.
template <class... Coefficients>
HWY_INLINE F32 Polynomial(F32 x, double highest, Coefficients... lower) {
  F32 sum = highest;
  ((sum = Fma(sum, x, lower)), ...);
  return sum;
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

// ln 2 in two parts, of which the first has so few bits that its product with an exponent is exact.
inline constexpr double kLn2High = 0.693145751953125;
inline constexpr double kLn2Low = 1.4286068203094173e-6;

// Adding this, and taking it away again, rounds a small float to a whole number.
inline constexpr double kRounder = 0x1.8p23;

// e^x = 2^n * (1 + r + r^2 * tail)
struct ExpParts {
  F32 n;
  F32 r;
  F32 tail;
};

HWY_INLINE ExpParts SplitExp(F32 x) {
  const F32 n = Fma(x, 1.4426950408889634, kRounder) - kRounder;
  const F32 r = Fma(n, -kLn2Low, Fma(n, -kLn2High, x));
  return {n, r, Polynomial(r, 0.001375115028, 0.008368987231, 0.04166954428, 0.1666651787, 0.4999998853)};
}

// Within about one ulp, as SLEEF's is, but inlined and without its special cases: the clamp and the scaling give 0 and
// infinity by themselves.
HWY_INLINE F32 Exp(F32 x) {
  const auto [n, r, tail] = SplitExp(Select(x < -104, -104, Select(x > 89, 89, x)));
  return ScaleByPowerOfTwo(Fma(Fma(tail, r, 1), r, 1), n);
}

// For x from -20 to 80.
HWY_INLINE F32 Expm1OfModerate(F32 x) {
  const auto [n, r, tail] = SplitExp(x);
  const F32 power = ScaleByPowerOfTwo(1, n);
  return Fma(Fma(tail * r, r, r), power, power - 1);
}

HWY_INLINE F32 Expm1(F32 x) {
  // Beyond 80 the 1 is lost, so the rest of the power can be a factor.
  const auto is_large = x > 80;
  const F32 moderate = Select(x < -20, -20, Select(x > 96, 80, Select(is_large, x - 16, x)));
  return Expm1OfModerate(moderate) * Select(is_large, F32(8886110.520507872), 1);
}

HWY_INLINE F32 Tanh(F32 x) {
  const F32 size = Magnitude(x);
  const F32 power = Expm1OfModerate(Select(size > 10, 20, size + size));
  return CopySign(power / (power + 2), x);
}

// 1 - erfc(t), where a polynomial gives the logarithm of erfc(t).
HWY_INLINE F32 Erf(F32 x) {
  const F32 t = Select(Magnitude(x) > 4.2, 4.2, Magnitude(x));
  const F32 slope = Polynomial(t, -1.044917328e-06, 1.95992611e-05, -0.0001592401602, 0.0007206762761, -0.001772065348,
                               0.0002319093722, 0.0191266453, -0.1027731336, -0.6366196875, -1.128379169);
  return CopySign(Expm1OfModerate(t * slope), x);
}

// The tail is a power of two whose exponent is a polynomial, which spares the reduction that Exp needs. Its error is
// small beside 1, and not beside the tail itself.
HWY_INLINE F32 NormalCdf(F32 x) {
  const F32 exponent =
      Larger(-150, Polynomial(Magnitude(x), -1.583986408e-06, 2.573921657e-05, -0.0001281471046, -0.0002599148892,
                              0.007200646421, -0.05257440407, -0.45918807, -1.151106866, -1));
  const F32 n = (exponent + kRounder) - kRounder;
  const F32 tail = ScaleByPowerOfTwo(
      Polynomial(exponent - n, 0.001326474228, 0.009671517981, 0.05550733757, 0.24022242, 0.6931469776, 1), n);
  return Select(x < 0, tail, 1 - tail);
}

HWY_INLINE F32 Log(F32 x) {
  const hn::RebindToSigned<F32::D> words;
  const auto is_subnormal = x < 0x1p-126;
  const auto bits = hn::BitCast(words, Select(is_subnormal, x * 0x1p23, x).raw);
  // x = 2^n * (1 + f), where 1 + f lies between the roots of 1/2 and of 2.
  const auto root_of_half = hn::Set(words, 0x3F3504F3);
  const auto shifted = hn::Sub(hn::And(bits, hn::Set(words, 0x7FFFFFFF)), root_of_half);
  const F32 n = F32(hn::ConvertTo(F32::D(), hn::ShiftRight<23>(shifted))) - Select(is_subnormal, F32(23), 0);
  const F32 f = F32(hn::BitCast(F32::D(), hn::Add(hn::And(shifted, hn::Set(words, 0x7FFFFF)), root_of_half))) - 1;
  const F32 tail = Polynomial(f, 0.08734912121, -0.1430764247, 0.149180026, -0.1657049478, 0.1996206844, -0.2500175565,
                              0.3333395031, -0.499999916);
  const F32 log = Fma(n, kLn2High, Fma(f * f, tail, n * kLn2Low) + f);
  return Select(x > 0, Select(x < kInfinity, log, x), Select(x == 0, F32(-kInfinity), NAN));
}

// For a finite x above -1. The second term restores what the rounding of 1 + x lost.
HWY_INLINE F32 Log1p(F32 x) {
  const F32 sum = x + 1;
  return Log(sum) + (x - (sum - 1)) / sum;
}

FOOTHILL_FROM_SLEEF(F32, Sin, sin, u35)
FOOTHILL_FROM_SLEEF(F32, Cos, cos, u35)
FOOTHILL_BINARY_FROM_SLEEF(F32, Pow, pow, u10)

FOOTHILL_FROM_SLEEF(F64, Exp, exp, u10)
FOOTHILL_FROM_SLEEF(F64, Expm1, expm1, u10)
FOOTHILL_FROM_SLEEF(F64, Log, log, u10)
FOOTHILL_FROM_SLEEF(F64, Sin, sin, u10)
FOOTHILL_FROM_SLEEF(F64, Cos, cos, u10)
FOOTHILL_FROM_SLEEF(F64, Tanh, tanh, u10)
FOOTHILL_FROM_SLEEF(F64, Erf, erf, u10)
FOOTHILL_BINARY_FROM_SLEEF(F64, Pow, pow, u10)

#undef FOOTHILL_FROM_STD
#define FOOTHILL_FROM_STD(Function, name)       \
  template <class T>                            \
  std::complex<T> Function(std::complex<T> z) { \
    return std::name(z);                        \
  }
FOOTHILL_FROM_STD(Exp, exp)
FOOTHILL_FROM_STD(Log, log)
FOOTHILL_FROM_STD(Sqrt, sqrt)
FOOTHILL_FROM_STD(Sin, sin)
FOOTHILL_FROM_STD(Cos, cos)

template <class T>
std::complex<T> Pow(std::complex<T> base, std::complex<T> exponent) {
  return exponent == T(0) ? T(1) : std::pow(base, exponent);
}

#undef FOOTHILL_ARITHMETIC
#define FOOTHILL_ARITHMETIC HWY_INLINE
#include "kernels/activations-inl.h"
#include "kernels/arithmetic-inl.h"

}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
