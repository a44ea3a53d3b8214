#include "aclnnop/aclnn_floor_divide.h"
#include "aclnnop/aclnn_nan_to_num.h"
#include "aclnnop/aclnn_remainder.h"
#include "aclnnop/aclnn_trunc.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

Real Modulo(Real a, Real b) {
  const Real rest = std::fmod(a, b);
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

// The forms with a tensor and with a scalar, and then those two in place.
void CheckDivision(const std::vector<Api>& forms, Real (*reference)(Real, Real)) {
  for (const aclDataType dtype : TypesOf(forms[0])) {
    if (dtype == ACL_BOOL) continue;
    const Array a = Random({3, 21}, dtype, {-100, 100});
    for (const Domain domain : {Domain{1, 9}, Domain{-9, -1}}) {
      if (domain.low < LowestOf(dtype)) continue;
      for (const bool is_scalar : {false, true}) {
        const Array b = Random(is_scalar ? Dims{} : Dims{21}, dtype, domain);
        const Arg other = is_scalar ? Scalar(b[0], dtype) : Arg(b);
        const Array expected = Generate(a.shape, dtype, [&](const Dims& i) { return reference(a(i), b(i)); });
        const Tolerance tolerance = {.absolute = 2e-14};
        Check(forms[is_scalar ? 1 : 0], {a, other, Out(expected, tolerance)});
        Check(forms[is_scalar ? 3 : 2], {InOut(a, expected, tolerance), other});
      }
    }
  }
  Refuses(forms[0], {Array({2}, ACL_FLOAT), Array({2}, ACL_FLOAT), AnyOut({2}, ACL_INT32)}, "the result is FLOAT");
}

TEST(FloorDivide, Values) {
  CheckDivision({API(FloorDivide), API(FloorDivides), API(InplaceFloorDivide), API(InplaceFloorDivides)},
                [](Real a, Real b) { return std::floor(a / b); });
}

TEST(Remainder, Values) {
  CheckDivision({API(RemainderTensorTensor), API(RemainderTensorScalar), API(InplaceRemainderTensorTensor),
                 API(InplaceRemainderTensorScalar)},
                Modulo);
  Check(API(RemainderScalarTensor),
        {Scalar(7, ACL_INT64), Array({3}, ACL_INT32, {2, -4, 9}), Out({{3}, ACL_INT32, {1, -1, 7}})});
  Check(API(RemainderTensorTensor), {Array({3}, ACL_FLOAT, {0x1p30L, 5, 5}), Array({3}, ACL_FLOAT, {7, kInf, 0}),
                                     Out({{3}, ACL_FLOAT, {1, 5, kNan}}, {})});
}

TEST(Trunc, Values) {
  CheckUnary({.api = API(Trunc), .inplace = API(InplaceTrunc), .reference = [](Real x) { return std::trunc(x); }});
}

TEST(NanToNum, Values) {
  CheckUnary({.api = API(NanToNum),
              .inplace = API(InplaceNanToNum),
              .reference = [](Real x) { return std::isnan(x) ? 1
                                               : x == kInf   ? 2
                                               : x == -kInf  ? 3
                                                             : x; },
              .extra = {1, 2, 3}});
}

}  // namespace
}  // namespace harness
