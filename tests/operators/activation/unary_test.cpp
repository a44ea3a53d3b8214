#include <cfloat>

#include "aclnnop/aclnn_relu.h"
#include "aclnnop/aclnn_sigmoid.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

TEST(Relu, Values) {
  CheckUnary({.api = API(Relu), .inplace = API(InplaceRelu), .reference = [](Real x) { return x < 0 ? 0 : x; }});
  Refuses(API(Relu), {Array({2}, ACL_FLOAT), AnyOut({2}, ACL_FLOAT16)}, "out is FLOAT16, but must be FLOAT like self");
}

TEST(Sigmoid, Values) {
  CheckUnary({.api = API(Sigmoid),
              .inplace = API(InplaceSigmoid),
              .reference = [](Real x) { return 1 / (1 + std::exp(-x)); },
              .complex = [](Complex x) { return 1.0L / (1.0L + std::exp(-x)); },
              .domain = {-2, 2},
              // As in PyTorch, a result that would be subnormal is 0.
              .tolerance = {.ulps = 4, .absolute = FLT_MIN}});
}

TEST(Sigmoid, Tails) {
  const Array x = Random({2000}, ACL_FLOAT, {-87, 87});
  Check(API(Sigmoid),
        {x, Out(Generate(x.shape, ACL_FLOAT, [&](const Dims& i) { return 1 / (1 + std::exp(-x(i))); }), {.ulps = 4})});
}

}  // namespace
}  // namespace harness
