#include <future>

#include "aclnnop/aclnn_mul.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "opdev/support.h"

namespace harness {
namespace {

class Launch : public testing::Test {
 protected:
  // out = x * x
  static Planned PlanSquare(const TensorPtr& x, const TensorPtr& out) {
    Planned planned;
    EXPECT_EQ(aclnnMulGetWorkspaceSize(x.get(), x.get(), out.get(), &planned.size, &planned.executor), ACLNN_SUCCESS);
    return planned;
  }
  int Square(const TensorPtr& x) const { return aclnnMul(nullptr, 0, PlanSquare(x, out_).executor, TestStream()); }

  // The cast is lossy, so it cannot fold into the sum and needs a workspace.
  Planned PlanWithWorkspace() const {
    const TensorPtr total = MakeTensor(out_data_.data(), {}, ACL_INT32);
    aclIntArray* axes = aclCreateIntArray(nullptr, 0);
    Planned planned;
    EXPECT_EQ(
        aclnnReduceSumGetWorkspaceSize(x_.get(), axes, false, ACL_INT32, total.get(), &planned.size, &planned.executor),
        0);
    aclDestroyIntArray(axes);
    return planned;
  }

  Floats32 Output() const {
    EXPECT_EQ(aclrtSynchronizeStream(TestStream()), ACL_SUCCESS);
    return out_data_.Read();
  }

  const Floats32 kUntouched = {-1, -1, -1};
  Buffer x_data_{Floats32{1, 2, 3}};
  Buffer out_data_{kUntouched};
  TensorPtr x_ = MakeTensor(x_data_.data(), {3});
  TensorPtr out_ = MakeTensor(out_data_.data(), {3});
};

// Keeps the test stream from running anything until it is destroyed.
class Gate {
 public:
  Gate() {
    EXPECT_EQ(aclrtLaunchHostFunc(
                  TestStream(), [](void* opened) { static_cast<std::future<void>*>(opened)->wait(); }, &opened_),
              0);
  }
  ~Gate() {
    open_.set_value();
    EXPECT_EQ(aclrtSynchronizeStream(TestStream()), ACL_SUCCESS);
  }

 private:
  std::promise<void> open_;
  std::future<void> opened_ = open_.get_future();
};

TEST_F(Launch, RefusesMemoryThatIsNotTheDevices) {
  Floats32 host = {1, 2, 3};
  void* pinned = nullptr;
  ASSERT_EQ(aclrtMallocHost(&pinned, 12), ACL_SUCCESS);
  void* freed = Buffer(12).data();
  EXPECT_TRUE(FailsWith(Square(MakeTensor(host.data(), {3})), ACLNN_ERR_PARAM_INVALID, "is not device memory"));
  EXPECT_TRUE(FailsWith(Square(MakeTensor(pinned, {3})), ACLNN_ERR_PARAM_INVALID, "is pinned host memory"));
  EXPECT_TRUE(FailsWith(Square(MakeTensor(freed, {3})), ACLNN_ERR_PARAM_INVALID, "already freed"));
  EXPECT_TRUE(FailsWith(Square(MakeTensor(nullptr, {3})), ACLNN_ERR_PARAM_NULLPTR, "aclnnMul: self has elements"));
  EXPECT_EQ(Output(), kUntouched);
  aclrtFreeHost(pinned);
}

TEST_F(Launch, RefusesAViewThatLeavesItsAllocation) {
  const auto view = [&](int64_t stride, int64_t offset) {
    return MakeTensor(x_data_.data(), {3}, ACL_FLOAT, {stride}, offset);
  };
  EXPECT_TRUE(FailsWith(Square(view(100, 0)), ACLNN_ERR_PARAM_INVALID,
                        "self would touch bytes 0 to 804 of an allocation of 12 bytes"));
  EXPECT_TRUE(FailsWith(Square(view(-1, 1)), ACLNN_ERR_PARAM_INVALID, "bytes -4 to 8"));
  const int64_t to_neighbour = static_cast<float*>(out_data_.data()) - static_cast<float*>(x_data_.data());
  EXPECT_TRUE(FailsWith(Square(view(1, to_neighbour)), ACLNN_ERR_PARAM_INVALID, "would touch"));
  EXPECT_EQ(Output(), kUntouched);
}

TEST_F(Launch, RefusesABadWorkspace) {
  const uint64_t size = [&] {
    const Planned planned = PlanWithWorkspace();
    aclDestroyAclOpExecutor(planned.executor);
    return planned.size;
  }();
  ASSERT_GT(size, 0);
  const Buffer enough(size);
  const Buffer little(16);
  std::vector<char> host(size);
  const auto run = [&](void* workspace, uint64_t given) {
    return aclnnReduceSum(workspace, given, PlanWithWorkspace().executor, TestStream());
  };
  EXPECT_TRUE(FailsWith(run(nullptr, size), ACLNN_ERR_PARAM_NULLPTR, "workspace is null"));
  EXPECT_TRUE(FailsWith(run(nullptr, 0), ACLNN_ERR_PARAM_INVALID, "aclnnReduceSumGetWorkspaceSize asked for"));
  EXPECT_TRUE(FailsWith(run(enough.data(), size - 1), ACLNN_ERR_PARAM_INVALID, "asked for"));
  EXPECT_TRUE(FailsWith(run(little.data(), size), ACLNN_ERR_PARAM_INVALID, "workspace would touch"));
  EXPECT_TRUE(FailsWith(run(host.data(), size), ACLNN_ERR_PARAM_INVALID, "is not device memory"));
  EXPECT_EQ(Output(), kUntouched);
  EXPECT_EQ(run(enough.data(), size), ACLNN_SUCCESS);
  EXPECT_EQ(aclrtSynchronizeStream(TestStream()), ACL_SUCCESS);
  EXPECT_EQ(out_data_.Read<int32_t>()[0], 6);
}

TEST_F(Launch, AStaleExecutorIsAnErrorThatNamesItsOperator) {
  aclOpExecutor* used = PlanSquare(x_, out_).executor;
  ASSERT_EQ(aclnnMul(nullptr, 0, used, TestStream()), ACLNN_SUCCESS);
  // This one takes over the used one's memory.
  aclOpExecutor* other = PlanWithWorkspace().executor;
  const std::string words = "the executor of aclnnMul was already launched or destroyed";
  EXPECT_TRUE(FailsWith(aclnnMul(nullptr, 0, used, TestStream()), ACLNN_ERR_PARAM_INVALID, words));
  EXPECT_TRUE(FailsWith(aclDestroyAclOpExecutor(used), ACLNN_ERR_PARAM_INVALID, words));
  EXPECT_TRUE(FailsWith(aclSetAclOpExecutorRepeatable(used), ACLNN_ERR_PARAM_INVALID, words));
  EXPECT_EQ(aclDestroyAclOpExecutor(other), ACLNN_SUCCESS);

  EXPECT_TRUE(FailsWith(aclnnMul(nullptr, 0, nullptr, TestStream()), ACLNN_ERR_PARAM_NULLPTR, "executor is null"));
  for (const uintptr_t garbage : {uintptr_t{8}, UINTPTR_MAX, reinterpret_cast<uintptr_t>(&used)}) {
    EXPECT_TRUE(FailsWith(aclnnMul(nullptr, 0, reinterpret_cast<aclOpExecutor*>(garbage), TestStream()),
                          ACLNN_ERR_PARAM_INVALID, "executor"));
  }
  uint64_t size = 0;
  EXPECT_TRUE(FailsWith(aclnnMulGetWorkspaceSize(x_.get(), x_.get(), out_.get(), &size, nullptr),
                        ACLNN_ERR_PARAM_NULLPTR, "executor is null"));
}

TEST_F(Launch, ADestroyedStreamFailsAndConsumesTheExecutor) {
  aclrtStream stream = nullptr;
  ASSERT_EQ(aclrtCreateStream(&stream), ACL_SUCCESS);
  ASSERT_EQ(aclrtDestroyStream(stream), ACL_SUCCESS);
  aclOpExecutor* executor = PlanSquare(x_, out_).executor;
  EXPECT_TRUE(FailsWith(aclnnMul(nullptr, 0, executor, stream), ACLNN_ERR_RUNTIME_ERROR, "destroyed"));
  EXPECT_TRUE(FailsWith(aclDestroyAclOpExecutor(executor), ACLNN_ERR_PARAM_INVALID, "already"));
  EXPECT_EQ(Output(), kUntouched);
}

TEST_F(Launch, QueuedWorkOwnsItsArgumentsAndItsMemory) {
  {
    const Gate gate;
    const Buffer brief(Floats32{4, 5, 6});
    ASSERT_EQ(Square(MakeTensor(brief.data(), {3})), ACLNN_SUCCESS);
    EXPECT_EQ(out_data_.Read(), kUntouched);
  }
  EXPECT_EQ(Output(), Floats32({16, 25, 36}));
}

TEST_F(Launch, PhaseOneReadsNoDataAndMayRunOnAnotherThread) {
  const Planned planned = std::async(std::launch::async, [&] { return PlanSquare(x_, out_); }).get();
  ASSERT_EQ(aclrtMemset(x_data_.data(), 4, 0, 4), ACL_SUCCESS);
  x_.reset();
  ASSERT_EQ(aclnnMul(nullptr, 0, planned.executor, TestStream()), ACLNN_SUCCESS);
  EXPECT_EQ(Output(), Floats32({0, 4, 9}));
}

TEST_F(Launch, EachLaunchOfARepeatableExecutorKeepsItsOwnAddresses) {
  const Buffer second(kUntouched);
  aclOpExecutor* executor = PlanSquare(x_, out_).executor;
  ASSERT_EQ(aclSetAclOpExecutorRepeatable(executor), ACLNN_SUCCESS);
  {
    const Gate gate;
    EXPECT_EQ(aclnnMul(nullptr, 0, executor, TestStream()), ACLNN_SUCCESS);
    EXPECT_EQ(aclSetInputTensorAddr(executor, 0, x_.get(), out_data_.data()), ACLNN_SUCCESS);
    EXPECT_EQ(aclSetRawTensorAddr(out_.get(), second.data()), ACLNN_SUCCESS);
    EXPECT_EQ(aclnnMul(nullptr, 0, executor, TestStream()), ACLNN_SUCCESS);
    EXPECT_EQ(aclDestroyAclOpExecutor(executor), ACLNN_SUCCESS);
  }
  EXPECT_EQ(Output(), Floats32({1, 4, 9}));
  EXPECT_EQ(second.Read(), Floats32({1, 16, 81}));
}

TEST_F(Launch, RebindingChecksItsArguments) {
  aclOpExecutor* executor = PlanSquare(x_, out_).executor;
  const TensorPtr stranger = MakeTensor(nullptr, {3});
  const aclTensor* member = x_.release();
  aclTensorList* list = aclCreateTensorList(&member, 1);
  EXPECT_TRUE(
      FailsWith(aclSetTensorAddr(nullptr, 0, out_.get(), nullptr), ACLNN_ERR_INNER_NULLPTR, "executor is null"));
  EXPECT_TRUE(
      FailsWith(AclSetOutputTensorAddr(executor, 0, nullptr, nullptr), ACLNN_ERR_INNER_NULLPTR, "tensor is null"));
  EXPECT_TRUE(FailsWith(aclSetTensorAddr(executor, 0, stranger.get(), nullptr), ACLNN_ERR_PARAM_INVALID,
                        "not one that aclnnMulGetWorkspaceSize was given"));
  EXPECT_TRUE(
      FailsWith(aclSetDynamicTensorAddr(executor, 0, 1, list, nullptr), ACLNN_ERR_PARAM_INVALID, "relativeIndex is 1"));
  EXPECT_EQ(aclSetDynamicInputTensorAddr(executor, 0, 0, list, out_data_.data()), ACLNN_SUCCESS);
  aclDestroyTensorList(list);
  EXPECT_EQ(aclnnMul(nullptr, 0, executor, TestStream()), ACLNN_SUCCESS);
  EXPECT_EQ(Output(), Floats32({1, 1, 1}));
}

TEST_F(Launch, TheOverflowModeIsTheStreams) {
  aclrtStream saturating = nullptr;
  TestStream();
  ASSERT_EQ(aclrtSetDeviceSatMode(ACL_RT_OVERFLOW_MODE_SATURATION), ACL_SUCCESS);
  ASSERT_EQ(aclrtCreateStream(&saturating), ACL_SUCCESS);
  ASSERT_EQ(aclrtSetDeviceSatMode(ACL_RT_OVERFLOW_MODE_INFNAN), ACL_SUCCESS);
  const Buffer halves(std::vector<aclFloat16>{aclFloatToFloat16(300), 0});
  const TensorPtr x = MakeTensor(halves.data(), {}, ACL_FLOAT16);
  const TensorPtr out = MakeTensor(halves.data(), {}, ACL_FLOAT16, {}, 1);
  aclOpExecutor* executor = PlanSquare(x, out).executor;
  ASSERT_EQ(aclSetAclOpExecutorRepeatable(executor), ACLNN_SUCCESS);
  for (const auto& [stream, expected] : {std::pair(saturating, 65504.0F), std::pair(TestStream(), INFINITY)}) {
    EXPECT_EQ(aclnnMul(nullptr, 0, executor, stream), ACLNN_SUCCESS);
    EXPECT_EQ(aclrtSynchronizeStream(stream), ACL_SUCCESS);
    EXPECT_EQ(aclFloat16ToFloat(halves.Read<aclFloat16>()[1]), expected);
  }
  aclDestroyAclOpExecutor(executor);
  aclrtDestroyStream(saturating);
}

}  // namespace
}  // namespace harness
