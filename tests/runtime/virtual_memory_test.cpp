#include "support.h"

namespace foothill::test {
namespace {

constexpr size_t kPage = 2 * kMiB;
constexpr aclrtPhysicalMemProp kOnDevice = {.memAttr = ACL_HBM_MEM_HUGE, .location = {0, ACL_MEM_LOCATION_TYPE_DEVICE}};

// Reserves six pages, and allocates two physical handles of two pages each.
class VirtualMemory : public RuntimeTest {
 protected:
  void SetUp() override {
    RuntimeTest::SetUp();
    ASSERT_OK(aclrtReserveMemAddress(&base_, 6 * kPage - 5, 0, nullptr, 1));
    for (aclrtDrvMemHandle* handle : {&first_, &second_})
      ASSERT_OK(aclrtMallocPhysical(handle, 2 * kPage, &kOnDevice, 0));
  }

  void TearDown() override {
    for (int page = 0; page < 6; ++page) aclrtUnmapMem(Page(page));
    for (aclrtDrvMemHandle handle : {first_, second_}) aclrtFreePhysical(handle);
    EXPECT_OK(aclrtReleaseMemAddress(base_));
    RuntimeTest::TearDown();
  }

  uint8_t* Page(int index) const { return static_cast<uint8_t*>(base_) + index * kPage; }
  aclError Map(int page, aclrtDrvMemHandle handle) const { return aclrtMapMem(Page(page), 2 * kPage, 0, handle, 0); }
  aclError Fill(int page, int pages, int value) const {
    return aclrtMemset(Page(page), SIZE_MAX, value, pages * kPage);
  }
  Bytes Ends(int page) const { return {Read(Page(page), 1)[0], Read(Page(page + 2) - 1, 1)[0]}; }

  void* base_ = nullptr;
  aclrtDrvMemHandle first_ = nullptr;
  aclrtDrvMemHandle second_ = nullptr;
};

TEST_F(VirtualMemory, AdjacentMappingsFormOneRange) {
  aclrtPhysicalMemProp properties = kOnDevice;
  size_t granularity = 0;
  EXPECT_OK(aclrtMemGetAllocationGranularity(&properties, ACL_RT_MEM_ALLOC_GRANULARITY_RECOMMENDED, &granularity));
  EXPECT_EQ(granularity, kPage);
  EXPECT_EQ(FreeDeviceBytes(), kDeviceMemory - 4 * kPage);
  EXPECT_REFUSED(Fill(0, 1, 1), 107000, "not mapped");
  ASSERT_OK(Map(2, second_));
  EXPECT_REFUSED(Fill(2, 3, 1), 107000, "needs");
  for (const int page : {0, 4}) {
    ASSERT_OK(Map(page, first_));
    EXPECT_OK(Fill(page / 2, 4, 1));
    ASSERT_OK(aclrtUnmapMem(Page(page)));
    EXPECT_NE(Fill(page / 2, 4, 1), ACL_SUCCESS);
    EXPECT_OK(Fill(2, 2, 1));
  }
}

TEST_F(VirtualMemory, ContentFollowsItsHandle) {
  ASSERT_OK(Map(0, first_));
  ASSERT_OK(Map(2, second_));
  ASSERT_OK(Fill(0, 2, 1));
  ASSERT_OK(Fill(2, 2, 2));
  // The same places, overlapping ones, each other's, and fresh ones.
  for (const auto& [from, to] :
       {std::pair{std::pair{0, 2}, std::pair{0, 2}}, {{0, 2}, {1, 3}}, {{1, 3}, {3, 1}}, {{3, 1}, {0, 4}}}) {
    ASSERT_OK(aclrtUnmapMem(Page(from.first)));
    ASSERT_OK(aclrtUnmapMem(Page(from.second)));
    ASSERT_OK(Map(to.first, first_));
    ASSERT_OK(Map(to.second, second_));
    EXPECT_EQ(Ends(to.first), (Bytes{1, 1}));
    EXPECT_EQ(Ends(to.second), (Bytes{2, 2}));
  }
}

TEST_F(VirtualMemory, ContentOutlivesItsReservation) {
  void* other = nullptr;
  ASSERT_OK(aclrtReserveMemAddress(&other, 2 * kPage, 0, nullptr, 0));
  ASSERT_OK(aclrtMapMem(other, 2 * kPage, 0, first_, 0));
  ASSERT_OK(aclrtMemsetAsync(other, 2 * kPage, 6, 2 * kPage, stream_));
  ASSERT_OK(aclrtUnmapMem(other));
  ASSERT_OK(aclrtReleaseMemAddress(other));
  ASSERT_OK(Map(0, first_));
  EXPECT_EQ(Ends(0), (Bytes{6, 6}));
}

TEST_F(VirtualMemory, OutlivesItsHandleAndQueuedWork) {
  uint8_t* target = Device(1);
  ASSERT_OK(Map(0, first_));
  ASSERT_OK(aclrtFreePhysical(first_));
  ASSERT_OK(Fill(0, 2, 8));
  Gate gate(stream_);
  EXPECT_OK(CopyOnDevice(target, Page(1), 1, stream_));
  EXPECT_OK(aclrtUnmapMem(Page(0)));
  EXPECT_OK(Map(2, second_));
  gate.Open();
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(Read(target, 1), Bytes{8});
}

TEST_F(VirtualMemory, AGraphsOldMappingLeavesANewOneIntact) {
  aclmdlRI graph = nullptr;
  ASSERT_OK(Map(0, first_));
  ASSERT_OK(aclmdlRICaptureBegin(stream_, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
  EXPECT_OK(aclrtMemsetAsync(Page(0), 1, 3, 1, stream_));
  ASSERT_OK(aclmdlRICaptureEnd(stream_, &graph));
  ASSERT_OK(aclrtUnmapMem(Page(0)));
  ASSERT_OK(aclrtFreePhysical(first_));
  ASSERT_OK(Map(0, second_));
  ASSERT_OK(Fill(0, 2, 2));
  EXPECT_OK(aclmdlRIExecuteAsync(graph, stream_));
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_OK(aclmdlRIDestroy(graph));
  EXPECT_EQ(Ends(0), (Bytes{3, 2}));
}

TEST_F(VirtualMemory, Refusals) {
  void* result = nullptr;
  aclrtPhysicalMemProp on_host = kOnDevice;
  on_host.location.type = ACL_MEM_LOCATION_TYPE_HOST;
  EXPECT_REFUSED(aclrtMallocPhysical(&result, kPage, &on_host, 0), 207000, "location.type is 0");
  EXPECT_REFUSED(aclrtMallocPhysical(&result, kDeviceMemory, &kOnDevice, 0), 207001, "device 0 has");
  EXPECT_REFUSED(aclrtReserveMemAddress(&result, SIZE_MAX, 0, nullptr, 0), 207001, "more than a process");
  EXPECT_REFUSED(aclrtReserveMemAddress(&result, kPage, 3, nullptr, 0), 100000, "alignment is 3");
  EXPECT_REFUSED(aclrtReserveMemAddress(&result, kPage, 0, base_, 0), 207000, "expectPtr");
  EXPECT_REFUSED(Map(5, first_), 107000, "do not fit");
  EXPECT_REFUSED(Map(0, stream_), 107017, "no physical memory handle");
  EXPECT_REFUSED(aclrtMapMem(&result, 2 * kPage, 0, first_, 0), 107000, "not reserved");
  EXPECT_REFUSED(aclrtMapMem(Page(0) + 8, 2 * kPage, 0, first_, 0), 107000, "not aligned");
  EXPECT_REFUSED(aclrtMapMem(base_, kPage, 0, first_, 0), 107000, "mapped whole");
  EXPECT_REFUSED(aclrtMapMem(base_, kPage, kPage, first_, 0), 100000, "offset is");
  ASSERT_OK(Map(0, first_));
  EXPECT_REFUSED(Map(2, first_), 207000, "already mapped");
  EXPECT_REFUSED(Map(1, second_), 107000, "still mapped");
  EXPECT_REFUSED(aclrtUnmapMem(Page(1)), 107000, "no mapping begins");
  EXPECT_REFUSED(aclrtFree(base_), 107000, "aclrtUnmapMem");
  EXPECT_REFUSED(aclrtReleaseMemAddress(base_), 107000, "still mapped");
  EXPECT_REFUSED(aclrtReleaseMemAddress(Page(3)), 107000, "into a reservation");
  EXPECT_OK(aclrtFreePhysical(second_));
  EXPECT_REFUSED(aclrtFreePhysical(second_), 107017, "has been destroyed");
}

}  // namespace
}  // namespace foothill::test
