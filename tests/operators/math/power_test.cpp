#include "aclnnop/aclnn_pow.h"
#include "aclnnop/aclnn_pow_tensor_tensor.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

TEST(Pow, Values) {
  BinaryRow row = {.api = API(PowTensorTensor),
                   .scalar = API(PowTensorScalar),
                   .inplace = API(InplacePowTensorTensor),
                   .inplace_scalar = API(InplacePowTensorScalar),
                   .reference = [](Real a, Real b) { return std::pow(a, b); },
                   .complex = [](Complex a, Complex b) { return std::pow(a, b); },
                   .domain = {0, 4},
                   .other_domain = {0, 3},
                   .tolerance = {.ulps = 2},
                   .covers = std::not_fn(IsComplex)};
  CheckBinary(row);
  // The error of a complex logarithm is multiplied by the exponent.
  row.tolerance = {.ulps = 16};
  row.covers = IsComplex;
  CheckBinary(row);
}

TEST(Pow, CommonExponents) {
  const Array x = Random({37}, ACL_FLOAT, {0.1, 9});
  for (const Real power : {0.0L, 1.0L, 2.0L, 3.0L, -1.0L, -2.0L, 0.5L, -0.5L}) {
    const Array expected = Generate(x.shape, x.dtype, [&](const Dims& i) { return std::pow(x(i), power); });
    Check(API(PowTensorScalar), {x, Scalar(power), Out(expected, {.ulps = 2})});
  }
}

TEST(Pow, Integers) {
  const Array bases({5}, ACL_INT64, {3, -1, 1, 2, 0});
  Check(API(PowTensorTensor),
        {bases, Array({5}, ACL_INT64, {39, -3, -2, -1, 0}), Out({{5}, ACL_INT64, {4052555153018976267, -1, 1, 0, 1}})});
  Check(API(PowTensorScalar), {bases, Scalar(2), Out({{5}, ACL_FLOAT, {9, 1, 1, 4, 0}})});
  Refuses(API(PowTensorScalar), {bases, Scalar(-1, ACL_INT64), AnyOut({5}, ACL_INT64)}, "INT64 has no negative powers");
}

TEST(PowScalarTensor, Values) {
  for (const aclDataType dtype : TypesOf(API(PowScalarTensor))) {
    const Array x = Random({37}, dtype);
    const Array expected =
        Generate(x.shape, Floating(dtype), [&](const Dims& i) { return std::pow(1.5L, x.Get(i[0])); });
    Check(API(PowScalarTensor), {Scalar(1.5), x, Out(expected, {.ulps = 4})});
  }
  Refuses(API(PowScalarTensor), {Scalar(1.5), Array({2}, ACL_INT32), AnyOut({2}, ACL_INT32)}, "the result is FLOAT");
}

}  // namespace
}  // namespace harness
