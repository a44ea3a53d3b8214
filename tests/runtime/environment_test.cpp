#include <unistd.h>

#include "support.h"

namespace foothill::test {
namespace {

void ExpectChip(const char* variable, const char* name, int cubes, int vectors, int architecture, bool inf_nan,
                bool bfloat16, bool both_modes) {
  InFreshProcess({variable}, [&] {
    EXPECT_STREQ(aclrtGetSocName(), name);
    int64_t number = 0;
    for (const auto& [attribute, expected] : {std::pair{ACL_DEV_ATTR_CUBE_CORE_NUM, cubes},
                                              {ACL_DEV_ATTR_VECTOR_CORE_NUM, vectors},
                                              {ACL_DEV_ATTR_NPU_ARCH, architecture}}) {
      EXPECT_OK(aclrtGetDeviceInfo(0, attribute, &number));
      EXPECT_EQ(number, expected);
    }
    EXPECT_OK(aclGetDeviceCapability(0, ACL_DEVICE_INFO_VECTOR_CORE_NUM, &number));
    EXPECT_EQ(number, vectors);
    int32_t has = -1;
    for (const auto& [attribute, expected] :
         {std::pair{ACL_CANN_ATTR_INF_NAN, inf_nan}, {ACL_CANN_ATTR_BF16, bfloat16}}) {
      EXPECT_OK(aclGetCannAttribute(attribute, &has));
      EXPECT_EQ(has, expected);
    }

    EXPECT_OK(aclrtSetDevice(0));
    aclrtFloatOverflowMode mode = ACL_RT_OVERFLOW_MODE_UNDEF;
    EXPECT_OK(aclrtGetDeviceSatMode(&mode));
    EXPECT_EQ(mode, inf_nan ? ACL_RT_OVERFLOW_MODE_INFNAN : ACL_RT_OVERFLOW_MODE_SATURATION);
    EXPECT_OK(aclrtSetDeviceSatMode(mode));
    const aclrtFloatOverflowMode other = inf_nan ? ACL_RT_OVERFLOW_MODE_SATURATION : ACL_RT_OVERFLOW_MODE_INFNAN;
    EXPECT_TRUE(both_modes ? Succeeded(aclrtSetDeviceSatMode(other))
                           : Refused(aclrtSetDeviceSatMode(other), 207000, name));
    EXPECT_OK(aclrtGetDeviceSatMode(&mode));
    EXPECT_EQ(mode == other, both_modes);

    const size_t before = FreeDeviceBytes();
    void* pointer = nullptr;
    EXPECT_OK(aclrtMalloc(&pointer, 1, ACL_MEM_MALLOC_HUGE_FIRST));
    EXPECT_EQ(before - FreeDeviceBytes(), architecture == 3510 ? 32 : 64);
  });
}

TEST(Chip, Default) { ExpectChip("FOOTHILL_SOC=", "Ascend910B2", 24, 48, 2201, true, true, true); }
TEST(Chip, 910) { ExpectChip("FOOTHILL_SOC=910", "Ascend910A", 32, 0, 1001, false, false, false); }
TEST(Chip, 310P) { ExpectChip("FOOTHILL_SOC=310p", "Ascend310P3", 8, 7, 2002, false, false, false); }
TEST(Chip, 310B) { ExpectChip("FOOTHILL_SOC=Ascend310B4", "Ascend310B4", 1, 1, 3002, false, false, false); }
TEST(Chip, 910_93) { ExpectChip("FOOTHILL_SOC=910_93", "Ascend910_9391", 24, 48, 2201, true, true, true); }
TEST(Chip, 950) { ExpectChip("FOOTHILL_SOC=950", "Ascend950PR_9599", 36, 72, 3510, true, true, false); }

TEST(Chip, AnUnknownOneIsRefusedButNeverNull) {
  InFreshProcess({"FOOTHILL_SOC=H100"}, [] {
    EXPECT_REFUSED(aclInit(nullptr), 100000, "Ascend910B2");
    EXPECT_REFUSED(aclrtSetDevice(0), 100000, "names no chip");
    EXPECT_STREQ(aclrtGetSocName(), "");
  });
}

void ExpectVisible(const char* variable, uint32_t expected) {
  InFreshProcess({"FOOTHILL_DEVICES=4", variable}, [&] {
    uint32_t count = 9;
    const aclError status = aclrtGetDeviceCount(&count);
    EXPECT_TRUE(expected > 0 ? Succeeded(status) : Refused(status, 207004, "ASCEND_RT_VISIBLE_DEVICES"));
    EXPECT_EQ(count, expected);
    EXPECT_EQ(aclrtSetDevice(expected), expected > 0 ? 107001 : 207004);
  });
}

TEST(VisibleDevices, AreRenumbered) { ExpectVisible("ASCEND_RT_VISIBLE_DEVICES=1,3", 2); }
TEST(VisibleDevices, EndAtABadItem) { ExpectVisible("ASCEND_RT_VISIBLE_DEVICES=0, 1,2", 1); }
TEST(VisibleDevices, MustRise) { ExpectVisible("ASCEND_RT_VISIBLE_DEVICES=2,1", 0); }
TEST(VisibleDevices, MustExist) { ExpectVisible("ASCEND_RT_VISIBLE_DEVICES=4", 0); }

void ExpectCapacity(const char* variable, const std::function<bool(int64_t)>& is_right) {
  InFreshProcess({variable}, [&] {
    int64_t bytes = 0;
    EXPECT_OK(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_TOTAL_GLOBAL_MEM_SIZE, &bytes));
    EXPECT_TRUE(is_right(bytes)) << bytes;
  });
}

TEST(DeviceMemory, TakesAUnit) {
  ExpectCapacity("FOOTHILL_DEVICE_MEMORY= 0.25 gib\r", [](int64_t bytes) { return bytes == 256 * kMiB; });
}

TEST(DeviceMemory, IsCappedByTheHost) {
  const int64_t host = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  ExpectCapacity("FOOTHILL_DEVICE_MEMORY=900000G", [&](int64_t bytes) { return bytes > 0 && bytes <= host; });
}

TEST(DeviceMemory, RefusesNonsense) {
  InFreshProcess({"FOOTHILL_DEVICE_MEMORY=lots"}, [] { EXPECT_REFUSED(aclInit(nullptr), 100000, "such as 512M"); });
}

void FailAndProbe() {
  int32_t device = 0;
  aclrtGetDevice(&device);
  aclrtFree(nullptr);
}

TEST(Log, ShowsFailuresButNotProbes) {
  InFreshProcess({}, FailAndProbe, "^\\[foothill error\\] aclrtFree: devPtr is null \\(100000\\)\\.\n$");
}

TEST(Log, ShowsProbesAtTheInfoLevel) {
  InFreshProcess({"ASCEND_GLOBAL_LOG_LEVEL=1"}, FailAndProbe, "info\\] aclrtGetDevice");
}

TEST(Log, CanBeSilenced) { InFreshProcess({"ASCEND_GLOBAL_LOG_LEVEL=4"}, FailAndProbe, "^$"); }

TEST(Log, CanGoToStdout) {
  const auto body = [] {
    testing::internal::CaptureStdout();
    ACL_APP_LOG(ACL_ERROR, "%d apples", 3);
    ACL_APP_LOG(ACL_INFO, "pears");
    EXPECT_TRUE(testing::internal::GetCapturedStdout().ends_with(": 3 apples\n"));
  };
  InFreshProcess({"ASCEND_SLOG_PRINT_TO_STDOUT=1"}, body, "^$");
}

}  // namespace
}  // namespace foothill::test
