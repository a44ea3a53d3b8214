// What a program can ask about the toolkit, the chip and the dtypes. None of it needs aclInit or a device.
#include <strings.h>

#include <iterator>

#include "base/dtype.h"
#include "base/half.h"
#include "base/settings.h"
#include "runtime/api/guard.h"
#include "runtime/context.h"
#include "runtime/memory/allocation.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

// The releases whose interface Foothill follows. torch-npu chooses its code paths by them.
constexpr aclCANNPackageVersion kToolkitVersion = {"9.1.0", "9", "1", "0"};
constexpr aclCANNPackageVersion kDriverVersion = {"25.5.0", "25", "5", "0"};

constexpr aclCannAttr kAttributes[] = {ACL_CANN_ATTR_INF_NAN, ACL_CANN_ATTR_BF16, ACL_CANN_ATTR_JIT_COMPILE};

// By family. The cache sizes are estimates, and differ between a family's chips.
constexpr int kArchitectures[kFamilyCount] = {1001, 2002, 3002, 2201, 2201, 3510};
constexpr int64_t kL2Mebibytes[kFamilyCount] = {32, 16, 4, 192, 192, 128};

int64_t DeviceAttribute(uint32_t device, int attribute) {
  RequireDevice(device);
  const Chip& chip = *GetSettings().chip;
  switch (attribute) {
    case ACL_DEV_ATTR_AICORE_CORE_NUM:
    case ACL_DEV_ATTR_CUBE_CORE_NUM:
      return chip.cube_cores;
    case ACL_DEV_ATTR_VECTOR_CORE_NUM:
      return chip.vector_cores;
    case ACL_DEV_ATTR_TOTAL_GLOBAL_MEM_SIZE:
      return CapacityOf(device);
    case ACL_DEV_ATTR_L2_CACHE_SIZE:
      return kL2Mebibytes[static_cast<int>(chip.family)] << 20;
    case ACL_DEV_ATTR_IS_VIRTUAL:
      return 0;
    case ACL_DEV_ATTR_NPU_ARCH:
      return kArchitectures[static_cast<int>(chip.family)];
    default:
      Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
           "Foothill has no value for attribute {}\nIt knows the core counts (101, 102, 201), the memory and L2 sizes "
           "(301, 302), 501 and 601.",
           attribute);
  }
}

}  // namespace

aclError aclrtGetVersion(int32_t* majorVersion, int32_t* minorVersion, int32_t* patchVersion) {
  return Guard(__func__, [&] {
    *NOT_NULL(majorVersion) = ACL_MAJOR_VERSION;
    *NOT_NULL(minorVersion) = ACL_MINOR_VERSION;
    *NOT_NULL(patchVersion) = ACL_PATCH_VERSION;
  });
}

aclError aclsysGetCANNVersion(aclCANNPackageName name, aclCANNPackageVersion* version) {
  return Guard(__func__, [&] {
    const bool is_driver = IN_RANGE(name, ACL_PKG_NAME_CANN, ACL_PKG_NAME_DRIVER) == ACL_PKG_NAME_DRIVER;
    *NOT_NULL(version) = is_driver ? kDriverVersion : kToolkitVersion;
  });
}

aclError aclsysGetVersionStr(char* pkgName, char* versionStr) {
  return Guard(__func__, [&] {
    const bool is_driver = strcasecmp(NOT_NULL(pkgName), "driver") == 0;
    const char* version = (is_driver ? kDriverVersion : kToolkitVersion).version;
    std::memcpy(NOT_NULL(versionStr), version, std::strlen(version) + 1);
  });
}

const char* aclrtGetSocName() {
  const char* name = "";
  Guard(__func__, [&] { name = GetSettings().chip->name; });
  return name;
}

aclError aclrtGetRunMode(aclrtRunMode* runMode) {
  return Guard(__func__, [&] { *NOT_NULL(runMode) = ACL_HOST; });
}

aclError aclGetCannAttributeList(const aclCannAttr** cannAttrList, size_t* num) {
  return Guard(__func__, [&] {
    *NOT_NULL(cannAttrList) = kAttributes;
    *NOT_NULL(num) = std::size(kAttributes);
  });
}

aclError aclGetCannAttribute(aclCannAttr cannAttr, int32_t* value) {
  return Guard(__func__, [&] {
    const Family family = GetSettings().chip->family;
    const bool answers[] = {TraitsOf(family).default_overflow == Overflow::kInfNan, family >= Family::k910B, false};
    *NOT_NULL(value) = answers[IN_RANGE(cannAttr, ACL_CANN_ATTR_INF_NAN, ACL_CANN_ATTR_JIT_COMPILE)] ? 1 : 0;
  });
}

aclError aclrtGetDeviceInfo(uint32_t deviceId, aclrtDevAttr attr, int64_t* value) {
  return Guard(__func__, [&] { *NOT_NULL(value) = DeviceAttribute(deviceId, NumberOf(attr)); });
}

aclError aclGetDeviceCapability(uint32_t deviceId, aclDeviceInfo deviceInfo, int64_t* value) {
  return Guard(__func__, [&] {
    constexpr int kSame[] = {ACL_DEV_ATTR_AICORE_CORE_NUM, ACL_DEV_ATTR_VECTOR_CORE_NUM, ACL_DEV_ATTR_L2_CACHE_SIZE};
    const int attribute = kSame[IN_RANGE(deviceInfo, ACL_DEVICE_INFO_AI_CORE_NUM, ACL_DEVICE_INFO_L2_SIZE)];
    *NOT_NULL(value) = DeviceAttribute(deviceId, attribute);
  });
}

size_t aclDataTypeSize(aclDataType dataType) {
  const int number = NumberOf(dataType);
  return number >= 0 && number < DT_MAX ? SizeOf(static_cast<DType>(number)) : 0;
}

aclFloat16 aclFloatToFloat16(float value) { return FloatToFloat16(value); }

float aclFloat16ToFloat(aclFloat16 value) { return Float16ToFloat(value); }
