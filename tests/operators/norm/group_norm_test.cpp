#include "aclnnop/aclnn_group_norm.h"
#include "reference.h"

namespace harness {
namespace {

TEST(GroupNorm, Values) {
  const std::pair<Dims, int64_t> cases[] = {
      {{2, 6, 3, 7}, 3}, {{3, 4}, 2}, {{1, 5, 40}, 1}, {{2, 3, 2, 2, 5}, 3}, {{0, 4, 3}, 2}};
  for (const aclDataType dtype : TypesOf(API(GroupNorm))) {
    for (const auto& [shape, groups] : cases) {
      const int64_t images = shape[0];
      const int64_t channels = shape[1];
      const int64_t pixels = CountOf({shape.begin() + 2, shape.end()});
      const Array x = Random(shape, dtype);
      const Array gamma = Random({channels}, dtype);
      const Array beta = Random({channels}, dtype);
      const Dims weights = {groups, channels / groups, 1};
      const Normalised n =
          Normalise(x.Reshaped({images, groups, channels / groups, pixels}), {images, groups, 1, 1}, 0.1);
      const Array y = Affine(n.values, gamma.Reshaped(weights), beta.Reshaped(weights)).Reshaped(shape);
      const Arg mean = Out(Typed(n.mean, dtype).Reshaped({images, groups}), kNormTolerance);
      const Arg rstd = Out(Typed(n.rstd, dtype).Reshaped({images, groups}), kNormTolerance);
      Check(API(GroupNorm),
            {x, gamma, beta, images, channels, pixels, groups, 0.1, Out(y, kNormTolerance), mean, rstd});
      const uint64_t workspace = Check(API(GroupNorm), {x, nullptr, nullptr, images, channels, pixels, groups, 0.1,
                                                        Out(n.values.Reshaped(shape), kNormTolerance), mean, rstd});
      EXPECT_TRUE(workspace == 0 || !Fuses());
    }
  }
}

// llama.cpp gives the statistics a quarter of the room that they need.
TEST(GroupNorm, StatisticsMayOverlapAndBeMisaligned) {
  float values[] = {1, 3, 2, 6, 9, 1, 0, 0, 0, 0, 0, 0};
  std::byte* device = nullptr;
  ASSERT_EQ(aclrtMalloc(reinterpret_cast<void**>(&device), sizeof values, ACL_MEM_MALLOC_HUGE_FIRST), ACL_SUCCESS);
  aclrtMemcpy(device, sizeof values, values, sizeof values, ACL_MEMCPY_HOST_TO_DEVICE);
  const auto tensor = [&](const Dims& shape, int byte) {
    return aclCreateTensor(shape.data(), shape.size(), ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, shape.data(), shape.size(),
                           device + byte);
  };
  aclTensor* tensors[] = {tensor({1, 3, 2}, 0), tensor({1, 3}, 24), tensor({1, 3}, 27)};
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  ASSERT_EQ(aclnnGroupNormGetWorkspaceSize(tensors[0], nullptr, nullptr, 1, 3, 2, 3, 1e-9, tensors[0], tensors[1],
                                           tensors[2], &size, &executor),
            ACL_SUCCESS);
  void* workspace = nullptr;
  if (size != 0) aclrtMalloc(&workspace, size, ACL_MEM_MALLOC_HUGE_FIRST);
  EXPECT_EQ(aclnnGroupNorm(workspace, size, executor, TestStream()), ACL_SUCCESS) << RecentMessage();
  EXPECT_EQ(aclrtSynchronizeStream(TestStream()), ACL_SUCCESS);
  aclrtMemcpy(values, sizeof values, device, sizeof values, ACL_MEMCPY_DEVICE_TO_HOST);
  EXPECT_EQ(std::vector(values, values + 6), (std::vector<float>{-1, 1, -1, 1, 1, -1}));
  for (const aclTensor* each : tensors) aclDestroyTensor(each);
  if (size != 0) aclrtFree(workspace);
  aclrtFree(device);
}

TEST(GroupNorm, Refusals) {
  const Array x({2, 4, 3}, ACL_FLOAT);
  const Arg statistics = AnyOut({2, 2}, ACL_FLOAT);
  const auto refuses = [&](int64_t pixels, int64_t groups, double eps, const char* words) {
    Refuses(API(GroupNorm), {x, nullptr, nullptr, 2, 4, pixels, groups, eps, Out(x), statistics, statistics}, words);
  };
  refuses(4, 2, 1, "must be 2, 4 and 3");
  refuses(3, 3, 1, "group is 3");
  refuses(3, 2, 0, "eps is 0");
  refuses(3, 4, 1, "meanOut is [2, 2], but must be [2, 4]");
}

}  // namespace
}  // namespace harness
