#include "aclnnop/aclnn_batch_matmul.h"
#include "aclnnop/aclnn_matmul.h"
#include "aclnnop/aclnn_mm.h"
#include "aclnnop/aclnn_trans_matmul_weight.h"
#include "operators/matmul/reference.h"

namespace harness {
namespace {

TEST(MatmulWeightNz, RealTiles) {
  for (const aclDataType dtype : TypesOf(API(MatmulWeightNz))) {
    for (const auto [m, k, n] : {std::array<int64_t, 3>{5, 32, 32}, {1, 50, 150}, {20, 1100, 21}}) {
      const Array a = Sixteenths({m, k}, dtype);
      const Array b = Sixteenths({k, n}, dtype);
      for (const bool transposed : {false, true})
        Check(API(MatmulWeightNz),
              {a, InFractalNz(b, transposed), Out(Product(a, b, dtype), kExact), kAllowDownPrecision});
    }
  }
}

TEST(BatchMatMul, RealTiles) {
  const Array a = Sixteenths({3, 4, 20}, ACL_FLOAT16);
  for (const int64_t batch : {1, 3}) {
    const Array b = Sixteenths({batch, 20, 35}, ACL_FLOAT16);
    Check(API(BatchMatMul), {a, InFractalNz(b, false), Out(Product(a, b, ACL_FLOAT16), kExact), 0});
  }
}

TEST(Mm, WeightsThatAreOnlyLabelledAsTiled) {
  const Array a = Sixteenths({3, 40}, ACL_FLOAT);
  const Array b = Sixteenths({40, 24}, ACL_FLOAT16);
  const Arg weights = Arg(b).Labelled(ACL_FORMAT_FRACTAL_NZ).WithStrides({1, 40});
  for (const Api& api : {API(Mm), API(MatmulWeightNz)})
    Check(api, {a, weights, Out(Product(a, b, ACL_FLOAT), kExact), 2});
}

TEST(MatmulWeightNz, Refusals) {
  const Array x({20, 20}, ACL_FLOAT16);
  Refuses(API(MatmulWeightNz), {x, x, Out(x), 0}, "mat2 is stored as ND, but must be FRACTAL_NZ");
  const Arg short_tiles = Arg(Array({2, 1, 16, 16}, ACL_FLOAT16)).Tiled(ACL_FORMAT_FRACTAL_NZ, x.shape);
  Refuses(API(MatmulWeightNz), {x, short_tiles, Out(x), 0}, "but FRACTAL_NZ makes that [2, 2, 16, 16]");
  Refuses(API(Mm), {InFractalNz(x, false), x, Out(x), 0}, "self is stored as FRACTAL_NZ");
}

TEST(TransMatmulWeight, LeavesTheValuesInPlace) {
  for (const aclDataType dtype : TypesOf(API(TransMatmulWeight))) {
    const Array weight = Random({20, 35}, dtype);
    Check(API(TransMatmulWeight), {InOut(weight, weight)});
  }
  Refuses(API(TransMatmulWeight), {AnyOut({4}, ACL_FLOAT16)}, "must have rank 2 to 6");
  Refuses(API(TransMatmulWeight), {AnyOut({4, 0}, ACL_FLOAT16)}, "is empty");
}

TEST(TransMatmulWeight, RelabelsTheDescriptor) {
  const int64_t shape[] = {20, 35};
  aclTensor* weight = aclCreateTensor(shape, 2, ACL_FLOAT16, nullptr, 0, ACL_FORMAT_ND, shape, 2, nullptr);
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  ASSERT_EQ(aclnnTransMatmulWeightGetWorkspaceSize(weight, &size, &executor), ACLNN_SUCCESS);
  EXPECT_EQ(aclnnTransMatmulWeight(nullptr, size, executor, TestStream()), ACLNN_SUCCESS);
  aclFormat format = ACL_FORMAT_ND;
  EXPECT_EQ(aclGetFormat(weight, &format), ACLNN_SUCCESS);
  EXPECT_EQ(format, ACL_FORMAT_FRACTAL_NZ);
  aclDestroyTensor(weight);
}

// The size, or minus the status.
int64_t WeightSize(const Dims& shape, std::optional<aclDataType> dtype) {
  aclIntArray* array = aclCreateIntArray(shape.data(), shape.size());
  uint64_t size = 0;
  const aclnnStatus status =
      dtype ? aclnnCalculateMatmulWeightSizeV2(array, *dtype, &size) : aclnnCalculateMatmulWeightSize(array, &size);
  aclDestroyIntArray(array);
  return status == ACLNN_SUCCESS ? static_cast<int64_t>(size) : -status;
}

TEST(CalculateMatmulWeightSize, CountsPaddedElements) {
  EXPECT_EQ(WeightSize({510, 510}, {}), 512 * 512);
  EXPECT_EQ(WeightSize({510, 270}, ACL_INT8), 512 * 288);
  EXPECT_EQ(WeightSize({3, 17, 270}, ACL_BF16), 3 * 32 * 272);
  EXPECT_EQ(WeightSize({16, 1}, ACL_FLOAT), 256);
}

TEST(CalculateMatmulWeightSize, Refusals) {
  const auto refuses = [](const Dims& shape, aclDataType dtype, const char* words) {
    EXPECT_EQ(WeightSize(shape, dtype), -ACLNN_ERR_PARAM_INVALID);
    EXPECT_NE(RecentMessage().find(words), std::string::npos) << words;
  };
  refuses({16}, ACL_FLOAT16, "must have 2 to 6 extents");
  refuses({16, 0}, ACL_FLOAT16, "must be positive");
  refuses({INT64_MAX, INT64_MAX}, ACL_FLOAT16, "overflows");
  refuses({16, 16}, ACL_INT32, "dataType is INT32");
  uint64_t size = 0;
  EXPECT_EQ(aclnnCalculateMatmulWeightSize(nullptr, &size), ACLNN_ERR_PARAM_NULLPTR);
  EXPECT_NE(RecentMessage().find("tensorShape is null"), std::string::npos);
}

}  // namespace
}  // namespace harness
