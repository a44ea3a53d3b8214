#include "aclnnop/aclnn_rotary_position_embedding.h"
#include "harness/check.h"

namespace harness {
namespace {

Array Rotated(const Array& x, const Array& cos, const Array& sin, int mode) {
  const int64_t size = x.shape[3];
  const int64_t apart = mode == 1 ? 1 : mode == 2 ? size / 4 : size / 2;
  return Generate(x.shape, x.dtype, [&](const Dims& i) {
    const auto at = [&](int64_t d) { return x({i[0], i[1], i[2], mode == 3 ? d % apart * 2 + d / apart : d}); };
    const Real partner = i[3] / apart % 2 == 0 ? -at(i[3] + apart) : at(i[3] - apart);
    return at(i[3]) * cos(i) + partner * sin(i);
  });
}

TEST(RotaryPositionEmbedding, Values) {
  const std::pair<Dims, Dims> cases[] = {{{2, 3, 2, 64}, {1, 3, 1, 64}},
                                         {{2, 2, 3, 4}, {2, 1, 3, 4}},
                                         {{1, 2, 2, 76}, {1, 2, 2, 76}},
                                         {{2, 0, 2, 8}, {1, 1, 1, 8}}};
  for (const aclDataType dtype : TypesOf(API(RotaryPositionEmbedding))) {
    for (const auto& [shape, table] : cases) {
      const Array x = Random(shape, dtype);
      const Array cos = Random(table, dtype, {-1, 1});
      const Array sin = Random(table, dtype, {-1, 1});
      for (const int mode : {0, 1, 2, 3}) {
        const uint64_t workspace = Check(API(RotaryPositionEmbedding),
                                         {x, cos, sin, mode, Out(Rotated(x, cos, sin, mode), {.absolute = 1e-6})});
        EXPECT_TRUE(workspace == 0 || !Fuses());
      }
    }
  }
}

TEST(RotaryPositionEmbedding, Refusals) {
  const Array x({1, 2, 3, 6}, ACL_FLOAT);
  const Array other({1, 3, 1, 6}, ACL_FLOAT);
  const Api api = API(RotaryPositionEmbedding);
  Refuses(api, {x, x, x, 4, Out(x)}, "mode is 4", ACLNN_ERR_INNER_TILING_ERROR);
  Refuses(api, {x, x, x, 2, Out(x)}, "a multiple of 4 in mode 2", ACLNN_ERR_INNER_TILING_ERROR);
  Refuses(api, {x, other, other, 0, Out(x)}, "cos [1, 3, 1, 6]", ACLNN_ERR_INNER_TILING_ERROR);
  Refuses(api, {x, x, x.As(ACL_FLOAT16), 0, Out(x)}, "sin is FLOAT16");
}

}  // namespace
}  // namespace harness
