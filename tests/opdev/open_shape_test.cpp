#include "aclnnop/aclnn_nonzero_v2.h"
#include "opdev/support.h"

namespace harness {
namespace {

Dims ShapeOf(const TensorPtr& tensor) {
  int64_t* extents = nullptr;
  uint64_t rank = 0;
  EXPECT_EQ(aclGetViewShape(tensor.get(), &extents, &rank), ACL_SUCCESS);
  const std::unique_ptr<int64_t[]> owned(extents);
  return {extents, extents + rank};
}

// Long enough to go to the stream's worker.
constexpr int64_t kLength = 4 << 20;

class OpenShape : public testing::Test {
 protected:
  static std::vector<uint8_t> Mask() {
    std::vector<uint8_t> mask(kLength);
    mask[5] = mask[kLength - 1] = 1;
    return mask;
  }
  void Plan(int64_t length) {
    self = MakeTensor(mask.data(), {length}, ACL_BOOL);
    ASSERT_EQ(aclnnNonzeroV2GetWorkspaceSize(self.get(), out.get(), &planned.size, &planned.executor), ACL_SUCCESS);
  }
  int Launch() const { return aclnnNonzeroV2(nullptr, 0, planned.executor, TestStream()); }

  Buffer mask{Mask()};
  Buffer positions{Dims(3)};
  TensorPtr self{nullptr, aclDestroyTensor};
  TensorPtr out = MakeTensor(positions.data(), {1, 3}, ACL_INT64);
  Planned planned;
};

TEST_F(OpenShape, IsKnownWhenPhaseTwoReturns) {
  Plan(kLength);
  ASSERT_EQ(Launch(), ACL_SUCCESS);
  EXPECT_EQ(ShapeOf(out), (Dims{1, 2}));
  EXPECT_EQ(positions.Read<int64_t>(), (Dims{5, kLength - 1, 0}));
}

TEST_F(OpenShape, MayBeEmpty) {
  Plan(5);
  ASSERT_EQ(Launch(), ACL_SUCCESS);
  EXPECT_EQ(ShapeOf(out), (Dims{1, 0}));
}

TEST_F(OpenShape, SparesTheSuccessorOfADestroyedDescriptor) {
  Plan(8);
  out.reset();
  const TensorPtr successor = MakeTensor(nullptr, {7});
  ASSERT_EQ(Launch(), ACL_SUCCESS);
  EXPECT_EQ(ShapeOf(successor), Dims{7});
  EXPECT_EQ(positions.Read<int64_t>()[0], 5);
}

TEST_F(OpenShape, CanBeNeitherRepeatedNorCaptured) {
  Plan(8);
  EXPECT_TRUE(FailsWith(aclSetAclOpExecutorRepeatable(planned.executor), ACLNN_ERR_INNER,
                        "the shape of out depends on the data"));
  ASSERT_EQ(aclmdlRICaptureBegin(TestStream(), ACL_MODEL_RI_CAPTURE_MODE_RELAXED), ACL_SUCCESS);
  EXPECT_TRUE(FailsWith(Launch(), ACLNN_ERR_RUNTIME_ERROR, "is being captured"));
  aclmdlRI graph = nullptr;
  ASSERT_EQ(aclmdlRICaptureEnd(TestStream(), &graph), ACL_SUCCESS);
  EXPECT_EQ(aclmdlRIDestroy(graph), ACL_SUCCESS);
}

}  // namespace
}  // namespace harness
