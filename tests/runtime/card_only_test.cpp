#include "foothill/card_only.h"

#include <gtest/gtest.h>

#include <string>

#include "acl/acl.h"
#include "acl/acl_op_compiler.h"
#include "support.h"

namespace {

using CardOnlyOnDevice = foothill::test::RuntimeTest;

bool Said(const std::string& words) { return std::string(aclGetRecentErrMsg()).find(words) != std::string::npos; }

TEST(CardOnly, ALegacyCallIsRefusedByName) {
  const int64_t dims[] = {3, 4};
  const aclTensorDesc* input = aclCreateTensorDesc(ACL_FLOAT16, 2, dims, ACL_FORMAT_ND);
  aclopAttr* attr = aclopCreateAttr();
  int64_t extent = 0;
  EXPECT_EQ(aclopSetAttrInt(attr, "axis", 1) | aclGetTensorDescDimV2(input, 1, &extent), ACL_SUCCESS);
  EXPECT_EQ(extent, 4);
  EXPECT_EQ(aclGetTensorDescDimV2(input, 2, &extent), ACL_ERROR_INVALID_PARAM);
  EXPECT_EQ(aclopCompileAndExecute("Erfinv", 1, &input, nullptr, 0, nullptr, nullptr, attr, ACL_ENGINE_SYS,
                                   ACL_COMPILE_SYS, nullptr, nullptr),
            ACL_ERROR_OP_NOT_FOUND);
  EXPECT_TRUE(Said("Erfinv(FLOAT16 [3, 4]) is a legacy operator"));
  aclopDestroyAttr(attr);
  aclDestroyTensorDesc(input);
}

TEST_F(CardOnlyOnDevice, IdentityCopiesBetweenUntiledTensors) {
  int32_t values[4] = {5, 6, 0, 0};
  void* memory = nullptr;
  ASSERT_EQ(aclrtMalloc(&memory, sizeof values, ACL_MEM_MALLOC_HUGE_FIRST), ACL_SUCCESS);
  ASSERT_EQ(aclrtMemcpy(memory, sizeof values, values, sizeof values, ACL_MEMCPY_HOST_TO_DEVICE), ACL_SUCCESS);
  const int64_t extent = 2;
  aclTensorDesc* desc = aclCreateTensorDesc(ACL_INT32, 1, &extent, ACL_FORMAT_ND);
  const auto identity = [&](size_t room) {
    aclDataBuffer* from = aclCreateDataBuffer(memory, 8);
    aclDataBuffer* to = aclCreateDataBuffer(static_cast<int32_t*>(memory) + 2, room);
    const aclError status = aclopCompileAndExecuteV2("Identity", 1, &desc, &from, 1, &desc, &to, nullptr,
                                                     ACL_ENGINE_SYS, ACL_COMPILE_SYS, nullptr, nullptr);
    aclDestroyDataBuffer(from);
    aclDestroyDataBuffer(to);
    return status;
  };
  EXPECT_EQ(identity(4), ACL_ERROR_INVALID_PARAM);
  EXPECT_TRUE(Said("a buffer of 4 bytes cannot hold INT32 [2]"));
  EXPECT_EQ(identity(8), ACL_SUCCESS);
  EXPECT_EQ(aclrtSynchronizeDevice(), ACL_SUCCESS);
  EXPECT_EQ(aclrtMemcpy(values, sizeof values, memory, sizeof values, ACL_MEMCPY_DEVICE_TO_HOST), ACL_SUCCESS);
  EXPECT_EQ(values[2], 5);
  EXPECT_EQ(values[3], 6);
  aclSetTensorFormat(desc, ACL_FORMAT_FRACTAL_NZ);
  EXPECT_EQ(identity(8), ACL_ERROR_OP_NOT_FOUND);
  aclDestroyTensorDesc(desc);
  aclrtFree(memory);
}

TEST_F(CardOnlyOnDevice, AStreamTakesOnlyTheProfilersAttribute) {
  aclrtStreamAttrValue value = {.cacheOpInfoSwitch = 1};
  EXPECT_EQ(aclrtSetStreamAttribute(nullptr, ACL_STREAM_ATTR_CACHE_OP_INFO, &value), ACL_SUCCESS);
  EXPECT_EQ(aclrtSetStreamAttribute(nullptr, ACL_STREAM_ATTR_PRIORITY, &value), ACL_ERROR_RT_FEATURE_NOT_SUPPORT);
  EXPECT_TRUE(Said("stmAttrType is 5"));
}

TEST(CardOnly, CompileOptionsAreKept) {
  char value[8] = {};
  ASSERT_EQ(aclGetCompileoptSize(ACL_OP_JIT_COMPILE), 8);
  EXPECT_EQ(aclGetCompileopt(ACL_OP_JIT_COMPILE, value, 7), ACL_ERROR_INVALID_PARAM);
  EXPECT_EQ(aclGetCompileopt(ACL_OP_JIT_COMPILE, value, 8), ACL_SUCCESS);
  EXPECT_STREQ(value, "disable");
  EXPECT_EQ(aclSetCompileopt(ACL_ALLOW_HF32, "10"), ACL_SUCCESS);
  EXPECT_EQ(aclGetCompileopt(ACL_ALLOW_HF32, value, 8), ACL_SUCCESS);
  EXPECT_STREQ(value, "10");
}

TEST(CardOnly, TheOthersSayWhyTheyFail) {
  EXPECT_NE(rtKernelLaunch(nullptr, 1, nullptr, 0, nullptr, nullptr), 0);
  EXPECT_TRUE(Said("rtKernelLaunch: Foothill runs no Ascend C kernels"));
  EXPECT_NE(HcclGetRootInfo(nullptr), 0);
  EXPECT_TRUE(Said("no collective operations"));
  EXPECT_NE(aclrtDeviceGetBareTgid(nullptr), ACL_SUCCESS);
  EXPECT_TRUE(Said("between processes"));
}

}  // namespace
