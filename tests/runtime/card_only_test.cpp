#include "foothill/card_only.h"

#include <gtest/gtest.h>

#include <string>

#include "acl/acl.h"
#include "acl/acl_op_compiler.h"

namespace {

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
