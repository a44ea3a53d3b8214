#include "aclnnop/aclnn_softmax.h"
#include "harness/check.h"

namespace harness {
namespace {

Array Softmax(const Array& x, int axis) {
  Dims row_shape = x.shape;
  if (x.rank() > 0) row_shape[axis] = 1;
  Array totals(row_shape, ACL_DOUBLE);
  ForEachIndex(x.shape, [&](const Dims& i) { totals(i) += std::exp(x(i)); });
  return Generate(x.shape, x.dtype, [&](const Dims& i) { return std::exp(x(i)) / totals(i); });
}

// Subtracting the row's largest value rounds the exponent, which for a difference of 8 costs up to 8 ulps.
constexpr Tolerance kTolerance = {.ulps = 16};

TEST(Softmax, Values) {
  for (const aclDataType dtype : TypesOf(API(Softmax))) {
    for (const Dims& shape : TestShapes()) {
      const Array x = Random(shape, dtype);
      const int rank = std::max(x.rank(), 1);
      for (int axis = 0; axis < rank; ++axis)
        Check(API(Softmax), {x, axis % 2 == 0 ? axis : axis - rank, Out(Softmax(x, axis), kTolerance)});
    }
  }
}

TEST(Softmax, LongAndManyRows) {
  for (const Dims& shape : {Dims{2, 50021}, Dims{150, 301}}) {
    const Array x = Random(shape, ACL_FLOAT);
    for (const int axis : {0, 1}) {
      const uint64_t workspace = Check(API(Softmax), {x, axis, Out(Softmax(x, axis), kTolerance)});
      EXPECT_EQ(workspace == 0, Fuses());
    }
  }
}

TEST(Softmax, LargeMaskedAndUndefinedRows) {
  const Array x({5, 3}, ACL_FLOAT,
                {1000, 1001, 999, -kInf, 0, 0, -kInf, -kInf, -kInf, 1, kNan, 2, -2000, -2000, -2001});
  Check(API(Softmax), {x, 1, Out(Softmax(x, 1), kTolerance)});
}

TEST(Softmax, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(Softmax), {x, 2, Out(x)}, "dim names axis 2, but a tensor of rank 2 has only the axes -2 to 1");
  Refuses(API(Softmax), {x.As(ACL_INT32), 0, Out(x)}, "self is INT32");
  Refuses(API(Softmax), {x, 0, AnyOut({6}, ACL_FLOAT)}, "out is [6], but must be [2, 3]");
}

}  // namespace
}  // namespace harness
