#include "aclnnop/aclnn_exp.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

TEST(Exp, Values) {
  CheckUnary({.api = API(Exp),
              .inplace = API(InplaceExp),
              .reference = [](Real x) { return std::exp(x); },
              .complex = [](Complex x) { return std::exp(x); },
              .domain = {-10, 10},
              .tolerance = {.ulps = 2},
              .result = Floating});
  Refuses(API(Exp), {Array({2}, ACL_INT64), AnyOut({2}, ACL_INT64)}, "the result is FLOAT");
}

TEST(Exp, ReachesSubnormalsAndInfinity) {
  const Array x = Random({20000}, ACL_FLOAT, {-110, 92});
  Check(API(Exp), {x, Out(Generate(x.shape, ACL_FLOAT, [&](const Dims& i) { return std::exp(x(i)); }), {.ulps = 1})});
}

}  // namespace
}  // namespace harness
