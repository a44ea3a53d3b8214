#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <thread>

#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_cast.h"
#include "aclnnop/aclnn_fill_scalar.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "opdev/support.h"

namespace harness {
namespace {

// Both phases, for an operator that needs no workspace.
template <class PhaseOne, class... Arguments>
int Call(PhaseOne phase_one, Api::PhaseTwo phase_two, aclrtStream stream, Arguments... arguments) {
  Planned planned;
  const int status = phase_one(arguments..., &planned.size, &planned.executor);
  return status != ACLNN_SUCCESS ? status : phase_two(nullptr, 0, planned.executor, stream);
}

// With descriptors of its own each time, as real callers make them.
int Increment(void* data, int64_t count, aclDataType dtype, aclrtStream stream) {
  int64_t one = 1;
  aclScalar* scalar = aclCreateScalar(&one, ACL_INT64);
  const int status = Call(aclnnInplaceAddsGetWorkspaceSize, aclnnInplaceAdds, stream,
                          MakeTensor(data, {count}, dtype).get(), scalar, scalar);
  aclDestroyScalar(scalar);
  return status;
}

constexpr int64_t kLength = 1 << 21;

struct Counters : Buffer {
  Counters() : Buffer(kLength * sizeof(int32_t)) {}
};

// Each launch increments the head of a buffer, or now and then all of it. The long ones go to the stream's thread and
// to the pool, and the short ones then queue behind them.
bool CountsOnItsOwnStream(const Buffer& counters, int launches, int long_every) {
  aclrtStream stream = nullptr;
  if (aclrtSetDevice(0) != ACL_SUCCESS || aclrtCreateStream(&stream) != ACL_SUCCESS) return false;
  int status = aclrtMemsetAsync(counters.data(), kLength * sizeof(int32_t), 0, kLength * sizeof(int32_t), stream);
  for (int launch = 1; launch <= launches; ++launch) {
    status |= Increment(counters.data(), launch % long_every == 0 ? kLength : 8, ACL_INT32, stream);
    // So that the queues' depth, and the memory that it takes, does not depend on timing.
    if (launch % 128 == 0) status |= aclrtSynchronizeStream(stream);
  }
  status |= aclrtDestroyStream(stream);
  const Buffer ends(2 * sizeof(int32_t));
  status |= aclrtMemcpy2d(ends.data(), 4, counters.data(), (kLength - 1) * 4, 4, 2, ACL_MEMCPY_DEVICE_TO_DEVICE);
  return status == 0 && ends.Read<int32_t>() == std::vector<int32_t>({launches, launches / long_every});
}

void CountOnEightThreads(const std::array<Counters, 8>& all, int launches, int long_every) {
  std::vector<std::jthread> threads;
  for (const Counters& counters : all) {
    threads.emplace_back([=, &counters] { EXPECT_TRUE(CountsOnItsOwnStream(counters, launches, long_every)); });
  }
}

TEST(Concurrency, EightThreadsOnTheirOwnStreams) { CountOnEightThreads({}, 3000, 1000); }

TEST(Concurrency, AForkedChildHasWorkingThreads) {
  ASSERT_TRUE(CountsOnItsOwnStream(Counters(), 4, 2));
  const pid_t child = fork();
  if (child == 0) _exit(CountsOnItsOwnStream(Counters(), 4, 2) ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

int64_t ResidentBytes() {
  int64_t total = 0;
  int64_t resident = 0;
  std::ifstream("/proc/self/statm") >> total >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

TEST(Scale, AMillionLaunchesDoNotGrowMemory) {
  constexpr int kLaunches = 125'000;
  const std::array<Counters, 8> counters;
  CountOnEightThreads(counters, kLaunches, 2500);
  const int64_t before = ResidentBytes();
  CountOnEightThreads(counters, kLaunches, 2500);
  // Even one small allocation kept for each launch is 32 MB.
  EXPECT_LT(ResidentBytes() - before, 8 << 20);
}

TEST(Scale, MoreThanTwoToThe31Elements) {
  constexpr int64_t kCount = (int64_t{1} << 31) + 1000;
  const Buffer bytes(kCount);
  const Buffer total(sizeof(int64_t));
  const TensorPtr x = MakeTensor(bytes.data(), {kCount}, ACL_INT8);
  int8_t two = 2;
  aclScalar* value = aclCreateScalar(&two, ACL_INT8);
  aclIntArray* axes = aclCreateIntArray(nullptr, 0);
  EXPECT_EQ(Call(aclnnInplaceFillScalarGetWorkspaceSize, aclnnInplaceFillScalar, TestStream(), x.get(), value), 0);
  EXPECT_EQ(Increment(bytes.data(), kCount, ACL_INT8, TestStream()), 0);
  EXPECT_EQ(Call(aclnnReduceSumGetWorkspaceSize, aclnnReduceSum, TestStream(), x.get(), axes, false, ACL_INT64,
                 MakeTensor(total.data(), {}, ACL_INT64).get()),
            0);
  EXPECT_EQ(aclrtSynchronizeStream(TestStream()), ACL_SUCCESS);
  EXPECT_EQ(total.Read<int64_t>()[0], 3 * kCount);
  aclDestroyScalar(value);
  aclDestroyIntArray(axes);
}

// Outputs this large are written past the caches, in whole lines with a head and a tail.
TEST(Scale, StreamedOutputsOfEveryAlignment) {
  for (const auto& [rows, cols, offset] : {std::tuple(3584, 3584, 0), std::tuple(3601, 3603, 3)}) {
    const int64_t count = int64_t{rows} * cols;
    std::vector<int32_t> values(count);
    for (int64_t i = 0; i < count; ++i) values[i] = static_cast<int32_t>(i);
    const Buffer source(values);
    for (const Dims& strides : {Dims{cols, 1}, Dims{1, rows}}) {
      const Buffer target(Floats32(count + 8, -1));
      const TensorPtr x = MakeTensor(source.data(), {rows, cols}, ACL_INT32, strides);
      const TensorPtr out = MakeTensor(target.data(), {rows, cols}, ACL_FLOAT, {}, offset);
      ASSERT_EQ(Call(aclnnCastGetWorkspaceSize, aclnnCast, TestStream(), x.get(), ACL_FLOAT, out.get()), 0);
      ASSERT_EQ(aclrtSynchronizeStream(TestStream()), ACL_SUCCESS);
      Floats32 expected(count + 8, -1);
      for (int64_t i = 0; i < count; ++i)
        expected[offset + i] = static_cast<float>(i / cols * strides[0] + i % cols * strides[1]);
      EXPECT_TRUE(target.Read() == expected);
    }
  }
}

}  // namespace
}  // namespace harness
