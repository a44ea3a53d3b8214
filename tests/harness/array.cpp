#include "harness/array.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <stdexcept>

namespace harness {
namespace {

// Seeded by the test's name, so that a test sees the same numbers alone as among the others.
std::mt19937_64& Generator() {
  static std::mt19937_64 generator;
  static const testing::TestInfo* seeded_for = nullptr;
  const testing::TestInfo* test = testing::UnitTest::GetInstance()->current_test_info();
  if (test != seeded_for && test != nullptr) {
    const std::string name = std::string(test->test_suite_name()) + test->name();
    std::seed_seq seed(name.begin(), name.end());
    generator.seed(seed);
    seeded_for = test;
  }
  return generator;
}

}  // namespace

int64_t CountOf(const Dims& shape) {
  int64_t count = 1;
  for (const int64_t extent : shape) count *= extent;
  return count;
}

Dims BroadcastShapes(const Dims& a, const Dims& b) {
  Dims shape = a.size() >= b.size() ? a : b;
  const Dims& other = a.size() >= b.size() ? b : a;
  std::transform(other.rbegin(), other.rend(), shape.rbegin(), shape.rbegin(),
                 [](int64_t x, int64_t y) { return y == 1 ? x : y; });
  return shape;
}

std::string Text(const Dims& dims) {
  std::string text;
  for (const int64_t dim : dims) text += (text.empty() ? "" : ", ") + std::to_string(dim);
  return "[" + text + "]";
}

void ForEachIndex(const Dims& shape, const std::function<void(const Dims&)>& visit) {
  Dims index(shape.size());
  for (int64_t left = CountOf(shape); left > 0; --left) {
    visit(index);
    for (size_t axis = shape.size(); axis-- > 0 && ++index[axis] == shape[axis];) index[axis] = 0;
  }
}

Array::Array(Dims shape, aclDataType dtype, std::vector<Real> values)
    : shape(std::move(shape)), dtype(dtype), real(std::move(values)) {
  if (real.empty()) real.resize(CountOf(this->shape));
  if (size() != CountOf(this->shape)) throw std::invalid_argument("the values do not fill " + Text(this->shape));
  if (IsComplex(dtype)) imag.resize(real.size());
}

int64_t Array::PositionOf(const Dims& index) const {
  const int64_t* own = index.data() + (index.size() - shape.size());
  int64_t position = 0;
  for (size_t axis = 0; axis < shape.size(); ++axis)
    position = position * shape[axis] + (shape[axis] == 1 ? 0 : own[axis]);
  return position;
}

void Array::Set(int64_t position, Complex value) {
  real[position] = dtype == ACL_BOOL ? Real(value != Complex(0)) : value.real();
  if (!imag.empty()) imag[position] = value.imag();
}

Array Array::Reshaped(Dims new_shape) const {
  Array result(std::move(new_shape), dtype, real);
  result.imag = imag;
  return result;
}

Array Array::As(aclDataType new_dtype) const {
  Array result(shape, new_dtype);
  for (int64_t position = 0; position < size(); ++position) {
    uint8_t bytes[16];
    Encode(new_dtype, Get(position), bytes);
    result.Set(position, Decode(new_dtype, bytes));
  }
  return result;
}

int64_t RandomInt(int64_t low, int64_t high) { return low + static_cast<int64_t>(Generator()() % (high - low + 1)); }

Array Random(const Dims& shape, aclDataType dtype, Domain domain) {
  if (IsCoded(dtype)) domain = {0, LargestOf(dtype)};
  const bool whole = !IsFloat(dtype) && !IsComplex(dtype);
  const Real low = std::max(whole ? std::ceil(domain.low) : domain.low, LowestOf(dtype));
  const Real span = std::min(whole ? std::floor(domain.high) : domain.high, LargestOf(dtype)) - low + (whole ? 1 : 0);
  std::mt19937_64& generator = Generator();
  Array array(shape, dtype);
  for (std::vector<Real>* part : {&array.real, &array.imag}) {
    for (Real& value : *part) {
      const Real offset = span * 0x1p-64L * static_cast<Real>(generator());
      value = whole ? low + std::floor(offset) : RoundTo(dtype, low + offset);
    }
  }
  return array;
}

Array Generate(const Dims& shape, aclDataType dtype, const std::function<Complex(const Dims&)>& element) {
  Array array(shape, dtype);
  int64_t position = 0;
  ForEachIndex(shape, [&](const Dims& index) { array.Set(position++, element(index)); });
  return array;
}

Array Rearranged(const Array& from, const Dims& shape, const std::function<Dims(Dims)>& source) {
  return Generate(shape, from.dtype, [&](const Dims& index) { return from.Get(from.PositionOf(source(index))); });
}

Array Broadcast(const Array& from, const Dims& shape) {
  return Generate(shape, from.dtype, [&](const Dims& index) { return from.Get(from.PositionOf(index)); });
}

}  // namespace harness
