#include "aclnnop/aclnn_upsample_nearest_2d_backward.h"
#include "aclnnop/aclnn_upsample_nearest_2d_v2.h"
#include "harness/check.h"

namespace harness {
namespace {

TEST(NearestWithScales, Values) {
  const Dims small = {2, 3, 4, 3};
  const Dims large = {2, 3, 6, 6};
  for (const Real scale : {-1.0L, 1.7L}) {
    const std::vector<int64_t> rows = scale < 0 ? Dims{0, 0, 1, 2, 2, 3} : Dims{0, 0, 1, 1, 2, 2};
    const auto source = [&](const Dims& i) { return Dims{i[0], i[1], rows[i[2]], i[3] / 2}; };
    for (const aclDataType dtype : TypesOf(API(UpsampleNearest2dV2))) {
      const Array x = Random(small, dtype);
      Check(API(UpsampleNearest2dV2), {x, Ints({6, 6}), scale, 2, Out(Rearranged(x, large, source))});
      if (!Accepts(API(UpsampleNearest2dBackward), dtype)) continue;
      const Array gradient = Random(large, dtype, {0, 4});
      Array sums(small, dtype);
      ForEachIndex(large, [&](const Dims& i) { sums(source(i)) += gradient(i); });
      Check(API(UpsampleNearest2dBackward), {gradient, Ints({6, 6}), Ints(small), scale, 2, Out(sums, {.ulps = 4})});
    }
  }
  Refuses(API(UpsampleNearest2dV2), {Array(small, ACL_FLOAT), Ints({6}), 0, 0, AnyOut(large, ACL_FLOAT)},
          "must have 2 values");
  Refuses(API(UpsampleNearest2dBackward),
          {Array(large, ACL_FLOAT), Ints({6, 6}), Ints(large), 0, 0, AnyOut(small, ACL_FLOAT)}, "inputSize is");
}

}  // namespace
}  // namespace harness
