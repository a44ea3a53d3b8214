#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "base/overflow.h"
#include "runtime/fault.h"

// Devices, their contexts, and which context each thread is in. Call the functions without the scheduler's lock.
namespace foothill::runtime {

class Stream;

// The values of the aclSysParamOpt options. Foothill is always deterministic, so they are only kept to be read back.
using SystemOptions = std::array<std::atomic<int64_t>, 4>;
inline constexpr int64_t kOptionUnset = -1;

struct Context {
  // Keeps the first fault for good: queued work is skipped and new work refused. Needs the scheduler's lock.
  void Stop(Fault fault);
  void RequireRunning() const {
    if (stopped.load(std::memory_order_acquire)) FailStopped();
  }
  [[noreturn]] void FailStopped() const;

  std::atomic<void*> handle = nullptr;
  int device = -1;
  bool is_default = false;
  Stream* default_stream = nullptr;
  SystemOptions options;
  std::atomic<bool> stops_on_failure = false;
  std::atomic<bool> stopped = false;
  std::atomic<bool> used_since_reset = false;
  Fault stopping_fault;
};

int DeviceCount();
void RequireDevice(int64_t device);

void SetDevice(int device);
bool IsDeviceSet(int device);
// The device that a thread without a context gets when it first needs one; -1 for none.
void SetImplicitDevice(int device);
// The last reset drains the default context. It leaves the context usable, since ggml goes on using it.
void ResetDevice(int device);
// Also destroys the default context, with its streams.
void ForceResetDevice(int device);

void* CreateContext(int device);
void DestroyContext(void* handle);
void SetCurrentContext(void* handle);
Context& CurrentContext();

// When it ends, the thread is back in the context that it was in, or in none.
class ContextRestorer {
 public:
  ContextRestorer();
  ~ContextRestorer();
  ContextRestorer(const ContextRestorer&) = delete;
  ContextRestorer& operator=(const ContextRestorer&) = delete;

 private:
  Context* context_;
  void* handle_;
};

// All devices share the host's memory, so only the checker and the queries look at this.
std::atomic<bool>& PeerAccess(int device, int peer);

// Applies to the device's default streams, and to the streams that are created from now on.
void SetDeviceOverflow(int device, Overflow overflow);
Overflow DeviceOverflow(int device);

}  // namespace foothill::runtime
