#include "support.h"

namespace foothill::test {
namespace {

using Event = RuntimeTest;

bool IsComplete(aclrtEvent event) {
  aclrtEventRecordedStatus status = ACL_EVENT_RECORDED_STATUS_NOT_READY;
  EXPECT_OK(aclrtQueryEventStatus(event, &status));
  return status == ACL_EVENT_RECORDED_STATUS_COMPLETE;
}

TEST_F(Event, AWaitBindsToTheRecordOfItsTime) {
  uint8_t* data = Device(2);
  aclrtStream consumer = NewStream();
  aclrtEvent event = nullptr;
  ASSERT_OK(aclrtCreateEventExWithFlag(&event, ACL_EVENT_SYNC));
  Gate gate(stream_);
  EXPECT_OK(aclrtMemsetAsync(data, 1, 5, 1, stream_));
  EXPECT_OK(aclrtRecordEvent(event, stream_));
  EXPECT_OK(aclrtStreamWaitEvent(consumer, event));
  EXPECT_OK(CopyOnDevice(data + 1, data, 1, consumer));
  EXPECT_FALSE(IsComplete(event));
  EXPECT_REFUSED(aclrtSynchronizeEventWithTimeout(event, 1), 507047, "has not reached the event");
  EXPECT_OK(aclrtRecordEvent(event, nullptr));
  EXPECT_TRUE(IsComplete(event));
  EXPECT_OK(aclrtDestroyEvent(event));
  EXPECT_TRUE(IsBusy(consumer));
  gate.Open();
  EXPECT_OK(aclrtSynchronizeStream(consumer));
  EXPECT_EQ(Read(data, 2), (Bytes{5, 5}));
  EXPECT_REFUSED(aclrtRecordEvent(event, stream_), 107017, "has been destroyed");
}

TEST_F(Event, APlainOneMustBeRecordedFirst) {
  aclrtEvent event = nullptr;
  ASSERT_OK(aclrtCreateEvent(&event));
  EXPECT_FALSE(IsComplete(event));
  EXPECT_OK(aclrtSynchronizeEvent(event));
  EXPECT_REFUSED(aclrtStreamWaitEvent(stream_, event), 107000, "has not been recorded");
  EXPECT_OK(aclrtRecordEvent(event, nullptr));
  EXPECT_OK(aclrtStreamWaitEvent(stream_, event));
  EXPECT_OK(aclrtDestroyEvent(event));
}

TEST_F(Event, OneWithFlagsHoldsAWaitUntilItsRecord) {
  aclrtEvent event = nullptr;
  ASSERT_OK(aclrtCreateEventWithFlag(&event, ACL_EVENT_SYNC));
  for (int round = 0; round < 2; ++round) {
    EXPECT_FALSE(IsComplete(event));
    EXPECT_OK(aclrtStreamWaitEvent(stream_, event));
    EXPECT_TRUE(IsBusy(stream_));
    EXPECT_OK(aclrtRecordEvent(event, nullptr));
    EXPECT_OK(aclrtSynchronizeStream(stream_));
    EXPECT_OK(aclrtResetEvent(event, stream_));
  }
  EXPECT_OK(aclrtStreamWaitEvent(stream_, event));
  EXPECT_OK(aclrtDestroyEvent(event));
  EXPECT_OK(aclrtSynchronizeStream(stream_));
}

TEST_F(Event, AnExOneStartsComplete) {
  aclrtEvent event = NewEvent();
  EXPECT_TRUE(IsComplete(event));
  EXPECT_OK(aclrtStreamWaitEvent(stream_, event));
  EXPECT_FALSE(IsBusy(stream_));
  EXPECT_REFUSED(aclrtResetEvent(event, stream_), 207000, "Record it again");
}

TEST_F(Event, Flags) {
  aclrtEvent event = nullptr;
  EXPECT_REFUSED(aclrtStreamWaitEvent(stream_, NewEvent(ACL_EVENT_TIME_LINE)), 207000, "without ACL_EVENT_SYNC");
  EXPECT_REFUSED(aclrtCreateEventExWithFlag(&event, ACL_EVENT_IPC), 207000, "IPC");
  EXPECT_REFUSED(aclrtCreateEventWithFlag(&event, 0x80), 107000, "unknown bits");
}

TEST_F(Event, ElapsedTime) {
  aclrtEvent start = NewEvent(ACL_EVENT_TIME_LINE);
  aclrtEvent end = NewEvent(ACL_EVENT_TIME_LINE);
  aclrtEvent untimed = NewEvent();
  float milliseconds = 0;
  EXPECT_OK(aclrtRecordEvent(start, stream_));
  EXPECT_OK(aclrtRecordEvent(untimed, stream_));
  EXPECT_REFUSED(aclrtEventElapsedTime(&milliseconds, start, end), 507000, "endEvent has not been recorded");
  EXPECT_REFUSED(aclrtEventElapsedTime(&milliseconds, untimed, start), 107006, "without ACL_EVENT_TIME_LINE");
  Gate gate(stream_);
  EXPECT_OK(aclrtRecordEvent(end, stream_));
  EXPECT_REFUSED(aclrtEventElapsedTime(&milliseconds, start, end), 107006, "still pending");
  gate.Open();
  EXPECT_OK(aclrtSynchronizeEvent(end));
  EXPECT_OK(aclrtEventElapsedTime(&milliseconds, start, end));
  EXPECT_GT(milliseconds, 0);
}

}  // namespace
}  // namespace foothill::test
