#include "aclnnop/aclnn_eq_scalar.h"
#include "aclnnop/aclnn_eq_tensor.h"
#include "aclnnop/aclnn_equal.h"
#include "aclnnop/aclnn_ge_scalar.h"
#include "aclnnop/aclnn_ge_tensor.h"
#include "aclnnop/aclnn_gt_scalar.h"
#include "aclnnop/aclnn_gt_tensor.h"
#include "aclnnop/aclnn_is_inf.h"
#include "aclnnop/aclnn_isclose.h"
#include "aclnnop/aclnn_isfinite.h"
#include "aclnnop/aclnn_isin_tensor_scalar.h"
#include "aclnnop/aclnn_isneginf.h"
#include "aclnnop/aclnn_isposinf.h"
#include "aclnnop/aclnn_le_scalar.h"
#include "aclnnop/aclnn_le_tensor.h"
#include "aclnnop/aclnn_lt_scalar.h"
#include "aclnnop/aclnn_lt_tensor.h"
#include "aclnnop/aclnn_ne_scalar.h"
#include "aclnnop/aclnn_ne_tensor.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

TEST(Eq, Values) {
  CheckBinary({FORMS(Eq), .reference = std::equal_to(), .complex = std::equal_to(), .result = Boolean});
}

TEST(Ne, Values) {
  CheckBinary({FORMS(Ne), .reference = std::not_equal_to(), .complex = std::not_equal_to(), .result = Boolean});
}

TEST(Lt, Values) { CheckBinary({FORMS(Lt), .reference = std::less(), .result = Boolean}); }

TEST(Le, Values) { CheckBinary({FORMS(Le), .reference = std::less_equal(), .result = Boolean}); }

TEST(Gt, Values) { CheckBinary({FORMS(Gt), .reference = std::greater(), .result = Boolean}); }

TEST(Ge, Values) { CheckBinary({FORMS(Ge), .reference = std::greater_equal(), .result = Boolean}); }

TEST(Comparison, MeetsInTheCommonDtype) {
  const Array large({2}, ACL_INT64, {0x1p53L, 0x1p53L + 1});
  Check(API(EqScalar), {large, Scalar(0x1p53L + 1, ACL_INT64), Out({{2}, ACL_BOOL, {0, 1}})});
  Check(API(GtScalar), {Array({2}, ACL_INT32, {0, 1}), Scalar(0.5), Out({{2}, ACL_FLOAT, {0, 1}})});
  Check(API(EqScalar), {Array({}, ACL_FLOAT16, {0.1}), Scalar(0.1), Out({{}, ACL_INT32, {1}})});
  Refuses(API(LtScalar), {large, Scalar(1, ACL_COMPLEX64), AnyOut({2}, ACL_BOOL)}, "COMPLEX64, which has no order");
}

TEST(Classification, Values) {
  CheckUnary({.api = API(IsFinite), .reference = [](Real x) { return std::isfinite(x); }, .result = Boolean});
  CheckUnary({.api = API(IsInf), .reference = [](Real x) { return std::isinf(x); }, .result = Boolean});
  CheckUnary({.api = API(IsNegInf), .reference = [](Real x) { return x == -kInf; }, .result = Boolean});
  CheckUnary({.api = API(IsPosInf), .reference = [](Real x) { return x == kInf; }, .result = Boolean});
}

TEST(IsInTensorScalar, Values) {
  const Array x({3}, ACL_INT64, {1, 2, 1});
  Check(API(IsInTensorScalar), {x, Scalar(1, ACL_INT64), false, false, Out({{3}, ACL_BOOL, {1, 0, 1}})});
  Check(API(IsInTensorScalar), {x, Scalar(1, ACL_INT64), true, true, Out({{3}, ACL_BOOL, {0, 1, 0}})});
}

TEST(IsClose, Values) {
  for (const bool equal_nan : {false, true}) {
    const auto reference = [=](Real a, Real b) {
      if (!std::isfinite(a) || !std::isfinite(b)) return a == b || (equal_nan && std::isnan(a) && std::isnan(b));
      return std::abs(a - b) <= 0.875L + std::abs(b) / 4;
    };
    CheckBinary({.api = API(IsClose), .reference = reference, .result = Boolean, .extra = {0.25, 0.875, equal_nan}});
  }
  const Array x({2}, ACL_FLOAT);
  Refuses(API(IsClose), {x, x, -1, 0, false, AnyOut({2}, ACL_BOOL)}, "rtol is -1");
}

TEST(Equal, Values) {
  const auto check = [](const Array& a, const Array& b, bool equal) {
    Check(API(Equal), {a, b, Out({{1}, ACL_BOOL, {Real(equal)}})});
  };
  for (const aclDataType dtype : TypesOf(API(Equal))) {
    const Array a = Random({3, 37}, dtype);
    Array b = a;
    check(a, b, true);
    b[70] = a[70] == 0 ? 1 : 0;
    check(a, b, false);
  }
  check(Array({0}, ACL_FLOAT), Array({0}, ACL_FLOAT), true);
  check(Array({2}, ACL_FLOAT), Array({1, 2}, ACL_FLOAT), false);
  check(Array({}, ACL_FLOAT, {kNan}), Array({}, ACL_FLOAT, {kNan}), false);
}

}  // namespace
}  // namespace harness
