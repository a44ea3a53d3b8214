#include "aclnnop/aclnn_triangular_solve.h"
#include "operators/matmul/reference.h"

namespace harness {
namespace {

// Chooses the solution, and multiplies it out. The other triangle holds values that must not matter.
void CheckSolve(const Dims& a_shape, const Dims& x_shape, aclDataType dtype, bool upper, bool transpose, bool unit) {
  const int64_t n = a_shape.back();
  const auto coarse = [&](const Dims& shape) {
    return Generate(shape, dtype, [](const Dims&) { return Complex(RandomInt(-16, 16), RandomInt(-16, 16)) / 16.0L; });
  };
  Array a = coarse(a_shape);
  ForEachIndex(a_shape, [&](const Dims& i) {
    const int64_t at = a.PositionOf(i);
    a.Set(at, i.back() == i[i.size() - 2] ? a.Get(at) + 3.0L : a.Get(at) / 8.0L);
  });
  const Array x = coarse(x_shape);
  const size_t row = x_shape.size() - 2;
  const Array b = Generate(x_shape, dtype, [&](const Dims& i) {
    Complex sum = 0;
    Dims in_a = i;
    Dims in_x = i;
    for (int64_t j = 0; j < n; ++j) {
      in_x[row] = j;
      in_a[row] = transpose ? j : i[row];
      in_a[row + 1] = transpose ? i[row] : j;
      if (upper ? in_a[row] > in_a[row + 1] : in_a[row] < in_a[row + 1]) continue;
      sum += (unit && j == i[row] ? 1 : a.Get(a.PositionOf(in_a))) * x.Get(x.PositionOf(in_x));
    }
    return sum;
  });
  Dims square = x_shape;
  square.back() = n;
  const Tolerance tolerance = {.absolute = dtype == ACL_FLOAT || dtype == ACL_COMPLEX64 ? 1e-6 : 2e-15};
  Check(API(TriangularSolve), {b, a, upper, transpose, unit, Out(x, tolerance), Out(Broadcast(a, square))});
}

TEST(TriangularSolve, Values) {
  for (const aclDataType dtype : TypesOf(API(TriangularSolve))) {
    for (const bool upper : {false, true}) {
      for (const bool transpose : {false, true}) {
        CheckSolve({19, 19}, {19, 70}, dtype, upper, transpose, false);
        CheckSolve({2, 1, 5, 5}, {2, 3, 5, 1}, dtype, upper, transpose, dtype == ACL_FLOAT);
      }
    }
    CheckSolve({0, 0}, {0, 3}, dtype, true, false, false);
    CheckSolve({3, 3}, {3, 0}, dtype, true, false, false);
  }
}

TEST(TriangularSolve, Refusals) {
  const Array a({3, 3}, ACL_DOUBLE);
  const Array b({3, 2}, ACL_DOUBLE);
  const Api api = API(TriangularSolve);
  Refuses(api, {b, b, true, false, false, Out(b), Out(b)}, "A [3, 2] is not square");
  Refuses(api, {Transposed(b), a, true, false, false, Out(b), Out(a)}, "self [2, 3] has 2 rows");
  Refuses(api, {b, a, true, false, false, Out(b), Out(b)}, "mOut is [3, 2], but must be [3, 3]");
  Refuses(api, {b, a, true, false, true, Out(b), Out(a)}, "unitriangular needs FLOAT");
  Refuses(api, {b, a.As(ACL_FLOAT), true, false, false, Out(b), Out(a)}, "A is FLOAT");
}

}  // namespace
}  // namespace harness
