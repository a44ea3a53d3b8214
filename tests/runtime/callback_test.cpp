#include <pthread.h>
#include <atomic>
#include <thread>

#include "support.h"

namespace foothill::test {
namespace {

using Callback = RuntimeTest;

TEST_F(Callback, AHostFunctionRunsOnAnotherThread) {
  std::thread::id runner = std::this_thread::get_id();
  const auto note = [](void* id) { *static_cast<std::thread::id*>(id) = std::this_thread::get_id(); };
  EXPECT_OK(aclrtLaunchHostFunc(stream_, note, &runner));
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_NE(runner, std::this_thread::get_id());
}

TEST_F(Callback, AHostFunctionCannotWaitForItsOwnStream) {
  const auto wait = [](void* stream) {
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_REFUSED(aclrtSynchronizeStream(stream), 107000, "would wait for itself");
  };
  EXPECT_OK(aclrtLaunchHostFunc(stream_, wait, stream_));
  EXPECT_OK(aclrtSynchronizeStream(stream_));
}

TEST_F(Callback, AnExceptionBecomesAFault) {
  EXPECT_OK(aclrtLaunchHostFunc(
      stream_, [](void*) { throw 1; }, nullptr));
  EXPECT_REFUSED(aclrtSynchronizeStream(stream_), 507000, "unknown type");
}

TEST_F(Callback, OnlyABlockingOneHoldsTheStream) {
  std::atomic<int> calls = 0;
  ASSERT_OK(aclrtSubscribeReport(pthread_self(), stream_));
  Gate gate(stream_);
  EXPECT_OK(aclrtLaunchCallback(Increment, &calls, ACL_CALLBACK_NO_BLOCK, stream_));
  EXPECT_REFUSED(aclrtProcessReport(1), 507012, "no callback came");
  gate.Open();
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_OK(aclrtLaunchCallback(Increment, &calls, ACL_CALLBACK_BLOCK, stream_));
  EXPECT_TRUE(IsBusy(stream_));
  EXPECT_EQ(calls, 0);
  EXPECT_OK(aclrtProcessReport(-1));
  EXPECT_EQ(calls, 2);
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_OK(aclrtUnSubscribeReport(pthread_self(), stream_));
}

TEST_F(Callback, OneThreadServesSeveralStreams) {
  std::atomic<int> calls = 0;
  std::thread server([&] {
    while (calls < 200) aclrtProcessReport(-1);
  });
  for (aclrtStream stream : {stream_, NewStream()}) {
    EXPECT_OK(aclrtSubscribeReport(server.native_handle(), stream));
    for (int i = 0; i < 100; ++i) EXPECT_OK(aclrtLaunchCallback(Increment, &calls, ACL_CALLBACK_BLOCK, stream));
  }
  EXPECT_OK(aclrtSynchronizeDevice());
  EXPECT_EQ(calls, 200);
  server.join();
}

TEST_F(Callback, UnsubscribingReleasesTheStream) {
  std::atomic<int> calls = 0;
  ASSERT_OK(aclrtSubscribeReport(1, stream_));
  EXPECT_OK(aclrtLaunchCallback(Increment, &calls, ACL_CALLBACK_BLOCK, stream_));
  EXPECT_OK(aclrtUnSubscribeReport(1, stream_));
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(calls, 0);
}

TEST_F(Callback, Refusals) {
  EXPECT_REFUSED(aclrtLaunchCallback(Increment, nullptr, ACL_CALLBACK_BLOCK, stream_), 107015, "aclrtSubscribeReport");
  EXPECT_REFUSED(FromC(aclrtLaunchCallback)(Increment, nullptr, 2, stream_), 100000, "blockType is 2");
  EXPECT_REFUSED(aclrtProcessReport(1), 107012, "subscribed to no stream");
  EXPECT_REFUSED(aclrtProcessReport(0), 100000, "timeout is 0");
  EXPECT_REFUSED(aclrtUnSubscribeReport(1, stream_), 107011, "no thread is subscribed");
  ASSERT_OK(aclrtSubscribeReport(1, stream_));
  EXPECT_REFUSED(aclrtSubscribeReport(2, stream_), 107011, "already subscribed");
  EXPECT_REFUSED(aclrtUnSubscribeReport(2, stream_), 107012, "not thread 2");
  ASSERT_OK(aclrtSetDevice(1));
  EXPECT_REFUSED(aclrtSubscribeReport(1, nullptr), 107012, "serves device 0");
}

}  // namespace
}  // namespace foothill::test
