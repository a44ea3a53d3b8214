#include <algorithm>
#include <cmath>
#include <sstream>

#include "harness/check.h"

namespace harness {
namespace {

Real Saturated(aclDataType dtype, Real value) {
  return std::isnan(value) ? 0 : std::clamp(value, LowestOf(dtype), LargestOf(dtype));
}

// `scale` is the size of the whole number, of which `expected` may be one part.
bool IsClose(aclDataType dtype, Real actual, Real expected, Real scale, const std::optional<Tolerance>& tolerance) {
  const Real rounded = RoundTo(dtype, expected);
  if (std::isnan(actual) || std::isnan(rounded)) return std::isnan(actual) && std::isnan(rounded);
  if (actual == rounded) return tolerance || std::signbit(actual) == std::signbit(rounded);
  if (!tolerance || !(IsFloat(dtype) || IsComplex(dtype)) || std::isinf(expected)) return false;
  const aclDataType arithmetic = dtype == ACL_DOUBLE || dtype == ACL_COMPLEX128 ? ACL_DOUBLE : ACL_FLOAT;
  const Real slack = tolerance->ulps * UlpOf(arithmetic, scale) + tolerance->absolute + tolerance->relative * scale;
  return RoundTo(dtype, expected - slack) <= actual && actual <= RoundTo(dtype, expected + slack);
}

}  // namespace

std::string Mismatch(const Array& actual, const Array& expected, const std::optional<Tolerance>& tolerance) {
  if (actual.size() != expected.size()) return "the shape is " + Text(actual.shape) + ", not " + Text(expected.shape);
  const aclDataType dtype = actual.dtype;
  const bool saturates = tolerance && Saturates() && IsFloat(dtype) && dtype != ACL_DOUBLE;
  for (int64_t position = 0; position < actual.size(); ++position) {
    const Complex got = actual.Get(position);
    const Complex want = saturates ? Saturated(dtype, expected[position]) : expected.Get(position);
    const Real scale = std::max(std::abs(want.real()), std::abs(want.imag()));
    if (IsClose(dtype, got.real(), want.real(), scale, tolerance) &&
        (actual.imag.empty() || IsClose(dtype, got.imag(), want.imag(), scale, tolerance))) {
      continue;
    }
    std::ostringstream text;
    text.precision(20);
    text << "element " << position << " is " << got << ", not " << want;
    return text.str();
  }
  return "";
}

}  // namespace harness
