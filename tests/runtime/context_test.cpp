#include "support.h"

namespace foothill::test {
namespace {

using Context = RuntimeTest;

TEST_F(Context, IsPerThread) {
  uint8_t* device = Device(4);
  aclrtContext context = nullptr;
  ASSERT_OK(aclrtGetCurrentContext(&context));
  OnNewThread([&] {
    void* pointer = nullptr;
    int32_t id = -1;
    EXPECT_REFUSED(aclrtMalloc(&pointer, 8, ACL_MEM_MALLOC_HUGE_FIRST), 107002, "The context is per thread");
    EXPECT_REFUSED(aclrtMallocHost(&pointer, 8), 107002, "no context");
    EXPECT_REFUSED(aclrtMemcpy(&id, 4, device, 4, ACL_MEMCPY_DEVICE_TO_HOST), 107002, "no context");
    EXPECT_REFUSED(aclrtGetCurrentContext(&pointer), 107002, "no context");
    EXPECT_REFUSED(aclrtCreateStream(&pointer), 107002, "no context");
    EXPECT_REFUSED(aclrtCreateEvent(&pointer), 107002, "no context");
    EXPECT_REFUSED(aclrtSynchronizeStream(stream_), 107002, "no context");
    EXPECT_OK(aclrtSetCurrentContext(context));
    EXPECT_OK(aclrtGetDevice(&id));
    EXPECT_EQ(id, 0);
  });
}

TEST_F(Context, DeviceIdsAreChecked) {
  aclrtContext context = nullptr;
  EXPECT_REFUSED(aclrtSetDevice(2), 107001, "no device 2");
  EXPECT_REFUSED(aclrtResetDevice(-1), 107001, "no device -1");
  EXPECT_REFUSED(aclrtCreateContext(&context, 2), 107001, "FOOTHILL_DEVICES");
}

TEST_F(Context, AStreamBelongsToItsDevice) {
  uint8_t* data = Device(2);
  ASSERT_OK(aclrtSetDevice(1));
  EXPECT_REFUSED(aclrtDestroyStream(stream_), 107003, "belongs to device 0, but this thread is on device 1");
  EXPECT_REFUSED(aclrtMemsetAsync(data, 1, 0, 1, stream_), 107003, "aclrtSetDevice");
  EXPECT_REFUSED(aclmdlRICaptureBegin(stream_, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL), 107003, "device 0");
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_OK(CopyOnDevice(data, data + 1, 1, stream_));
}

TEST_F(Context, AnExplicitOneOwnsItsStreams) {
  aclrtContext original = nullptr;
  aclrtContext created = nullptr;
  ASSERT_OK(aclrtGetCurrentContext(&original));
  uint8_t* data = Device(4 * kMiB);
  const Gate other_contexts_work(stream_);
  ASSERT_OK(aclrtCreateContext(&created, 0));
  EXPECT_OK(aclrtSynchronizeDevice());
  EXPECT_REFUSED(aclrtDestroyStream(stream_), 107003, "another context of device 0");
  aclrtStream own = NewStream();
  EXPECT_OK(aclrtMemsetAsync(data, 4 * kMiB, 5, 4 * kMiB, own));
  EXPECT_OK(aclrtDestroyContext(created));

  EXPECT_REFUSED(aclrtSynchronizeDevice(), 107002, "context has been destroyed");
  EXPECT_REFUSED(aclrtSetCurrentContext(created), 107017, "has been destroyed");
  EXPECT_REFUSED(aclrtDestroyContext(original), 107002, "default context");
  ASSERT_OK(aclrtSetCurrentContext(original));
  EXPECT_REFUSED(aclrtSynchronizeStream(own), 107017, "has been destroyed");
  EXPECT_EQ(Read(data + 4 * kMiB - 1, 1), Bytes{5});
}

TEST_F(Context, ResetsAreCounted) {
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_OK(aclrtResetDevice(0));
  EXPECT_OK(aclrtResetDevice(0));
  EXPECT_REFUSED(aclrtResetDevice(0), 507007, "device 0 is not set");
}

TEST_F(Context, TheDefaultOneIsActiveUntilTheLastReset) {
  int32_t active = -1;
  EXPECT_OK(aclrtGetPrimaryCtxState(0, nullptr, &active));
  EXPECT_EQ(active, 1);
  EXPECT_OK(aclrtResetDevice(0));
  EXPECT_OK(aclrtGetPrimaryCtxState(0, nullptr, &active));
  EXPECT_EQ(active, 0);
  uint32_t flags = 0;
  EXPECT_REFUSED(aclrtGetPrimaryCtxState(0, &flags, &active), 107000, "flags is reserved");
}

TEST_F(Context, APlainResetDrainsAndLeavesEverythingUsable) {
  uint8_t* data = Device(4 * kMiB);
  for (uint8_t round = 1; round <= 2; ++round) {
    EXPECT_OK(aclrtMemsetAsync(data, 4 * kMiB, round, 4 * kMiB, stream_));
    EXPECT_OK(aclrtResetDevice(0));
    EXPECT_EQ(Read(data + 4 * kMiB - 1, 1), Bytes{round});
  }
  EXPECT_OK(aclrtDestroyStream(stream_));
}

TEST_F(Context, AForcedResetEndsTheContextButNotItsMemory) {
  uint8_t* data = Device(1, 3);
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_OK(aclrtResetDeviceForce(0));
  EXPECT_REFUSED(aclrtSynchronizeDevice(), 107002, "destroyed");
  EXPECT_REFUSED(aclrtResetDevice(0), 507007, "not set");
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_REFUSED(aclrtSynchronizeStream(stream_), 107017, "destroyed");
  EXPECT_EQ(Read(data, 1), Bytes{3});
}

TEST_F(Context, PeersCopyToEachOther) {
  int32_t answer = -1;
  EXPECT_OK(aclrtDeviceCanAccessPeer(&answer, 0, 1));
  EXPECT_EQ(answer, 1);
  for (const int peer : {1, 1, 0}) EXPECT_OK(aclrtDeviceEnablePeerAccess(peer, 0));
  EXPECT_OK(aclrtDevicePeerAccessStatus(0, 1, &answer));
  EXPECT_EQ(answer, 1);
  EXPECT_REFUSED(aclrtDeviceEnablePeerAccess(2, 0), 107001, "no device 2");
  EXPECT_REFUSED(aclrtDeviceEnablePeerAccess(1, 1), 100000, "flags is 1");
  EXPECT_OK(aclrtDeviceDisablePeerAccess(1));
  EXPECT_OK(aclrtDevicePeerAccessStatus(0, 1, &answer));
  EXPECT_EQ(answer, 0);

  uint8_t* source = Device(8, 7);
  ASSERT_OK(aclrtSetDevice(1));
  uint8_t* target = Device(8);
  EXPECT_OK(CopyOnDevice(target, source, 8, stream_));
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(Read(target, 8), Bytes(8, 7));
}

}  // namespace
}  // namespace foothill::test
