#include <array>
#include <random>

#include "support.h"

namespace foothill::test {
namespace {

using Memory = RuntimeTest;

constexpr aclrtMemMallocPolicy kPolicy = ACL_MEM_MALLOC_HUGE_FIRST;

TEST_F(Memory, IsAlignedAndPadded) {
  uint8_t* padded = Device(33);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(padded) % 128, 0);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(Pinned(1)) % 128, 0);
  EXPECT_OK(aclrtMemset(padded, 999, 0, 96));
  EXPECT_REFUSED(aclrtMemset(padded, 999, 0, 97), 107000, "needs 97 bytes from offset 0 of an allocation that has 33");
  void* exact = nullptr;
  ASSERT_OK(aclrtMallocAlign32(&exact, 33, kPolicy));
  EXPECT_OK(aclrtMemset(exact, 999, 0, 64));
  EXPECT_REFUSED(aclrtMemset(exact, 999, 0, 65), 107000, "needs 65 bytes");
  EXPECT_OK(aclrtFree(exact));
  ASSERT_OK(FromC(aclrtMalloc)(&exact, 1, 12345));
  EXPECT_OK(aclrtFree(exact));
}

TEST_F(Memory, RunsOutCleanlyAndPerDevice) {
  void* all = nullptr;
  void* more = nullptr;
  EXPECT_REFUSED(aclrtMalloc(&all, 0, kPolicy), 100000, "size is 0");
  EXPECT_REFUSED(aclrtMallocHost(&all, 0), 100000, "size is 0");
  EXPECT_REFUSED(aclrtMalloc(&all, SIZE_MAX, kPolicy), 207001, "FOOTHILL_DEVICE_MEMORY");
  EXPECT_REFUSED(aclrtMallocHost(&all, SIZE_MAX), 207001, "pinned");
  ASSERT_OK(aclrtMallocAlign32(&all, kDeviceMemory, kPolicy));
  EXPECT_REFUSED(aclrtMalloc(&more, 1, kPolicy), 207001, "device 0 has 0 of its");
  EXPECT_EQ(more, nullptr);
  ASSERT_OK(aclrtSetDevice(1));
  EXPECT_EQ(FreeDeviceBytes(), kDeviceMemory);
  OnNewThread([&] { EXPECT_OK(aclrtFree(all)); });
}

TEST_F(Memory, BadFreesSayWhatThePointerIs) {
  int local = 0;
  EXPECT_REFUSED(aclrtFree(&local), 107000, "not allocated by the runtime");
  EXPECT_REFUSED(aclrtFree(Device(64) + 8), 107000, "points 8 bytes into an allocation of 64");
  EXPECT_REFUSED(aclrtFree(Pinned(8)), 107000, "aclrtFreeHost");
  EXPECT_REFUSED(aclrtFreeHost(Device(8)), 107000, "is device memory");
  void* pointer = nullptr;
  ASSERT_OK(aclrtMalloc(&pointer, 8, kPolicy));
  EXPECT_OK(aclrtMemset(pointer, 8, 0, 8));
  EXPECT_OK(aclrtFree(pointer));
  EXPECT_REFUSED(aclrtFree(pointer), 107000, "already been freed");
  EXPECT_REFUSED(aclrtMemcpy(pointer, 4, &local, 4, ACL_MEMCPY_HOST_TO_DEVICE), 107000, "has been freed");
}

TEST_F(Memory, OutlivesTheWorkQueuedOnIt) {
  uint8_t* target = Device(64);
  void* source = nullptr;
  ASSERT_OK(aclrtMalloc(&source, 64, kPolicy));
  ASSERT_OK(aclrtMemset(source, 64, 7, 64));
  Gate gate(stream_);
  EXPECT_OK(CopyOnDevice(target, source, 64, stream_));
  EXPECT_OK(aclrtFree(source));
  EXPECT_NE(Device(64, 9), source);
  gate.Open();
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(Read(target, 64), Bytes(64, 7));
}

TEST_F(Memory, FreeWithDevSyncWaits) {
  void* device = nullptr;
  void* pinned = nullptr;
  ASSERT_OK(aclrtMalloc(&device, 4 * kMiB, kPolicy));
  ASSERT_OK(aclrtMallocHost(&pinned, 4 * kMiB));
  EXPECT_OK(aclrtMemsetAsync(device, 4 * kMiB, 1, 4 * kMiB, stream_));
  EXPECT_OK(aclrtFreeWithDevSync(device));
  EXPECT_FALSE(IsBusy(stream_));
  EXPECT_OK(aclrtMemsetAsync(pinned, 4 * kMiB, 1, 4 * kMiB, stream_));
  EXPECT_OK(aclrtFreeHostWithDevSync(pinned));
  EXPECT_FALSE(IsBusy(stream_));
}

TEST_F(Memory, PointerAttributes) {
  ASSERT_OK(aclrtSetDevice(1));
  aclrtPtrAttributes attributes;
  EXPECT_OK(aclrtPointerGetAttributes(Device(64) + 63, &attributes));
  EXPECT_EQ(attributes.location.type, ACL_MEM_LOCATION_TYPE_DEVICE);
  EXPECT_EQ(attributes.location.id, 1);
  EXPECT_OK(aclrtPointerGetAttributes(Pinned(8), &attributes));
  EXPECT_EQ(attributes.location.type, ACL_MEM_LOCATION_TYPE_HOST);
  EXPECT_OK(aclrtPointerGetAttributes(&attributes, &attributes));
  EXPECT_EQ(attributes.location.type, ACL_MEM_LOCATION_TYPE_UNREGISTERED);
}

// Enough is freed along the way that pages go back to the system between live blocks.
TEST_F(Memory, RandomBlocksKeepTheirContent) {
  struct Live {
    void* pointer = nullptr;
    size_t size = 0;
    uint8_t value = 0;
  };
  std::mt19937 random(1);
  std::vector<Live> blocks(12);
  for (int step = 0; step < 1500; ++step) {
    Live& block = blocks[random() % blocks.size()];
    const auto ends = [&] {
      return std::array{static_cast<uint8_t*>(block.pointer), static_cast<uint8_t*>(block.pointer) + block.size - 1};
    };
    if (block.pointer != nullptr) {
      for (uint8_t* end : ends()) ASSERT_EQ(Read(end, 1), Bytes{block.value});
      ASSERT_OK(aclrtFree(block.pointer));
    }
    block = {nullptr, 1 + random() % (size_t{1} << random() % 26), static_cast<uint8_t>(step | 1)};
    ASSERT_OK(aclrtMalloc(&block.pointer, block.size, kPolicy));
    for (uint8_t* end : ends()) ASSERT_OK(aclrtMemset(end, 1, block.value, 1));
    if (step % 100 != 0) continue;
    void* large = nullptr;
    ASSERT_OK(aclrtMalloc(&large, 300 * kMiB, kPolicy));
    ASSERT_OK(aclrtFree(large));
  }
  for (const Live& block : blocks) EXPECT_OK(aclrtFree(block.pointer));
}

TEST_F(Memory, ALargeFreeGivesItsPagesBack) {
  void* large = nullptr;
  ASSERT_OK(aclrtMalloc(&large, 300 * kMiB, kPolicy));
  ASSERT_OK(aclrtMemset(large, 32 * kMiB, 1, 32 * kMiB));
  const size_t before = ResidentBytes();
  ASSERT_OK(aclrtFree(large));
  EXPECT_LT(ResidentBytes(), before - 16 * kMiB);
}

}  // namespace
}  // namespace foothill::test
