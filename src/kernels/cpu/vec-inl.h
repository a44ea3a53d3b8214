// Vec<float> and Vec<double>: Highway vectors that read like scalars, so that arithmetic is written once for both.
// Include this after hwy/foreach_target.h; it is compiled once for each instruction set.

#if defined(FOOTHILL_KERNELS_CPU_VEC_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTHILL_KERNELS_CPU_VEC_INL_H_
#undef FOOTHILL_KERNELS_CPU_VEC_INL_H_
#else
#define FOOTHILL_KERNELS_CPU_VEC_INL_H_
#endif

#include <hwy/highway.h>

#include <cstring>

#include "base/half.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// GCC does not apply Highway's target pragma to friends that are defined inside a class.
#undef FOOTHILL_VEC_FRIEND
#define FOOTHILL_VEC_FRIEND HWY_ATTR HWY_INLINE friend

template <class T>
struct Mask {
  hn::Mask<hn::ScalableTag<T>> raw;

  FOOTHILL_VEC_FRIEND Mask operator&(Mask a, Mask b) { return {hn::And(a.raw, b.raw)}; }
  FOOTHILL_VEC_FRIEND Mask operator|(Mask a, Mask b) { return {hn::Or(a.raw, b.raw)}; }
  FOOTHILL_VEC_FRIEND Mask operator^(Mask a, Mask b) { return {hn::Xor(a.raw, b.raw)}; }
  FOOTHILL_VEC_FRIEND Mask operator!(Mask a) { return {hn::Not(a.raw)}; }
};

// The first `count` lanes, where count is at most the vector's length; the others are zero. No other byte is touched.
template <class D, class T>
HWY_INLINE hn::Vec<D> LoadFirst(D d, const T* from, size_t count) {
#if HWY_TARGET == HWY_AVX3
  return hn::MaskedLoad(hn::FirstN(d, count), d, from);
#else
  T lanes[hn::MaxLanes(D())] = {};
  std::memcpy(lanes, from, count * sizeof(T));
  return hn::LoadU(d, lanes);
#endif
}

template <class D, class T>
HWY_INLINE void StoreFirst(hn::Vec<D> v, D d, T* to, size_t count) {
#if HWY_TARGET == HWY_AVX3
  hn::BlendedStore(v, hn::FirstN(d, count), d, to);
#else
  T lanes[hn::MaxLanes(D())];
  hn::StoreU(v, d, lanes);
  std::memcpy(to, lanes, count * sizeof(T));
#endif
}

template <class T>
struct Vec {
  using Scalar = T;
  using D = hn::ScalableTag<T>;
  using Raw = hn::Vec<D>;
  static constexpr int64_t kLanes = hn::MaxLanes(D());

  Raw raw;

  Vec() = default;
  HWY_INLINE Vec(Raw lanes) : raw(lanes) {}
  HWY_INLINE Vec(double value) : raw(hn::Set(D(), static_cast<T>(value))) {}

  static HWY_INLINE Vec Load(const T* from) { return hn::LoadU(D(), from); }
  static HWY_INLINE Vec Load(const T* from, int64_t count) { return LoadFirst(D(), from, count); }
  static HWY_INLINE Mask<T> First(int64_t count) { return {hn::FirstN(D(), count)}; }
  HWY_INLINE void Store(T* to) const { hn::StoreU(raw, D(), to); }
  HWY_INLINE void Store(T* to, int64_t count) const { StoreFirst(raw, D(), to, count); }
  HWY_INLINE T Sum() const { return hn::GetLane(hn::SumOfLanes(D(), raw)); }
  HWY_INLINE T Largest() const { return hn::GetLane(hn::MaxOfLanes(D(), raw)); }

  FOOTHILL_VEC_FRIEND Vec operator-(Vec a) { return hn::Neg(a.raw); }
  FOOTHILL_VEC_FRIEND Vec operator+(Vec a, Vec b) { return hn::Add(a.raw, b.raw); }
  FOOTHILL_VEC_FRIEND Vec operator-(Vec a, Vec b) { return hn::Sub(a.raw, b.raw); }
  FOOTHILL_VEC_FRIEND Vec operator*(Vec a, Vec b) { return hn::Mul(a.raw, b.raw); }
  FOOTHILL_VEC_FRIEND Vec operator/(Vec a, Vec b) { return hn::Div(a.raw, b.raw); }
  FOOTHILL_VEC_FRIEND Mask<T> operator==(Vec a, Vec b) { return {hn::Eq(a.raw, b.raw)}; }
  // Highway's own is false for NaN on x86.
  FOOTHILL_VEC_FRIEND Mask<T> operator!=(Vec a, Vec b) { return {hn::Not(hn::Eq(a.raw, b.raw))}; }
  FOOTHILL_VEC_FRIEND Mask<T> operator<(Vec a, Vec b) { return {hn::Lt(a.raw, b.raw)}; }
  FOOTHILL_VEC_FRIEND Mask<T> operator>(Vec a, Vec b) { return {hn::Gt(a.raw, b.raw)}; }
  FOOTHILL_VEC_FRIEND Mask<T> operator<=(Vec a, Vec b) { return {hn::Le(a.raw, b.raw)}; }
  FOOTHILL_VEC_FRIEND Mask<T> operator>=(Vec a, Vec b) { return {hn::Ge(a.raw, b.raw)}; }

  FOOTHILL_VEC_FRIEND Vec Select(Mask<T> where, Vec yes, Vec no) { return hn::IfThenElse(where.raw, yes.raw, no.raw); }
  // a * b + c, rounded once where the instruction set can.
  FOOTHILL_VEC_FRIEND Vec Fma(Vec a, Vec b, Vec c) { return hn::MulAdd(a.raw, b.raw, c.raw); }
  FOOTHILL_VEC_FRIEND Vec Magnitude(Vec a) { return hn::Abs(a.raw); }
  FOOTHILL_VEC_FRIEND Vec CopySign(Vec a, Vec sign) { return hn::CopySign(a.raw, sign.raw); }
  // What these two do with NaN differs by instruction set.
  FOOTHILL_VEC_FRIEND Vec Larger(Vec a, Vec b) { return hn::Max(a.raw, b.raw); }
  FOOTHILL_VEC_FRIEND Vec Smaller(Vec a, Vec b) { return hn::Min(a.raw, b.raw); }
};

using F32 = Vec<float>;
using F64 = Vec<double>;

// The bits of 16-bit floats as float lanes, and back with rounding to nearest even.
using HalfTag = hn::Rebind<uint16_t, F32::D>;
using HalfBits = hn::Vec<HalfTag>;

struct Float16Codec {
  static HWY_INLINE F32 Widen(HalfBits bits) {
#if HWY_TARGET == HWY_SCALAR
    return Float16ToFloat(bits.raw);
#elif HWY_TARGET == HWY_EMU128
    F32 wide;
    for (int lane = 0; lane < F32::kLanes; ++lane) wide.raw.raw[lane] = Float16ToFloat(bits.raw[lane]);
    return wide;
#else
    return hn::PromoteTo(F32::D(), hn::BitCast(hn::Rebind<hwy::float16_t, F32::D>(), bits));
#endif
  }
  // Highway's portable conversions neither round nor keep infinities.
  static HWY_INLINE HalfBits Narrow(F32 wide) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(HalfTag(), FloatToFloat16(wide.raw.raw));
#elif HWY_TARGET == HWY_EMU128
    HalfBits bits;
    for (int lane = 0; lane < F32::kLanes; ++lane) bits.raw[lane] = FloatToFloat16(wide.raw.raw[lane]);
    return bits;
#else
    return hn::BitCast(HalfTag(), hn::DemoteTo(hn::Rebind<hwy::float16_t, F32::D>(), wide.raw));
#endif
  }
};

struct BFloat16Codec {
  using Words = hn::RebindToUnsigned<F32::D>;

  static HWY_INLINE F32 Widen(HalfBits bits) {
    return hn::BitCast(F32::D(), hn::ShiftLeft<16>(hn::PromoteTo(Words(), bits)));
  }
  // Highway's own demotion truncates.
  static HWY_INLINE HalfBits Narrow(F32 wide) {
    const auto bits = hn::BitCast(Words(), wide.raw);
    const auto odd = hn::And(hn::ShiftRight<16>(bits), hn::Set(Words(), 1));
    const auto rounded = hn::ShiftRight<16>(hn::Add(hn::Add(bits, odd), hn::Set(Words(), 0x7FFF)));
    const auto kept = hn::IfThenElse(hn::RebindMask(Words(), (wide == wide).raw), rounded, hn::Set(Words(), 0x7FC0));
    return hn::DemoteTo(HalfTag(), hn::BitCast(hn::RebindToSigned<Words>(), kept));
  }
};

template <class V>
struct WholeAccess {
  HWY_INLINE V Load(const typename V::Scalar* from, V /*padding*/ = 0) const { return V::Load(from); }
  HWY_INLINE void Store(V v, typename V::Scalar* to) const { v.Store(to); }
  HWY_INLINE HalfBits Load(const uint16_t* from) const { return hn::LoadU(HalfTag(), from); }
  HWY_INLINE void Store(HalfBits bits, uint16_t* to) const { hn::StoreU(bits, HalfTag(), to); }
  HWY_INLINE V Pad(V v, V /*padding*/) const { return v; }
};

template <class V>
struct PartialAccess {
  int64_t count;

  HWY_INLINE V Load(const typename V::Scalar* from) const { return V::Load(from, count); }
  HWY_INLINE V Load(const typename V::Scalar* from, V padding) const { return Pad(Load(from), padding); }
  HWY_INLINE void Store(V v, typename V::Scalar* to) const { v.Store(to, count); }
  HWY_INLINE HalfBits Load(const uint16_t* from) const { return LoadFirst(HalfTag(), from, count); }
  HWY_INLINE void Store(HalfBits bits, uint16_t* to) const { StoreFirst(bits, HalfTag(), to, count); }
  // Replaces the lanes past the end.
  HWY_INLINE V Pad(V v, V padding) const { return Select(V::First(count), v, padding); }
};

// Calls body(position, access) over [0, count), a vector at a time. The body loads and stores through `access`, which
// for the last, partial vector touches only the elements that exist.
template <class V, class Body>
HWY_INLINE void ForEachVector(int64_t count, const Body& body) {
  int64_t position = 0;
  for (; position + V::kLanes <= count; position += V::kLanes) body(position, WholeAccess<V>());
  if (V::kLanes > 1 && position < count) body(position, PartialAccess<V>{count - position});
}

}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
