#include "aclnnop/aclnn_arange.h"
#include "aclnnop/aclnn_eye.h"
#include "aclnnop/aclnn_fill_tensor.h"
#include "aclnnop/aclnn_linspace.h"
#include "aclnnop/aclnn_ones.h"
#include "harness/check.h"

namespace harness {
namespace {

TEST(Fill, OnesAndTensors) {
  for (const aclDataType dtype : TypesOf(API(InplaceOne)))
    Check(API(InplaceOne), {InOut(Random({3, 5}, dtype), Broadcast(Array({}, dtype, {1}), {3, 5}))});
  for (const aclDataType dtype : TypesOf(API(InplaceFillTensor))) {
    const Array value = Random({1}, dtype);
    Check(API(InplaceFillTensor), {InOut(Random({3, 5}, dtype), Broadcast(value, {3, 5})), value});
  }
  Refuses(API(InplaceFillTensor), {Array({2}, ACL_FLOAT), Array({2}, ACL_FLOAT)}, "value is [2]");
}

TEST(Eye, Values) {
  for (const aclDataType dtype : TypesOf(API(Eye))) {
    for (const Dims& shape : {Dims{3, 5}, Dims{5, 3}, Dims{0, 2}})
      Check(API(Eye), {shape[0], shape[1], Out(Generate(shape, dtype, [](const Dims& i) { return i[0] == i[1]; }))});
  }
  Refuses(API(Eye), {2, 3, AnyOut({2, 2}, ACL_FLOAT)}, "must be [2, 3]");
}

Array Sequence(const Dims& shape, aclDataType dtype, Real start, Real step) {
  return Generate({CountOf(shape)}, dtype, [&](const Dims& i) { return start + i[0] * step; }).Reshaped(shape);
}

TEST(Arange, TruncatesItsScalarsForInt64) {
  Check(API(Arange), {Scalar(0.1), Scalar(-7.9), Scalar(-4), Out({{2}, ACL_INT64, {0, -4}})});
  Check(API(Arange), {Scalar(0), Scalar(8.5), Scalar(4), Out({{2}, ACL_INT64, {0, 4}})});
}

TEST(Arange, Values) {
  const auto whole = [](Real value) { return Scalar(value, ACL_INT64); };
  for (const aclDataType dtype : TypesOf(API(Arange)))
    EXPECT_EQ(Check(API(Arange), {whole(100), whole(2), whole(-3), Out(Sequence({33}, dtype, 100, -3))}) == 0, Fuses());
  Check(API(Arange), {Scalar(0.5), Scalar(5000), Scalar(0.25), Out(Sequence({1, 19998}, ACL_FLOAT, 0.5, 0.25))});
  Check(API(Arange), {whole(0x1p60L), whole(0x1p60L + 3), whole(1), Out(Sequence({3}, ACL_INT64, 0x1p60L, 1))});
  Check(API(Arange), {whole(4), whole(4), whole(1), Out({{0}, ACL_INT64})});
  // In double, this range has a fourth element.
  Check(API(Arange),
        {Scalar(0, ACL_FLOAT), Scalar(0.3, ACL_FLOAT), Scalar(0.1, ACL_FLOAT), Out(Sequence({3}, ACL_FLOAT, 0, 0.1F))});
  Refuses(API(Arange), {whole(0), whole(64), whole(1), AnyOut({1}, ACL_INT64)},
          "out [1] has 1 element, but the range from 0 to 64 in steps of 1 has 64");
  for (const Real step : {0.0L, -1.0L, kNan})
    Refuses(API(Arange), {whole(0), whole(4), Scalar(step), AnyOut({4}, ACL_FLOAT)}, "does not lead from 0 to 4");
}

TEST(Linspace, Values) {
  for (const aclDataType dtype : TypesOf(API(Linspace))) {
    for (const int steps : {0, 1, 2, 17})
      Check(API(Linspace),
            {Scalar(3), Scalar(11), steps, Out(Sequence({steps}, dtype, 3, 8.0L / std::max(steps - 1, 1)))});
  }
  Refuses(API(Linspace), {Scalar(0), Scalar(1), -1, AnyOut({2}, ACL_FLOAT)}, "must be [-1]");
}

}  // namespace
}  // namespace harness
