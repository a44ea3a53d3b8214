#include "support.h"

namespace foothill::test {
namespace {

using Copy = RuntimeTest;

constexpr aclrtMemcpyKind kUp = ACL_MEMCPY_HOST_TO_DEVICE;
constexpr aclrtMemcpyKind kDown = ACL_MEMCPY_DEVICE_TO_HOST;

TEST_F(Copy, ChecksComeInTheCardsOrder) {
  uint8_t host[8] = {};
  EXPECT_OK(FromC(aclrtMemcpy)(nullptr, 0, nullptr, 0, 99));
  EXPECT_REFUSED(FromC(aclrtMemcpy)(nullptr, 0, host, 8, 99), 100000, "dst is null");
  EXPECT_REFUSED(aclrtMemcpy(host, 0, host, 8, ACL_MEMCPY_INNER_DEVICE_TO_DEVICE), 100000, "kind is 6");
  EXPECT_REFUSED(aclrtMemcpy(host, 7, host, 8, kUp), 107000, "count is 8, more than destMax, 7");
  OnNewThread([&] { EXPECT_OK(aclrtMemcpy(host, 8, host, 8, kUp)); });
  EXPECT_REFUSED(aclrtMemcpyAsync(host, 8, nullptr, 8, kUp, stream_), 100000, "src is null");
}

TEST_F(Copy, TheAddressesDecideTheDirection) {
  const Bytes data = {1, 2, 3};
  uint8_t* device = Device(3);
  EXPECT_OK(aclrtMemcpy(device, 3, data.data(), 3, kDown));
  EXPECT_EQ(Read(device, 3), data);
}

TEST_F(Copy, StaysInsideItsAllocations) {
  Bytes host(200, 1);
  uint8_t* device = Device(64);
  EXPECT_REFUSED(aclrtMemcpy(device + 32, 200, host.data(), 65, kUp), 107000, "dst needs 65 bytes from offset 32");
  EXPECT_REFUSED(aclrtMemcpyAsync(device, 200, Pinned(32), 64, kUp, stream_), 107000, "src needs 64 bytes");
  EXPECT_REFUSED(aclrtMemcpy(reinterpret_cast<void*>(0x1000), 8, host.data(), 8, kUp), 107000, "dst is 0x1000");
  EXPECT_REFUSED(aclrtMemcpy2d(device, SIZE_MAX / 2, host.data(), 1, 1, 4, kUp), 107000, "overflow");
  EXPECT_EQ(Read(device, 64), Bytes(64, 0));
}

TEST_F(Copy, PinnedMemoryIsReadWhenTheTaskRuns) {
  uint8_t* pinned = Pinned(1, 1);
  uint8_t* device = Device(2);
  Gate gate(stream_);
  EXPECT_OK(aclrtMemcpyAsync(device, 1, pinned, 1, kUp, stream_));
  EXPECT_OK(aclrtMemcpyAsync(device + 1, 1, pinned, 1, ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE, stream_));
  EXPECT_EQ(Read(device, 2), (Bytes{0, 0}));
  *pinned = 2;
  gate.Open();
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(Read(device, 2), (Bytes{2, 1}));
}

TEST_F(Copy, PageableMemoryIsCopiedInOrderBeforeTheCallReturns) {
  uint8_t* device = Device(8 * kMiB);
  uint8_t host = 0;
  EXPECT_OK(aclrtMemsetAsync(device, 8 * kMiB, 4, 8 * kMiB, stream_));
  EXPECT_OK(aclrtMemcpyAsync(&host, 1, device + 8 * kMiB - 1, 1, kDown, stream_));
  EXPECT_EQ(host, 4);
  EXPECT_REFUSED(aclrtMemcpyAsync(&host, 1, Pinned(1), 1, ACL_MEMCPY_HOST_TO_HOST, stream_), 207000, "within the host");
}

TEST_F(Copy, InTwoDimensions) {
  const Bytes rows = {1, 2, 9, 3, 4, 9};
  uint8_t* device = Device(8);
  uint8_t* pinned = Pinned(4);
  EXPECT_OK(aclrtMemcpy2d(device, 4, rows.data(), 3, 2, 2, kUp));
  EXPECT_EQ(Read(device, 8), (Bytes{1, 2, 0, 0, 3, 4, 0, 0}));
  EXPECT_OK(aclrtMemcpy2dAsync(pinned, 2, device, 4, 2, 2, kDown, stream_));
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(Bytes(pinned, pinned + 4), (Bytes{1, 2, 3, 4}));
  EXPECT_OK(aclrtMemcpy2d(nullptr, 0, nullptr, 0, 1, 0, kUp));
  EXPECT_REFUSED(aclrtMemcpy2d(device, 4, rows.data(), 1, 2, 2, kUp), 100000, "width is 2");
  EXPECT_REFUSED(aclrtMemcpy2d(device, 4, rows.data(), 3, 2, 2, ACL_MEMCPY_HOST_TO_HOST), 100000, "kind is 0");
  EXPECT_REFUSED(aclrtMemcpy2d(device, 64, rows.data(), 2, 2, 2, kUp), 107000, "dst needs 66 bytes");
}

TEST_F(Copy, Memset) {
  uint8_t* device = Device(3);
  uint8_t host = 0;
  EXPECT_OK(aclrtMemset(device, 3, 0x1234, 2));
  EXPECT_EQ(Read(device, 3), (Bytes{0x34, 0x34, 0}));
  EXPECT_OK(aclrtMemset(nullptr, 0, 0, 0));
  EXPECT_REFUSED(aclrtMemset(nullptr, 1, 0, 1), 100000, "devPtr is null");
  EXPECT_REFUSED(aclrtMemsetAsync(device, 1, 0, 2, stream_), 107000, "more than maxCount");
  EXPECT_REFUSED(aclrtMemset(&host, 1, 0, 1), 107000, "not device or pinned memory");
}

}  // namespace
}  // namespace foothill::test
