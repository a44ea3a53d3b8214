#pragma once

#include <complex>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "acl/acl.h"

// Host arrays for tests and their references. Nothing here shares code with the library.
namespace harness {

// Holds every value of every dtype exactly, 64-bit integers included.
using Real = long double;
using Complex = std::complex<Real>;
using Dims = std::vector<int64_t>;
using Types = std::vector<aclDataType>;

inline constexpr Real kInf = __builtin_infl();
inline constexpr Real kNan = __builtin_nanl("");

bool IsFloat(aclDataType dtype);  // FLOAT, FLOAT16, BF16 or DOUBLE
bool IsComplex(aclDataType dtype);
bool IsInteger(aclDataType dtype);
// The 8-bit and 4-bit floats. An Array of one holds its codes, not its values.
bool IsCoded(aclDataType dtype);
int BitsOf(aclDataType dtype);
std::string NameOf(aclDataType dtype);
// Of a dtype, or of each part of a complex one.
Real LowestOf(aclDataType dtype);
Real LargestOf(aclDataType dtype);
// The gap between a float dtype's values around `value`.
Real UlpOf(aclDataType dtype, Real value);
// Floats round to nearest even; integers truncate and wrap.
Real RoundTo(aclDataType dtype, Real value);

int64_t CountOf(const Dims& shape);
Dims BroadcastShapes(const Dims& a, const Dims& b);
std::string Text(const Dims& dims);
// Visits every index in row-major order.
void ForEachIndex(const Dims& shape, const std::function<void(const Dims&)>& visit);

// Row-major. Values are rounded to the dtype only when they are uploaded, so a reference can keep its precision.
struct Array {
  Dims shape;
  aclDataType dtype = ACL_FLOAT;
  std::vector<Real> real;
  std::vector<Real> imag;  // empty unless the dtype is complex

  Array() = default;
  // Zeros, unless values are given.
  Array(Dims shape, aclDataType dtype, std::vector<Real> values = {});

  int64_t size() const { return static_cast<int64_t>(real.size()); }
  int rank() const { return static_cast<int>(shape.size()); }
  // The index broadcasts: it may be longer than the rank, and is ignored along axes of extent 1.
  int64_t PositionOf(const Dims& index) const;
  Real& operator[](int64_t position) { return real[position]; }
  Real operator[](int64_t position) const { return real[position]; }
  Real& operator()(const Dims& index) { return real[PositionOf(index)]; }
  Real operator()(const Dims& index) const { return real[PositionOf(index)]; }
  Complex Get(int64_t position) const { return {real[position], imag.empty() ? 0 : imag[position]}; }
  void Set(int64_t position, Complex value);

  Array Reshaped(Dims new_shape) const;
  // The same values, rounded to another dtype.
  Array As(aclDataType new_dtype) const;
};

struct Domain {
  Real low = -4;
  Real high = 4;
};

// Exact in the dtype, and inside its range. The sequence is the same whenever a test runs.
Array Random(const Dims& shape, aclDataType dtype, Domain domain = {});
int64_t RandomInt(int64_t low, int64_t high);  // both included

Array Generate(const Dims& shape, aclDataType dtype, const std::function<Complex(const Dims&)>& element);
// Each element is the one of `from` at the index that `source` gives.
Array Rearranged(const Array& from, const Dims& shape, const std::function<Dims(Dims)>& source);
Array Broadcast(const Array& from, const Dims& shape);

// One element's bytes. A 4-bit element takes a byte of its own.
void Encode(aclDataType dtype, Complex value, uint8_t* bytes);
Complex Decode(aclDataType dtype, const uint8_t* bytes);

}  // namespace harness
