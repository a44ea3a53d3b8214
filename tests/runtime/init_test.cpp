#include <unistd.h>
#include <cstdio>
#include <fstream>

#include "support.h"

namespace foothill::test {
namespace {

aclError InitWith(const std::string& text) {
  const std::string path = testing::TempDir() + "foothill-config-" + std::to_string(getpid());
  std::ofstream(path, std::ios::binary) << text;
  const aclError status = aclInit(path.c_str());
  std::remove(path.c_str());
  return status;
}

TEST(Init, RepeatsAreCountedHarmlessAndQuiet) {
  const auto body = [] {
    uint64_t left = 9;
    EXPECT_OK(aclInit(nullptr));
    EXPECT_REFUSED(aclInit("/no/such/file"), 100002, "aclInit: ACL is already initialised");
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclFinalizeReference(&left));
    EXPECT_EQ(left, 1);
    EXPECT_OK(aclFinalizeReference(nullptr));
    EXPECT_REFUSED(aclFinalizeReference(&left), 100037, "no aclInit is left");
    EXPECT_REFUSED(aclFinalize(), 100037, "already finalised");
    EXPECT_OK(aclrtSynchronizeDevice());
  };
  InFreshProcess({}, body, "^$");
}

TEST(Init, AfterFinalizeNeedsTheFirstConfiguration) {
  InFreshProcess({}, [] {
    EXPECT_OK(aclFinalize());
    EXPECT_OK(aclInit(""));
    EXPECT_OK(aclFinalize());
    EXPECT_REFUSED(InitWith("{}"), 100000, "differs");
    EXPECT_OK(InitWith(""));
  });
}

TEST(Init, BadConfigurationsNameTheirCause) {
  InFreshProcess({}, [] {
    EXPECT_REFUSED(aclInit("/no/such/file"), 100003, "No such file");
    EXPECT_REFUSED(aclInit(testing::TempDir().c_str()), 100003, "directory");
    EXPECT_REFUSED(InitWith(std::string(11 * kMiB, ' ')), 100005, "larger than");
    EXPECT_REFUSED(InitWith("{\n\"a\": }"), 100006, "line 2");
    EXPECT_REFUSED(InitWith(std::string("\xFF\xFE{\0}\0", 6)), 100006, "UTF-8");
    EXPECT_REFUSED(InitWith(std::string(20000, '[') + std::string(20000, ']')), 100006, "an array");
    EXPECT_REFUSED(InitWith(R"({"err_msg_mode": 1})"), 100000, "err_msg_mode is 1");
    EXPECT_REFUSED(InitWith(R"({"defaultDevice": {"default_device": "0x"}})"), 500001, "default_device is \"0x\"");
    EXPECT_REFUSED(InitWith(R"({"defaultDevice": {"default_device": "1"}})"), 107001, "no device 1");
    EXPECT_REFUSED(InitWith(R"({"dump": 3})"), 100009, "dump is 3");
    EXPECT_REFUSED(InitWith(R"({"dump": {"dump_scene": "all"}})"), 100009, "lite_exception");
    EXPECT_REFUSED(InitWith(R"({"dump": {"dump_op_switch": "on"}})"), 100009, "dump.dump_path is null");
    EXPECT_REFUSED(InitWith(R"({"dump": {"dump_debug": "ON"}})"), 200006, "dump.dump_debug");
    EXPECT_OK(InitWith("\xEF\xBB\xBF\r\n"));
  });
}

TEST(Init, DefaultDeviceServesThreadsWithoutAContext) {
  InFreshProcess({"FOOTHILL_DEVICES=2"}, [] {
    EXPECT_OK(
        InitWith("\xEF\xBB\xBF{\r\n\"dump\": {\"dump_scene\": \"lite_exception\"}, \"max_opqueue_num\": \"9\",\r\n"
                 "\"defaultDevice\": {\"default_device\": \"1\"}}\r\n"));
    int32_t device = -1;
    OnNewThread([&] { EXPECT_OK(aclrtGetDevice(&device)); });
    EXPECT_EQ(device, 1);
    EXPECT_OK(aclFinalize());
    EXPECT_REFUSED(aclrtGetDevice(&device), 107002, "no context");
  });
}

TEST(Init, ErrorTextCanBeSharedByAllThreads) {
  InFreshProcess({}, [] {
    EXPECT_OK(InitWith(R"({"err_msg_mode": "1"})"));
    OnNewThread([] { aclrtFree(nullptr); });
    EXPECT_STREQ(aclGetRecentErrMsg(), "aclrtFree: devPtr is null (100000).");
  });
}

}  // namespace
}  // namespace foothill::test
