#include "support.h"

#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <thread>
#include <utility>

#include "base/error.h"

namespace foothill::test {

testing::AssertionResult Succeeded(aclError status) {
  if (status == ACL_SUCCESS) return testing::AssertionSuccess();
  return testing::AssertionFailure() << status << ": " << aclGetRecentErrMsg();
}

testing::AssertionResult Refused(aclError status, int code, const std::string& words) {
  const std::string text = aclGetRecentErrMsg();
  const auto says = [&](const std::string& part) { return text.find(part) != std::string::npos; };
  if (status == code && says(words) && says("(" + std::to_string(code) + ").")) return testing::AssertionSuccess();
  return testing::AssertionFailure() << status << ": " << text;
}

void RuntimeTest::SetUp() {
  setenv("FOOTHILL_SOC", "Ascend910B2", 1);
  setenv("FOOTHILL_DEVICES", "2", 1);
  setenv("FOOTHILL_DEVICE_MEMORY", std::to_string(kDeviceMemory).c_str(), 1);
  setenv("ASCEND_GLOBAL_LOG_LEVEL", "4", 1);
  unsetenv("ASCEND_RT_VISIBLE_DEVICES");
  ASSERT_OK(aclrtSetDevice(1));
  ASSERT_OK(aclrtSetDevice(0));
  stream_ = NewStream();
  aclGetRecentErrMsg();
  aclrtGetLastError(ACL_RT_THREAD_LEVEL);
}

void RuntimeTest::TearDown() {
  for (const auto& cleanup : cleanups_) EXPECT_OK(cleanup());
  for (const int device : {1, 0}) {
    EXPECT_OK(aclrtSetDevice(device));
    EXPECT_EQ(FreeDeviceBytes(), kDeviceMemory);
    EXPECT_OK(aclrtResetDeviceForce(device));
  }
}

uint8_t* RuntimeTest::Device(size_t size, uint8_t value) {
  void* pointer = nullptr;
  EXPECT_OK(aclrtMalloc(&pointer, size, ACL_MEM_MALLOC_HUGE_FIRST));
  EXPECT_OK(aclrtMemset(pointer, size, value, size));
  cleanups_.emplace_back([=] { return aclrtFree(pointer); });
  return static_cast<uint8_t*>(pointer);
}

uint8_t* RuntimeTest::Pinned(size_t size, uint8_t value) {
  void* pointer = nullptr;
  EXPECT_OK(aclrtMallocHost(&pointer, size));
  EXPECT_OK(aclrtMemset(pointer, size, value, size));
  cleanups_.emplace_back([=] { return aclrtFreeHost(pointer); });
  return static_cast<uint8_t*>(pointer);
}

aclrtStream RuntimeTest::NewStream() {
  aclrtStream stream = nullptr;
  EXPECT_OK(aclrtCreateStream(&stream));
  return stream;
}

aclrtEvent RuntimeTest::NewEvent(uint32_t flag) {
  aclrtEvent event = nullptr;
  EXPECT_OK(aclrtCreateEventExWithFlag(&event, flag));
  cleanups_.emplace_back([=] { return aclrtDestroyEvent(event); });
  return event;
}

struct GateState {
  std::promise<void> entered;
  std::promise<void> opened;
};

Gate::Gate(aclrtStream stream) : state_(std::make_shared<GateState>()) {
  const auto hold = [](void* argument) {
    const std::shared_ptr<GateState> state = *static_cast<std::shared_ptr<GateState>*>(argument);
    const std::future<void> opened = state->opened.get_future();
    state->entered.set_value();
    opened.wait();
  };
  const std::future<void> entered = state_->entered.get_future();
  const aclError status = aclrtLaunchHostFunc(stream, hold, &state_);
  EXPECT_OK(status);
  if (status == ACL_SUCCESS) entered.wait();
}

void Gate::Open() {
  if (state_) std::exchange(state_, nullptr)->opened.set_value();
}

Bytes Read(const void* device, size_t size) {
  Bytes bytes(size);
  EXPECT_OK(aclrtMemcpy(bytes.data(), size, device, size, ACL_MEMCPY_DEVICE_TO_HOST));
  return bytes;
}

aclError CopyOnDevice(void* target, const void* source, size_t size, aclrtStream stream) {
  return aclrtMemcpyAsync(target, size, source, size, ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
}

bool IsBusy(aclrtStream stream) {
  aclrtStreamStatus status = ACL_STREAM_STATUS_RESERVED;
  EXPECT_OK(aclrtStreamQuery(stream, &status));
  return status == ACL_STREAM_STATUS_NOT_READY;
}

std::string NameOf(aclrtStream stream) {
  int32_t id = -1;
  EXPECT_OK(aclrtStreamGetId(stream, &id));
  return "stream " + std::to_string(id);
}

size_t FreeDeviceBytes() {
  size_t free = 0;
  size_t total = 0;
  EXPECT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
  return free;
}

size_t ResidentBytes() {
  size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

void LaunchFault(aclrtStream stream) {
  const auto fail = [](void*) { throw Error(ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, "index[3] is 8"); };
  EXPECT_OK(aclrtLaunchHostFunc(stream, fail, nullptr));
}

void Increment(void* counter) { ++*static_cast<std::atomic<int>*>(counter); }

void OnNewThread(const std::function<void()>& body) { std::thread(body).join(); }

void InFreshProcess(std::initializer_list<const char*> variables, const std::function<void()>& body,
                    const char* printed) {
  const auto run = [&] {
    for (const char* name : {"FOOTHILL_SOC", "FOOTHILL_DEVICES", "FOOTHILL_DEVICE_MEMORY", "ASCEND_RT_VISIBLE_DEVICES",
                             "ASCEND_GLOBAL_LOG_LEVEL", "ASCEND_LOG_PRINT_TO_STDOUT", "ASCEND_SLOG_PRINT_TO_STDOUT"}) {
      unsetenv(name);
    }
    for (const char* variable : variables) putenv(const_cast<char*>(variable));
    body();
    const testing::TestResult& result = *testing::UnitTest::GetInstance()->current_test_info()->result();
    for (int i = 0; i < result.total_part_count(); ++i) std::cerr << result.GetTestPartResult(i);
    std::exit(result.Failed() ? 1 : 0);
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(run(), testing::ExitedWithCode(0), printed);
}

}  // namespace foothill::test
