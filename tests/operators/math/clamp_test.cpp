#include "aclnnop/aclnn_clamp.h"
#include "aclnnop/aclnn_hardtanh.h"
#include "aclnnop/aclnn_maximum.h"
#include "aclnnop/aclnn_minimum.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

TEST(Maximum, Values) {
  CheckBinary({.api = API(Maximum),
               .reference = [](Real a, Real b) { return std::isunordered(a, b) ? kNan : std::max(a, b); }});
}

TEST(Minimum, Values) {
  CheckBinary({.api = API(Minimum),
               .reference = [](Real a, Real b) { return std::isunordered(a, b) ? kNan : std::min(a, b); }});
}

TEST(Clamp, Values) {
  const Arg zero = Scalar(0, ACL_BOOL);
  const Arg one = Scalar(1, ACL_BOOL);
  CheckUnary({.api = API(Clamp), .reference = [](Real x) { return std::clamp<Real>(x, 0, 1); }, .extra = {zero, one}});
  CheckUnary({.api = API(ClampMin), .reference = [](Real x) { return x < 1 ? 1 : x; }, .extra = {one}});
  CheckUnary({.api = API(ClampMax),
              .inplace = API(InplaceClampMax),
              .reference = [](Real x) { return x > 1 ? 1 : x; },
              .extra = {one}});
}

TEST(Clamp, Bounds) {
  const Array x({3}, ACL_INT32, {-5, 1, 5});
  Check(API(Clamp), {x, nullptr, Scalar(0x1p40L, ACL_INT64), Out(x)});
  Check(API(Clamp), {x, Scalar(0, ACL_INT64), Scalar(2.5), Out({{3}, ACL_FLOAT, {0, 1, 2.5}})});
  Check(API(Clamp), {x, Scalar(3, ACL_INT64), Scalar(2, ACL_INT64), Out({{3}, ACL_INT32, {2, 2, 2}})});
  Check(API(Clamp), {x, Scalar(kNan), nullptr, Out({{3}, ACL_FLOAT, {kNan, kNan, kNan}}, {})});
  Refuses(API(Clamp), {x, nullptr, nullptr, AnyOut({3}, ACL_INT32)}, "both null", ACLNN_ERR_PARAM_NULLPTR);
  Refuses(API(Clamp), {x, Scalar(0.5), nullptr, AnyOut({3}, ACL_INT32)}, "the result is FLOAT");
}

TEST(Clamp, BoundsThatAreTensors) {
  for (const aclDataType dtype : TypesOf(API(ClampTensor))) {
    const Array x = Random({3, 9}, dtype);
    const Array low = Random({9}, dtype);
    const Array high = Random({3, 1}, dtype);
    const Array raised = Generate(x.shape, dtype, [&](const Dims& i) { return std::max(x(i), low(i)); });
    const Array lowered = Generate(x.shape, dtype, [&](const Dims& i) { return std::min(x(i), high(i)); });
    Check(API(ClampTensor),
          {x, low, high, Out(Generate(x.shape, dtype, [&](const Dims& i) { return std::min(raised(i), high(i)); }))});
    Check(API(ClampTensor), {x, low, nullptr, Out(raised)});
    Check(API(ClampTensor), {x, nullptr, high, Out(lowered)});
    Check(API(ClampMinTensor), {x, low, Out(raised)});
    Check(API(ClampMaxTensor), {x, high, Out(lowered)});
    Check(API(InplaceClampMinTensor), {InOut(x, raised), low});
    Check(API(InplaceClampMaxTensor), {InOut(x, lowered), high});
  }
  Refuses(API(ClampTensor), {Array({3}, ACL_FLOAT), nullptr, nullptr, AnyOut({3}, ACL_FLOAT)}, "both null",
          ACLNN_ERR_PARAM_NULLPTR);
}

TEST(Hardtanh, Values) {
  Check(API(Hardtanh),
        {Array({3}, ACL_INT64, {-5, 1, 5}), Scalar(-1.5), Scalar(2.5), Out({{3}, ACL_INT64, {-1, 1, 2}})});
  CheckUnary({.api = API(Hardtanh),
              .inplace = API(InplaceHardtanh),
              .reference = [](Real x) { return std::clamp<Real>(x, 0, 1); },
              .extra = {Scalar(0, ACL_BOOL), Scalar(1, ACL_BOOL)}});
}

}  // namespace
}  // namespace harness
