#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <future>
#include <initializer_list>
#include <string>
#include <vector>

#include "acl/acl.h"

namespace foothill::test {

using Bytes = std::vector<uint8_t>;

inline constexpr size_t kMiB = size_t{1} << 20;
inline constexpr size_t kDeviceMemory = 512 * kMiB;

testing::AssertionResult Succeeded(aclError status);
testing::AssertionResult Refused(aclError status, int code, const std::string& words);

// Two devices of kDeviceMemory, with device 0 current and a stream on it. Frees what its helpers allocate.
class RuntimeTest : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  uint8_t* Device(size_t size, uint8_t value = 0);
  uint8_t* Pinned(size_t size, uint8_t value = 0);
  aclrtStream NewStream();
  aclrtEvent NewEvent(uint32_t flag = ACL_EVENT_SYNC);

  aclrtStream stream_ = nullptr;

 private:
  std::vector<std::function<aclError()>> cleanups_;
};

// Holds a stream, from the moment it is constructed, until it is opened or destroyed.
class Gate {
 public:
  explicit Gate(aclrtStream stream);
  ~Gate() { Open(); }
  void Open();

 private:
  std::shared_ptr<struct GateState> state_;
};

Bytes Read(const void* device, size_t size);
aclError CopyOnDevice(void* target, const void* source, size_t size, aclrtStream stream);
bool IsBusy(aclrtStream stream);
std::string NameOf(aclrtStream stream);  // "stream 2"
size_t FreeDeviceBytes();
size_t ResidentBytes();

// Queues a task that fails as a kernel does, with 507035.
void LaunchFault(aclrtStream stream);
// A host function that adds one to the std::atomic<int> it is given.
void Increment(void* counter);

void OnNewThread(const std::function<void()>& body);

// Runs `body` in a process in which the runtime has not started, with these "NAME=value" variables. The process must
// exit normally, with its stderr matching `printed`. Call it once per test, outside any fixture.
void InFreshProcess(std::initializer_list<const char*> variables, const std::function<void()>& body,
                    const char* printed = "");

// A function as C sees it, where any number can be passed for an enum.
template <class Function>
struct WithIntEnums;
template <class Result, class... Parameters>
struct WithIntEnums<Result(Parameters...)> {
  using Type = Result(std::conditional_t<std::is_enum_v<Parameters>, int, Parameters>...);
};
template <class Function>
auto* FromC(Function& function) {
  return reinterpret_cast<typename WithIntEnums<Function>::Type*>(reinterpret_cast<void*>(&function));
}

}  // namespace foothill::test

#define EXPECT_OK(call) EXPECT_TRUE(::foothill::test::Succeeded(call))
#define ASSERT_OK(call) ASSERT_TRUE(::foothill::test::Succeeded(call))
#define EXPECT_REFUSED(call, code, words) EXPECT_TRUE(::foothill::test::Refused(call, code, words))
