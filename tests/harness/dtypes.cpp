#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

#include "harness/array.h"

namespace harness {
namespace {

enum class Kind { kBool, kSigned, kUnsigned, kFloat, kComplex, kCoded };

struct Traits {
  aclDataType dtype;
  const char* name;
  Kind kind;
  int bits;
  int mantissa = 0;  // stored bits, of one part

  int PartBits() const { return kind == Kind::kComplex ? bits / 2 : bits; }
  int Bias() const { return (1 << (PartBits() - mantissa - 2)) - 1; }
  bool IsInexact() const { return mantissa > 0; }
};

constexpr Traits kTraits[] = {
    {ACL_FLOAT, "FLOAT", Kind::kFloat, 32, 23},
    {ACL_FLOAT16, "FLOAT16", Kind::kFloat, 16, 10},
    {ACL_BF16, "BF16", Kind::kFloat, 16, 7},
    {ACL_DOUBLE, "DOUBLE", Kind::kFloat, 64, 52},
    {ACL_INT32, "INT32", Kind::kSigned, 32},
    {ACL_INT64, "INT64", Kind::kSigned, 64},
    {ACL_INT16, "INT16", Kind::kSigned, 16},
    {ACL_INT8, "INT8", Kind::kSigned, 8},
    {ACL_INT4, "INT4", Kind::kSigned, 4},
    {ACL_BOOL, "BOOL", Kind::kBool, 8},
    {ACL_UINT8, "UINT8", Kind::kUnsigned, 8},
    {ACL_UINT16, "UINT16", Kind::kUnsigned, 16},
    {ACL_UINT32, "UINT32", Kind::kUnsigned, 32},
    {ACL_UINT64, "UINT64", Kind::kUnsigned, 64},
    {ACL_COMPLEX32, "COMPLEX32", Kind::kComplex, 32, 10},
    {ACL_COMPLEX64, "COMPLEX64", Kind::kComplex, 64, 23},
    {ACL_COMPLEX128, "COMPLEX128", Kind::kComplex, 128, 52},
    {ACL_HIFLOAT8, "HIFLOAT8", Kind::kCoded, 8},
    {ACL_FLOAT8_E5M2, "FLOAT8_E5M2", Kind::kCoded, 8},
    {ACL_FLOAT8_E4M3FN, "FLOAT8_E4M3FN", Kind::kCoded, 8},
    {ACL_FLOAT4_E2M1, "FLOAT4_E2M1", Kind::kCoded, 4},
    {ACL_FLOAT4_E1M2, "FLOAT4_E1M2", Kind::kCoded, 4},
    {ACL_STRING, "STRING", Kind::kCoded, 8},
};

const Traits& TraitsOf(aclDataType dtype) {
  for (const Traits& traits : kTraits) {
    if (traits.dtype == dtype) return traits;
  }
  throw std::invalid_argument("the harness does not know dtype " + std::to_string(dtype));
}

// Faster than ldexp on long doubles, which matters over millions of elements.
Real PowerOfTwo(int exponent) {
  static const std::vector<Real> powers = [] {
    std::vector<Real> table;
    for (int e = -1100; e <= 1100; ++e) table.push_back(std::ldexp(1.0L, e));
    return table;
  }();
  return powers[exponent + 1100];
}

int ExponentOf(const Traits& traits, Real value) {
  return value == 0 ? 1 - traits.Bias() : std::clamp(std::ilogb(value), 1 - traits.Bias(), traits.Bias() + 1);
}

uint64_t EncodeFloat(const Traits& traits, Real value) {
  const uint64_t sign = uint64_t{std::signbit(value)} << (traits.PartBits() - 1);
  const uint64_t infinity = uint64_t(2 * traits.Bias() + 1) << traits.mantissa;
  if (std::isnan(value)) return infinity | uint64_t{1} << (traits.mantissa - 1);
  const int exponent = ExponentOf(traits, value);
  if (exponent > traits.Bias()) return sign | infinity;
  // The leading one, or a carry out of the mantissa, adds itself to the exponent.
  const auto units = static_cast<uint64_t>(std::llrint(std::abs(value) * PowerOfTwo(traits.mantissa - exponent)));
  return sign | ((uint64_t(exponent + traits.Bias() - 1) << traits.mantissa) + units);
}

Real DecodeFloat(const Traits& traits, uint64_t bits) {
  const uint64_t one = uint64_t{1} << traits.mantissa;
  const uint64_t fraction = bits % one;
  const int field = static_cast<int>(bits / one) & (2 * traits.Bias() + 1);
  Real magnitude = static_cast<Real>(field == 0 ? fraction : one + fraction) *
                   PowerOfTwo(std::max(field, 1) - traits.Bias() - traits.mantissa);
  if (field == 2 * traits.Bias() + 1) magnitude = fraction == 0 ? kInf : kNan;
  return (bits >> (traits.PartBits() - 1) & 1) != 0 ? -magnitude : magnitude;
}

uint64_t EncodePart(const Traits& traits, Real value) {
  if (traits.IsInexact()) return EncodeFloat(traits, value);
  if (traits.kind == Kind::kBool) return value != 0 ? 1 : 0;
  if (!std::isfinite(value)) return 0;
  const auto magnitude =
      static_cast<uint64_t>(std::abs(value) < 0x1p64L ? std::abs(value) : std::fmod(std::abs(value), 0x1p64L));
  return (value < 0 ? -magnitude : magnitude) & (UINT64_MAX >> (64 - traits.bits));
}

Real DecodePart(const Traits& traits, uint64_t bits) {
  if (traits.IsInexact()) return DecodeFloat(traits, bits);
  const bool negative = traits.kind == Kind::kSigned && (bits >> (traits.bits - 1)) != 0;
  return static_cast<Real>(bits) - (negative ? PowerOfTwo(traits.bits) : 0);
}

}  // namespace

bool IsFloat(aclDataType dtype) { return TraitsOf(dtype).kind == Kind::kFloat; }
bool IsComplex(aclDataType dtype) { return TraitsOf(dtype).kind == Kind::kComplex; }
bool IsInteger(aclDataType dtype) {
  return TraitsOf(dtype).kind == Kind::kSigned || TraitsOf(dtype).kind == Kind::kUnsigned;
}
bool IsCoded(aclDataType dtype) { return TraitsOf(dtype).kind == Kind::kCoded; }
int BitsOf(aclDataType dtype) { return TraitsOf(dtype).bits; }
std::string NameOf(aclDataType dtype) { return TraitsOf(dtype).name; }

Real LargestOf(aclDataType dtype) {
  const Traits& traits = TraitsOf(dtype);
  if (traits.IsInexact()) return (2 - PowerOfTwo(-traits.mantissa)) * PowerOfTwo(traits.Bias());
  return traits.kind == Kind::kBool ? 1 : PowerOfTwo(traits.bits - (traits.kind == Kind::kSigned ? 1 : 0)) - 1;
}

Real LowestOf(aclDataType dtype) {
  const Traits& traits = TraitsOf(dtype);
  return traits.IsInexact() ? -LargestOf(dtype) : traits.kind == Kind::kSigned ? -LargestOf(dtype) - 1 : 0;
}

Real UlpOf(aclDataType dtype, Real value) {
  return PowerOfTwo(ExponentOf(TraitsOf(dtype), value) - TraitsOf(dtype).mantissa);
}

Real RoundTo(aclDataType dtype, Real value) { return DecodePart(TraitsOf(dtype), EncodePart(TraitsOf(dtype), value)); }

void Encode(aclDataType dtype, Complex value, uint8_t* bytes) {
  const Traits& traits = TraitsOf(dtype);
  const size_t size = (traits.PartBits() + 7) / 8;
  const uint64_t real = EncodePart(traits, traits.kind == Kind::kBool ? Real(value != Complex(0)) : value.real());
  std::memcpy(bytes, &real, size);
  if (traits.kind != Kind::kComplex) return;
  const uint64_t imag = EncodePart(traits, value.imag());
  std::memcpy(bytes + size, &imag, size);
}

Complex Decode(aclDataType dtype, const uint8_t* bytes) {
  const Traits& traits = TraitsOf(dtype);
  const size_t size = (traits.PartBits() + 7) / 8;
  uint64_t real = 0;
  uint64_t imag = 0;
  std::memcpy(&real, bytes, size);
  if (traits.kind != Kind::kComplex) return DecodePart(traits, real);
  std::memcpy(&imag, bytes + size, size);
  return {DecodePart(traits, real), DecodePart(traits, imag)};
}

}  // namespace harness
