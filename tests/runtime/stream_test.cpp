#include <atomic>
#include <thread>

#include "support.h"

namespace foothill::test {
namespace {

using Stream = RuntimeTest;

TEST_F(Stream, KeepsShortWorkBehindLongWork) {
  uint8_t* data = Device(8 * kMiB);
  for (uint8_t value = 1; value < 10; ++value) {
    EXPECT_OK(aclrtMemsetAsync(data + 16, 8 * kMiB, value, 8 * kMiB - 16, stream_));
    EXPECT_OK(CopyOnDevice(data + value, data + 8 * kMiB - 1, 1, stream_));
  }
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(Read(data, 10), (Bytes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
}

TEST_F(Stream, TheDefaultOneIsIndependent) {
  aclrtStream named = nullptr;
  ASSERT_OK(aclrtCtxGetCurrentDefaultStream(&named));
  EXPECT_EQ(NameOf(named), NameOf(nullptr));
  EXPECT_REFUSED(aclrtDestroyStream(named), 107000, "default stream");
  uint8_t* data = Device(1);
  const Gate gate(stream_);
  EXPECT_OK(aclrtMemsetAsync(data, 1, 1, 1, nullptr));
  EXPECT_OK(aclrtSynchronizeStream(nullptr));
  EXPECT_EQ(Read(data, 1), Bytes{1});
}

TEST_F(Stream, QueriesAndTimeouts) {
  EXPECT_FALSE(IsBusy(stream_));
  Gate gate(stream_);
  EXPECT_TRUE(IsBusy(stream_));
  EXPECT_REFUSED(aclrtSynchronizeStreamWithTimeout(stream_, 1), 507046, "still busy");
  EXPECT_REFUSED(aclrtSynchronizeDeviceWithTimeout(1), 507046, "still busy");
  EXPECT_REFUSED(aclrtSynchronizeStreamWithTimeout(stream_, 0), 107000, "timeout is 0");
  EXPECT_REFUSED(aclrtSynchronizeDeviceWithTimeout(-2), 107000, "timeout is -2");
  gate.Open();
  EXPECT_OK(aclrtSynchronizeStreamWithTimeout(stream_, INT32_MAX));
  EXPECT_OK(aclrtSynchronizeDeviceWithTimeout(-1));
  EXPECT_FALSE(IsBusy(stream_));
}

TEST_F(Stream, Flags) {
  aclrtStream stream = nullptr;
  EXPECT_OK(aclrtCreateStreamWithConfig(&stream, 0, ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC));
  EXPECT_REFUSED(aclrtCreateStreamWithConfig(&stream, 0, ACL_STREAM_PERSISTENT), 207000, "PERSISTENT");
  EXPECT_REFUSED(aclrtCreateStreamWithConfig(&stream, 0, 0x100), 107000, "unknown bits");
  EXPECT_REFUSED(aclrtSetStreamFailureMode(stream, 2), 107000, "mode is 2");
}

TEST_F(Stream, StaleAndMadeUpHandlesAreRefused) {
  ASSERT_OK(aclrtDestroyStream(stream_));
  for (int i = 0; i < 3000; ++i) ASSERT_NE(NewStream(), stream_);
  EXPECT_REFUSED(aclrtDestroyStream(stream_), 107017, "has been destroyed");
  EXPECT_REFUSED(aclrtMemsetAsync(Device(1), 1, 0, 1, stream_), 107017, "has been destroyed");
  for (void* handle : {NewEvent(), static_cast<void*>(this), reinterpret_cast<void*>(UINTPTR_MAX)}) {
    EXPECT_REFUSED(aclrtSynchronizeStream(handle), 107017, "is no stream handle");
  }
}

TEST_F(Stream, DestroyDrainsUnlessForced) {
  uint8_t* data = Device(8 * kMiB);
  EXPECT_OK(aclrtMemsetAsync(data, 8 * kMiB, 1, 8 * kMiB, stream_));
  EXPECT_OK(aclrtDestroyStream(stream_));
  EXPECT_EQ(Read(data + 8 * kMiB - 1, 1), Bytes{1});

  aclrtStream forced = NewStream();
  aclrtEvent event = NewEvent();
  const Gate gate(forced);
  EXPECT_OK(aclrtMemsetAsync(data, 1, 2, 1, forced));
  EXPECT_OK(aclrtRecordEvent(event, forced));
  EXPECT_OK(aclrtDestroyStreamForce(forced));
  EXPECT_OK(aclrtSynchronizeEvent(event));
  EXPECT_OK(aclrtSynchronizeStream(NewStream()));
  EXPECT_EQ(Read(data, 1), Bytes{1});
}

TEST_F(Stream, AFaultSurfacesOnceAndLaterWorkRuns) {
  uint8_t* data = Device(1);
  EXPECT_OK(aclrtMemsetAsync(data, 1, 1, 1, stream_));
  LaunchFault(stream_);
  EXPECT_OK(aclrtMemsetAsync(data, 1, 2, 1, stream_));
  LaunchFault(stream_);
  EXPECT_OK(aclrtSynchronizeStream(nullptr));
  EXPECT_EQ(aclrtSynchronizeStream(stream_), 507035);
  EXPECT_EQ(aclGetRecentErrMsg(),
            "aclrtSynchronizeStream: launch 2 on " + NameOf(stream_) +
                ", aclrtLaunchHostFunc, failed (507035).\n  index[3] is 8.\n  1 more failed after it.");
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(Read(data, 1), Bytes{2});
}

TEST_F(Stream, DeviceAndEventSynchroniseReportFaults) {
  aclrtStream other = NewStream();
  LaunchFault(stream_);
  LaunchFault(other);
  EXPECT_REFUSED(aclrtSynchronizeDevice(), 507035, "Also launch 1");
  EXPECT_OK(aclrtSynchronizeDevice());

  aclrtEvent before = NewEvent();
  aclrtEvent after = NewEvent();
  EXPECT_OK(aclrtRecordEvent(before, stream_));
  LaunchFault(stream_);
  EXPECT_OK(aclrtRecordEvent(after, stream_));
  while (IsBusy(stream_)) std::this_thread::yield();
  EXPECT_OK(aclrtSynchronizeEvent(before));
  EXPECT_REFUSED(aclrtSynchronizeEvent(after), 507035, "index[3] is 8");
}

TEST_F(Stream, StopOnFailureEndsTheContextsWork) {
  uint8_t* data = Device(1);
  ASSERT_OK(aclrtSetStreamFailureMode(stream_, ACL_STOP_ON_FAILURE));
  Gate gate(stream_);
  LaunchFault(stream_);
  EXPECT_OK(aclrtMemsetAsync(data, 1, 1, 1, stream_));
  gate.Open();
  EXPECT_REFUSED(aclrtSynchronizeStream(stream_), 507035, "index[3] is 8");
  EXPECT_REFUSED(aclrtSynchronizeStream(stream_), 507035, "ACL_STOP_ON_FAILURE");
  EXPECT_REFUSED(aclrtSynchronizeDevice(), 507035, "index[3] is 8");
  EXPECT_REFUSED(aclrtMemsetAsync(data, 1, 1, 1, nullptr), 507035, "index[3] is 8");
  EXPECT_EQ(Read(data, 1), Bytes{0});
  EXPECT_OK(aclrtResetDevice(0));
  EXPECT_OK(aclrtMemsetAsync(data, 1, 1, 1, stream_));
}

TEST_F(Stream, ALongQueueHoldsItsProducerBack) {
  constexpr int kPairs = 20'000;
  uint8_t* data = Device(1);
  std::atomic<int> done = 0;
  int longest = 0;
  for (int queued = 1; queued <= kPairs; ++queued) {
    ASSERT_OK(aclrtLaunchHostFunc(stream_, Increment, &done));
    ASSERT_OK(aclrtMemsetAsync(data, 1, 1, 1, stream_));
    longest = std::max(longest, queued - done);
  }
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(done, kPairs);
  EXPECT_LT(longest, kPairs / 4);
}

TEST_F(Stream, AQueueThatWaitsForItsProducerMayGrow) {
  uint8_t* data = Device(1);
  aclrtEvent later = nullptr;
  ASSERT_OK(aclrtCreateEventWithFlag(&later, ACL_EVENT_SYNC));
  EXPECT_OK(aclrtStreamWaitEvent(stream_, later));
  for (int i = 1; i <= 3000; ++i) ASSERT_OK(aclrtMemsetAsync(data, 1, i, 1, stream_));
  EXPECT_OK(aclrtRecordEvent(later, nullptr));
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(Read(data, 1), Bytes{3000 % 256});
  EXPECT_OK(aclrtDestroyEvent(later));
}

}  // namespace
}  // namespace foothill::test
