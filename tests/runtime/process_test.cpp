#include <sys/wait.h>
#include <unistd.h>
#include <atomic>
#include <cstdlib>
#include <random>
#include <thread>

#include "support.h"

namespace foothill::test {
namespace {

using Process = RuntimeTest;

// Whether `body` returns true in a forked child.
bool HoldsInChild(const std::function<bool()>& body) {
  const pid_t child = fork();
  if (child == 0) _exit(body() ? 0 : 1);
  int status = -1;
  return waitpid(child, &status, 0) == child && status == 0;
}

TEST_F(Process, AForkedChildFinishesQueuedWorkAndUsesItsStreams) {
  constexpr size_t kSize = 4 * kMiB;
  uint8_t* data = Device(2 * kSize);
  aclrtStream consumer = NewStream();
  aclrtEvent event = NewEvent();
  for (uint8_t round = 1; round <= 5; ++round) {
    for (int value = 0; value <= round; ++value) EXPECT_OK(aclrtMemsetAsync(data, kSize, value, kSize, stream_));
    EXPECT_OK(aclrtRecordEvent(event, stream_));
    EXPECT_OK(aclrtStreamWaitEvent(consumer, event));
    EXPECT_OK(CopyOnDevice(data + kSize, data, kSize, consumer));
    const auto finishes = [&] {
      std::atomic<int> calls = 0;
      return aclrtLaunchHostFunc(consumer, Increment, &calls) == 0 && aclrtSynchronizeStream(consumer) == 0 &&
             calls == 1 && Read(data + 2 * kSize - 1, 1) == Bytes{round};
    };
    EXPECT_TRUE(HoldsInChild(finishes));
    EXPECT_TRUE(finishes());
  }
}

TEST_F(Process, ForkDoesNotWaitForAHostFunctionOrShareMemory) {
  uint8_t* data = Device(1);
  const Gate gate(stream_);
  EXPECT_TRUE(HoldsInChild([&] {
    return aclrtMemsetAsync(data, 1, 1, 1, stream_) == 0 && aclrtSynchronizeStream(stream_) == 0 &&
           Read(data, 1) == Bytes{1};
  }));
  EXPECT_EQ(Read(data, 1), Bytes{0});
}

TEST(Exit, IsCleanWithLiveWorkAndLateCalls) {
  InFreshProcess({"ASCEND_GLOBAL_LOG_LEVEL=4"}, [] {
    static void* data = nullptr;
    // Registered before the runtime starts, so it runs after anything that the runtime could register.
    std::atexit([] {
      const bool works = aclrtFree(data) == 0 && Refused(aclrtFree(data), 107000, "already been freed");
      if (!works) _exit(1);
    });
    aclrtStream busy = nullptr;
    aclrtStream held = nullptr;
    aclrtEvent never = nullptr;
    ASSERT_OK(aclInit(nullptr));
    ASSERT_OK(aclrtSetDevice(0));
    ASSERT_OK(aclrtCreateStream(&busy));
    ASSERT_OK(aclrtCreateStream(&held));
    ASSERT_OK(aclrtCreateEventWithFlag(&never, ACL_EVENT_SYNC));
    ASSERT_OK(aclrtMalloc(&data, 8 * kMiB, ACL_MEM_MALLOC_HUGE_FIRST));
    EXPECT_OK(aclrtStreamWaitEvent(held, never));
    for (int i = 0; i < 500; ++i) EXPECT_OK(aclrtMemsetAsync(data, 8 * kMiB, i, 8 * kMiB, busy));
    EXPECT_REFUSED(aclrtSetDevice(1), 107001, "no device");
    EXPECT_OK(aclFinalize());
  });
}

// Passes a value along two streams, through work that is sometimes short and sometimes queued.
void Relay(int seed) {
  std::mt19937 random(seed);
  aclrtStream streams[2] = {};
  aclrtEvent event = nullptr;
  ASSERT_OK(aclrtSetDevice(seed % 2));
  for (aclrtStream& stream : streams) ASSERT_OK(aclrtCreateStream(&stream));
  ASSERT_OK(aclrtCreateEvent(&event));
  std::atomic<int> calls = 0;
  for (int round = 0; round < 150; ++round) {
    const size_t size = random() % 16 == 0 ? 2 * kMiB : 64;
    void* source = nullptr;
    void* target = nullptr;
    ASSERT_OK(aclrtMalloc(&source, size, ACL_MEM_MALLOC_HUGE_FIRST));
    ASSERT_OK(aclrtMallocHost(&target, 1));
    if (random() % 2 == 0) {
      EXPECT_OK(aclrtLaunchHostFunc(streams[random() % 2], Increment, &calls));
    }
    EXPECT_OK(aclrtMemsetAsync(source, size, round, size, streams[0]));
    EXPECT_OK(aclrtRecordEvent(event, streams[0]));
    EXPECT_OK(aclrtStreamWaitEvent(streams[1], event));
    EXPECT_OK(aclrtMemcpyAsync(target, 1, static_cast<char*>(source) + size - 1, 1, ACL_MEMCPY_DEFAULT, streams[1]));
    EXPECT_OK(aclrtFree(source));
    EXPECT_OK(random() % 4 == 0 ? aclrtSynchronizeDevice() : aclrtSynchronizeStream(streams[1]));
    ASSERT_EQ(*static_cast<uint8_t*>(target), round);
    EXPECT_OK(aclrtFreeHost(target));
  }
  for (aclrtStream stream : streams) EXPECT_OK(aclrtDestroyStream(stream));
  EXPECT_OK(aclrtDestroyEvent(event));
}

TEST_F(Process, EightThreadsOnTheirOwnStreams) {
  std::vector<std::jthread> threads(8);
  for (int i = 0; i < 8; ++i) threads[i] = std::jthread(Relay, i);
}

TEST_F(Process, EightThreadsOnOneStream) {
  uint8_t* data = Device(16);
  const auto work = [&](int own) {
    ASSERT_OK(aclrtSetDevice(0));
    for (int round = 1; round <= 2000; ++round) {
      ASSERT_OK(aclrtMemsetAsync(data + own, 1, round, 1, stream_));
      ASSERT_OK(CopyOnDevice(data + 8 + own, data + own, 1, stream_));
      if (round % 50 != 0) continue;
      ASSERT_OK(aclrtSynchronizeStream(stream_));
      ASSERT_EQ(Read(data + 8 + own, 1)[0], round % 256);
    }
  };
  std::vector<std::jthread> threads(8);
  for (int i = 0; i < 8; ++i) threads[i] = std::jthread(work, i);
}

TEST_F(Process, AMillionLaunchesLeaveMemoryFlat) {
  uint8_t* data = Device(2);
  const size_t before = ResidentBytes();
  int failures = 0;
  for (int i = 0; i < 1'000'000; ++i) failures += CopyOnDevice(data, data + 1, 1, stream_) != ACL_SUCCESS ? 1 : 0;
  EXPECT_EQ(failures, 0);
  EXPECT_LT(ResidentBytes(), before + 4 * kMiB);
}

}  // namespace
}  // namespace foothill::test
