#include <atomic>

#include "support.h"

namespace foothill::test {
namespace {

constexpr aclmdlRICaptureMode kGlobal = ACL_MODEL_RI_CAPTURE_MODE_GLOBAL;
constexpr aclmdlRICaptureMode kThreadLocal = ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL;
constexpr aclmdlRICaptureMode kRelaxed = ACL_MODEL_RI_CAPTURE_MODE_RELAXED;

aclmdlRICaptureStatus StatusOf(aclrtStream stream) {
  aclmdlRICaptureStatus status = ACL_MODEL_RI_CAPTURE_STATUS_NONE;
  EXPECT_OK(aclmdlRICaptureGetInfo(stream, &status, nullptr));
  return status;
}

class Graph : public RuntimeTest {
 protected:
  void TearDown() override {
    aclmdlRIDestroy(graph_);
    RuntimeTest::TearDown();
  }

  aclError Begin(aclmdlRICaptureMode mode = kGlobal) { return aclmdlRICaptureBegin(stream_, mode); }
  aclError End() { return aclmdlRICaptureEnd(stream_, &graph_); }

  aclError Replay() {
    EXPECT_OK(aclmdlRIExecuteAsync(graph_, stream_));
    return aclrtSynchronizeStream(stream_);
  }

  aclError Link(aclrtStream from, aclrtStream to) {
    aclrtEvent event = NewEvent();
    EXPECT_OK(aclrtRecordEvent(event, from));
    return aclrtStreamWaitEvent(to, event);
  }

  aclmdlRI graph_ = nullptr;
};

TEST_F(Graph, StoresWorkAndReadsMemoryAtEachReplay) {
  uint8_t* input = Pinned(1, 1);
  uint8_t* output = Device(1);
  std::atomic<int> calls = 0;
  aclmdlRI announced = nullptr;
  ASSERT_OK(Begin());
  EXPECT_EQ(StatusOf(stream_), ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE);
  EXPECT_OK(aclmdlRICaptureGetInfo(stream_, nullptr, &announced));
  EXPECT_OK(aclrtMemcpyAsync(output, 1, input, 1, ACL_MEMCPY_HOST_TO_DEVICE, stream_));
  EXPECT_OK(aclrtLaunchHostFunc(stream_, Increment, &calls));
  ASSERT_OK(End());
  EXPECT_EQ(announced, graph_);
  EXPECT_EQ(StatusOf(stream_), ACL_MODEL_RI_CAPTURE_STATUS_NONE);
  EXPECT_EQ(Read(output, 1), Bytes{0});
  for (*input = 1; *input <= 3; ++*input) {
    EXPECT_OK(Replay());
    EXPECT_EQ(Read(output, 1), Bytes{*input});
    EXPECT_EQ(calls, *input);
  }
}

TEST_F(Graph, KeepsFreedMemoryAndOutlivesItsHandleWhileQueued) {
  uint8_t* output = Device(8);
  void* source = nullptr;
  ASSERT_OK(aclrtMalloc(&source, 8, ACL_MEM_MALLOC_HUGE_FIRST));
  ASSERT_OK(aclrtMemset(source, 8, 7, 8));
  ASSERT_OK(Begin());
  EXPECT_OK(CopyOnDevice(output, source, 8, stream_));
  EXPECT_OK(aclrtFree(source));
  ASSERT_OK(End());
  Gate gate(stream_);
  EXPECT_OK(aclmdlRIExecuteAsync(graph_, stream_));
  EXPECT_OK(aclmdlRIDestroy(graph_));
  Device(8, 9);
  gate.Open();
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(Read(output, 8), Bytes(8, 7));
  EXPECT_REFUSED(aclmdlRIExecuteAsync(graph_, stream_), 107017, "has been destroyed");
}

TEST_F(Graph, SideStreamsJoinThroughEvents) {
  uint8_t* data = Device(3);
  aclrtStream side = NewStream();
  aclrtStream further = NewStream();
  ASSERT_OK(Begin());
  EXPECT_OK(aclrtMemsetAsync(data, 1, 4, 1, stream_));
  EXPECT_OK(Link(stream_, side));
  EXPECT_OK(CopyOnDevice(data + 1, data, 1, side));
  EXPECT_OK(Link(side, further));
  EXPECT_OK(CopyOnDevice(data + 2, data + 1, 1, further));
  EXPECT_REFUSED(aclmdlRICaptureEnd(side, &graph_), 107036, "only joined");
  EXPECT_OK(Link(further, stream_));
  ASSERT_OK(End());
  EXPECT_EQ(StatusOf(side), ACL_MODEL_RI_CAPTURE_STATUS_NONE);
  EXPECT_OK(Replay());
  EXPECT_EQ(Read(data, 3), Bytes(3, 4));
}

TEST_F(Graph, ASideStreamMustJoinBackLast) {
  uint8_t* data = Device(1);
  aclrtStream side = NewStream();
  ASSERT_OK(Begin());
  EXPECT_OK(Link(stream_, side));
  EXPECT_OK(Link(side, stream_));
  EXPECT_OK(aclrtMemsetAsync(data, 1, 1, 1, side));
  EXPECT_REFUSED(End(), 107025, NameOf(side) + " took part");
  EXPECT_OK(aclrtSynchronizeDevice());
}

TEST_F(Graph, FollowsOutsideEventsAndItsOwnLastReplay) {
  aclrtStream outside = NewStream();
  aclrtStream second = NewStream();
  Gate gate(outside);
  ASSERT_OK(Begin());
  EXPECT_OK(Link(outside, stream_));
  ASSERT_OK(End());
  for (aclrtStream stream : {stream_, second}) {
    EXPECT_OK(aclmdlRIExecuteAsync(graph_, stream));
    EXPECT_TRUE(IsBusy(stream));
  }
  gate.Open();
  EXPECT_OK(aclrtSynchronizeStream(second));
}

TEST_F(Graph, AFaultNamesItsTask) {
  uint8_t* data = Device(1);
  ASSERT_OK(Begin());
  LaunchFault(stream_);
  EXPECT_OK(aclrtMemsetAsync(data, 1, 1, 1, stream_));
  ASSERT_OK(End());
  EXPECT_REFUSED(Replay(), 507035, "Task 1 of the graph, aclrtLaunchHostFunc, failed.\n  index[3] is 8.");
  EXPECT_EQ(Read(data, 1), Bytes{1});
}

TEST_F(Graph, MisuseThatLeavesTheCaptureIntact) {
  aclrtStream named = nullptr;
  aclrtEvent event = NewEvent();
  aclrtStreamStatus stream_status;
  aclrtEventRecordedStatus event_status;
  float milliseconds = 0;
  ASSERT_OK(aclrtCtxGetCurrentDefaultStream(&named));
  EXPECT_REFUSED(aclmdlRICaptureBegin(named, kGlobal), 207000, "default stream");
  EXPECT_REFUSED(FromC(aclmdlRICaptureBegin)(stream_, 3), 100000, "mode is 3");
  EXPECT_REFUSED(End(), 107029, "not being captured");
  ASSERT_OK(Begin());
  EXPECT_REFUSED(Begin(), 107027, "being captured");
  EXPECT_REFUSED(aclrtSynchronizeStream(stream_), 107027, "being captured");
  EXPECT_REFUSED(aclrtStreamQuery(stream_, &stream_status), 107027, "being captured");
  EXPECT_REFUSED(aclrtDestroyStream(stream_), 107027, "being captured");
  EXPECT_REFUSED(aclrtSynchronizeDevice(), 107027, "being captured");
  EXPECT_OK(aclmdlRICaptureGetInfo(stream_, nullptr, &graph_));
  EXPECT_REFUSED(aclmdlRIDestroy(graph_), 107027, "being captured");
  EXPECT_OK(aclrtRecordEvent(event, stream_));
  EXPECT_REFUSED(aclrtSynchronizeEvent(event), 107028, "part of the capture");
  EXPECT_REFUSED(aclrtQueryEventStatus(event, &event_status), 107028, "part of the capture");
  EXPECT_REFUSED(aclrtEventElapsedTime(&milliseconds, event, event), 107028, "part of the capture");
  OnNewThread([&] {
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_REFUSED(End(), 107038, "another thread began");
  });
  EXPECT_OK(End());
  EXPECT_OK(aclrtSynchronizeEvent(event));
  ASSERT_OK(aclrtSetDevice(1));
  EXPECT_REFUSED(aclmdlRIExecuteAsync(graph_, nullptr), 107004, "another context");
}

TEST_F(Graph, LostWorkInvalidatesTheCapture) {
  uint8_t* data = Device(1);
  uint8_t host = 0;
  const auto expect_invalidated = [&](const char* cause) {
    EXPECT_EQ(StatusOf(stream_), ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED);
    EXPECT_REFUSED(aclrtMemsetAsync(data, 1, 1, 1, stream_), 507903, cause);
    EXPECT_REFUSED(End(), 507903, cause);
    EXPECT_EQ(graph_, nullptr);
    EXPECT_OK(aclrtSynchronizeStream(stream_));
  };
  ASSERT_OK(Begin());
  EXPECT_REFUSED(aclrtMemcpyAsync(data, 1, &host, 1, ACL_MEMCPY_HOST_TO_DEVICE, stream_), 107000, "aclrtMallocHost");
  expect_invalidated("pageable");
  ASSERT_OK(Begin());
  EXPECT_REFUSED(Link(stream_, nullptr), 107031, "default stream");
  expect_invalidated("default stream");
  ASSERT_OK(aclrtSubscribeReport(1, stream_));
  ASSERT_OK(Begin());
  EXPECT_REFUSED(aclrtLaunchCallback(Increment, nullptr, ACL_CALLBACK_BLOCK, stream_), 207000, "aclrtLaunchHostFunc");
  expect_invalidated("aclrtLaunchCallback");

  aclrtStream left_capturing = NewStream();
  ASSERT_OK(aclmdlRICaptureBegin(left_capturing, kGlobal));
  ASSERT_OK(Begin());
  EXPECT_REFUSED(Link(left_capturing, stream_), 107032, "link the captures");
  expect_invalidated("link the captures");
}

TEST_F(Graph, TheModeSaysWhoMayBlock) {
  uint8_t* data = Device(1);
  uint8_t host = 0;
  const auto expect_allowed = [&](bool allowed) {
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_EQ(aclrtMemset(data, 1, 0, 1), allowed ? 0 : 107030);
    EXPECT_EQ(aclrtMemcpy(&host, 1, data, 1, ACL_MEMCPY_DEVICE_TO_HOST), allowed ? 0 : 107030);
    EXPECT_EQ(aclrtMemcpyAsync(&host, 1, data, 1, ACL_MEMCPY_DEVICE_TO_HOST, nullptr), allowed ? 0 : 107041);
  };
  for (const aclmdlRICaptureMode mode : {kGlobal, kThreadLocal, kRelaxed}) {
    ASSERT_OK(Begin(mode));
    expect_allowed(mode == kRelaxed);
    OnNewThread([&] { expect_allowed(mode != kGlobal); });
    aclmdlRICaptureMode exchanged = kRelaxed;
    EXPECT_OK(aclmdlRICaptureThreadExchangeMode(&exchanged));
    EXPECT_EQ(exchanged, kGlobal);
    expect_allowed(true);
    EXPECT_OK(aclmdlRICaptureThreadExchangeMode(&exchanged));
    ASSERT_OK(End());
    EXPECT_OK(aclmdlRIDestroy(graph_));
  }
}

}  // namespace
}  // namespace foothill::test
