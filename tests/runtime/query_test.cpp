#include <cmath>

#include "support.h"

namespace foothill::test {
namespace {

using Query = RuntimeTest;

TEST_F(Query, Versions) {
  aclCANNPackageVersion version;
  EXPECT_OK(aclsysGetCANNVersion(ACL_PKG_NAME_OPP, &version));
  EXPECT_STREQ(version.version, "9.1.0");
  EXPECT_STREQ(version.minorVersion, "1");
  EXPECT_OK(aclsysGetCANNVersion(ACL_PKG_NAME_DRIVER, &version));
  EXPECT_STREQ(version.version, "25.5.0");
  EXPECT_REFUSED(FromC(aclsysGetCANNVersion)(8, &version), 100000, "name is 8");
  char package[] = "runtime";
  EXPECT_OK(aclsysGetVersionStr(package, version.version));
  EXPECT_STREQ(version.version, "9.1.0");
  int32_t parts[3] = {};
  EXPECT_OK(aclrtGetVersion(&parts[0], &parts[1], &parts[2]));
  EXPECT_EQ(parts[1], ACL_MINOR_VERSION);
}

TEST_F(Query, Attributes) {
  aclrtRunMode mode = ACL_DEVICE;
  EXPECT_OK(aclrtGetRunMode(&mode));
  EXPECT_EQ(mode, ACL_HOST);
  const aclCannAttr* list = nullptr;
  size_t count = 0;
  int32_t has = 0;
  ASSERT_OK(aclGetCannAttributeList(&list, &count));
  EXPECT_EQ(count, 3);
  for (size_t i = 0; i < count; ++i) EXPECT_OK(aclGetCannAttribute(list[i], &has));
  EXPECT_REFUSED(aclGetCannAttribute(ACL_CANN_ATTR_UNDEFINED, &has), 100000, "cannAttr is -1");
  int64_t value = 0;
  EXPECT_REFUSED(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_WARP_SIZE, &value), 207000, "attribute 202");
  EXPECT_REFUSED(aclGetDeviceCapability(2, ACL_DEVICE_INFO_L2_SIZE, &value), 107001, "no device 2");
}

TEST_F(Query, DTypes) {
  EXPECT_EQ(aclDataTypeSize(ACL_BF16), 2);
  EXPECT_EQ(aclDataTypeSize(ACL_COMPLEX128), 16);
  EXPECT_EQ(aclDataTypeSize(ACL_DT_UNDEFINED), 0);
  EXPECT_EQ(FromC(aclDataTypeSize)(1000), 0);
  EXPECT_EQ(aclFloatToFloat16(-2), 0xC000);
  EXPECT_EQ(aclFloatToFloat16(2049), aclFloatToFloat16(2048));
  EXPECT_EQ(aclFloat16ToFloat(0x7BFF), 65504);
  EXPECT_EQ(aclFloat16ToFloat(1), std::ldexp(1.0F, -24));
}

TEST_F(Query, OptionsReadBack) {
  int64_t value = -1;
  EXPECT_OK(aclrtGetSysParamOpt(ACL_OPT_STRONG_CONSISTENCY, &value));
  EXPECT_EQ(value, 0);
  EXPECT_OK(aclrtSetSysParamOpt(ACL_OPT_DETERMINISTIC, 1));
  EXPECT_OK(aclrtGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value));
  EXPECT_EQ(value, 1);
  EXPECT_REFUSED(aclrtCtxGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value), 107021, "not set");
  EXPECT_OK(aclrtCtxSetSysParamOpt(ACL_OPT_DETERMINISTIC, 0));
  EXPECT_OK(aclrtCtxGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value));
  EXPECT_EQ(value, 0);
  EXPECT_REFUSED(FromC(aclrtSetSysParamOpt)(4, 0), 100000, "opt is 4");
  EXPECT_REFUSED(aclrtSetSysParamOpt(ACL_OPT_DETERMINISTIC, -1), 107000, "value is -1");
  EXPECT_REFUSED(aclrtSetDeviceSatMode(ACL_RT_OVERFLOW_MODE_UNDEF), 100000, "mode is 2");

  uint32_t milliseconds = 0;
  uint64_t microseconds = 0;
  EXPECT_OK(aclrtSetOpExecuteTimeOut(547));
  EXPECT_OK(aclrtGetOpExecuteTimeout(&milliseconds));
  EXPECT_EQ(milliseconds, 547000);
  EXPECT_OK(aclrtSetOpExecuteTimeOutV2(5000, &microseconds));
  EXPECT_OK(aclrtGetOpExecuteTimeout(&milliseconds));
  EXPECT_EQ(microseconds, 5000);
  EXPECT_EQ(milliseconds, 5);
}

TEST_F(Query, ErrorTextIsPerThreadNewestFirstAndBounded) {
  aclrtFree(nullptr);
  aclrtFreeHost(nullptr);
  OnNewThread([] { EXPECT_STREQ(aclGetRecentErrMsg(), ""); });
  EXPECT_STREQ(aclGetRecentErrMsg(), "aclrtFreeHost: hostPtr is null (100000).\naclrtFree: devPtr is null (100000).");
  EXPECT_STREQ(aclGetRecentErrMsg(), "");
  for (int i = 0; i < 1000; ++i) aclrtSetDevice(7);
  const std::string text = aclGetRecentErrMsg();
  EXPECT_LE(text.size(), 8192);
  EXPECT_TRUE(text.ends_with("from 0."));
}

TEST_F(Query, LastErrorKeepsOnlyRuntimeCodes) {
  aclrtSetDevice(7);
  aclrtFree(nullptr);
  OnNewThread([] { EXPECT_EQ(aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL), 0); });
  EXPECT_EQ(aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL), 107001);
  EXPECT_EQ(aclrtGetLastError(ACL_RT_THREAD_LEVEL), 107001);
  EXPECT_EQ(aclrtGetLastError(ACL_RT_THREAD_LEVEL), 0);
  EXPECT_REFUSED(FromC(aclrtGetLastError)(1), 100000, "level is 1");
}

// Calls the function with every argument zero or null.
template <class... Parameters>
testing::AssertionResult RefusesNull(aclError (*function)(Parameters...)) {
  return Refused(function(Parameters{}...), 100000, "is null");
}

TEST_F(Query, NullResultsAndHandlesAreRefused) {
  const auto expect_all = [](auto... functions) {
    int position = 0;
    for (const auto& result : {RefusesNull(functions)...}) EXPECT_TRUE(result) << "at position " << position++;
  };
  expect_all(aclrtGetVersion, aclsysGetCANNVersion, aclsysGetVersionStr, aclrtGetRunMode, aclGetCannAttribute,
             aclGetCannAttributeList, aclGetDeviceCapability, aclrtGetDeviceCount, aclrtGetDevice, aclrtCreateContext,
             aclrtDestroyContext, aclrtSetCurrentContext, aclrtGetCurrentContext, aclrtDeviceCanAccessPeer,
             aclrtDevicePeerAccessStatus, aclrtGetDeviceSatMode, aclrtGetSysParamOpt, aclrtCtxGetSysParamOpt,
             aclrtSetOpExecuteTimeOutV2, aclrtGetOpExecuteTimeout, aclrtMalloc, aclrtMallocAlign32, aclrtMallocHost,
             aclrtFree, aclrtFreeHost, aclrtFreeWithDevSync, aclrtFreeHostWithDevSync, aclrtGetMemInfo,
             aclrtPointerGetAttributes, aclrtMemGetAllocationGranularity, aclrtReserveMemAddress,
             aclrtReleaseMemAddress, aclrtMallocPhysical, aclrtFreePhysical, aclrtMapMem, aclrtUnmapMem,
             aclrtCreateStream, aclrtCreateStreamWithConfig, aclrtDestroyStream, aclrtDestroyStreamForce,
             aclrtCtxGetCurrentDefaultStream, aclrtStreamGetId, aclrtStreamQuery, aclrtCreateEvent,
             aclrtCreateEventWithFlag, aclrtCreateEventExWithFlag, aclrtDestroyEvent, aclrtRecordEvent, aclrtResetEvent,
             aclrtStreamWaitEvent, aclrtQueryEventStatus, aclrtSynchronizeEvent, aclrtEventElapsedTime,
             aclrtLaunchHostFunc, aclrtLaunchCallback, aclmdlRICaptureBegin, aclmdlRICaptureEnd, aclmdlRICaptureGetInfo,
             aclmdlRICaptureThreadExchangeMode, aclmdlRIExecuteAsync, aclmdlRIDestroy);
}

}  // namespace
}  // namespace foothill::test
