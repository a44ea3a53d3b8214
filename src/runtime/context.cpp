#include "runtime/context.h"

#include <optional>
#include <utility>

#include "base/settings.h"
#include "runtime/graph.h"
#include "runtime/stream.h"
#include "runtime/synchronise.h"

namespace foothill::runtime {
namespace {

struct Device {
  Context* default_context = nullptr;
  uint64_t references = 0;
  std::optional<Overflow> overflow;
};

struct Binding {
  Context* context = nullptr;
  void* handle = nullptr;  // differs from the context's once that has been destroyed
};

constinit HandleTable<Context, HandleKind::kContext> contexts;
constinit std::array<Device, kMaxDevices> devices;
constinit std::atomic<int> implicit_device = -1;
constinit thread_local Binding current;

Overflow OverflowOf(const Device& device) {
  return device.overflow.value_or(TraitsOf(GetSettings().chip->family).default_overflow);
}

Context& Open(int device, bool is_default) {
  return contexts.Get(contexts.Add([&](Context& context, void* handle) {
    context.default_stream = &Stream::Open(context, OverflowOf(devices[device]));
    context.device = device;
    context.is_default = is_default;
    for (std::atomic<int64_t>& option : context.options) option = kOptionUnset;
    context.stops_on_failure = false;
    context.stopped = false;
    context.handle = handle;
  }));
}

void Close(Lock& lock, Context& context) {
  void* handle = context.handle;
  Drain(lock, context);
  if (context.handle != handle) return;  // another thread closed it meanwhile
  AbandonCaptures(context);
  Stream::Table().ForEach([&](Stream& stream) {
    if (stream.is_open() && &stream.context() == &context) stream.Close();
  });
  if (context.is_default) devices[context.device] = {};
  contexts.Remove(context.handle.exchange(nullptr));
}

void Bind(Context& context) { current = {&context, context.handle}; }

Context& ContextToReset(int device) {
  Context* context = devices[device].default_context;
  if (context == nullptr || (devices[device].references == 0 && !context->used_since_reset)) {
    Fail(ACL_ERROR_RT_CONTEXT_RELEASE_ERROR, "device {} is not set\nEach reset undoes one aclrtSetDevice.", device);
  }
  return *context;
}

[[gnu::noinline]] Context& BindImplicitDevice() {
  if (const int device = implicit_device; device >= 0) {
    SetDevice(device);
    return *current.context;
  }
  Fail(ACL_ERROR_RT_CONTEXT_NULL,
       "{}\nThe context is per thread and is not inherited. Call aclrtSetDevice or aclrtSetCurrentContext on this "
       "thread.",
       current.context == nullptr ? "this thread has no context" : "this thread's context has been destroyed");
}

}  // namespace

void Context::Stop(Fault fault) {
  if (stopped) return;
  stopping_fault = std::move(fault);
  stopped = true;
}

void Context::FailStopped() const {
  const Lock lock = LockScheduler();
  Fail(stopping_fault.code, "{}\nThe context has ACL_STOP_ON_FAILURE set, so it runs no more work.",
       stopping_fault.Describe());
}

int DeviceCount() {
  const Settings& settings = GetSettings();
  if (settings.visible_devices == 0) {
    Fail(
        ACL_ERROR_RT_NO_DEVICE,
        "ASCEND_RT_VISIBLE_DEVICES leaves no device\nList ids from 0 to {} in rising order, with commas and no spaces. "
        "FOOTHILL_DEVICES sets how many devices exist.",
        settings.devices - 1);
  }
  return settings.visible_devices;
}

void RequireDevice(int64_t device) {
  if (device >= 0 && device < DeviceCount()) return;
  Fail(ACL_ERROR_RT_INVALID_DEVICEID,
       "there is no device {}\nThe highest id is {}. FOOTHILL_DEVICES sets how many devices exist, and "
       "ASCEND_RT_VISIBLE_DEVICES renumbers those it lists from 0.",
       device, DeviceCount() - 1);
}

std::atomic<bool>& PeerAccess(int device, int peer) {
  static constinit std::atomic<bool> enabled[kMaxDevices][kMaxDevices] = {};
  RequireDevice(device);
  RequireDevice(peer);
  return enabled[device][peer];
}

void SetDevice(int device) {
  RequireDevice(device);
  const Lock lock = LockScheduler();
  if (devices[device].default_context == nullptr) devices[device].default_context = &Open(device, true);
  ++devices[device].references;
  Bind(*devices[device].default_context);
}

bool IsDeviceSet(int device) {
  RequireDevice(device);
  const Lock lock = LockScheduler();
  return devices[device].references > 0;
}

void SetImplicitDevice(int device) { implicit_device = device; }

void ResetDevice(int device) {
  RequireDevice(device);
  Lock lock = LockScheduler();
  Context& context = ContextToReset(device);
  uint64_t& references = devices[device].references;
  if (references > 0 && --references > 0) return;
  context.used_since_reset = false;
  Drain(lock, context);
  for (Stream* stream : Stream::Unsettled()) {
    if (&stream->context() == &context) stream->DropFault();
  }
  context.stops_on_failure = false;
  context.stopped = false;
}

void ForceResetDevice(int device) {
  RequireDevice(device);
  Lock lock = LockScheduler();
  Close(lock, ContextToReset(device));
}

void* CreateContext(int device) {
  RequireDevice(device);
  const Lock lock = LockScheduler();
  Bind(Open(device, false));
  return current.handle;
}

void DestroyContext(void* handle) {
  Lock lock = LockScheduler();
  Context& context = contexts.Get(handle);
  if (context.is_default) {
    Fail(ACL_ERROR_RT_CONTEXT_NULL, "this is the default context of device {}\nRelease it with aclrtResetDevice.",
         context.device);
  }
  Close(lock, context);
}

void SetCurrentContext(void* handle) { current = {&contexts.Get(handle), handle}; }

Context& CurrentContext() {
  const auto [context, handle] = current;
  if (context == nullptr || context->handle.load(std::memory_order_acquire) != handle) return BindImplicitDevice();
  if (!context->used_since_reset.load(std::memory_order_relaxed)) context->used_since_reset = true;
  return *context;
}

ContextRestorer::ContextRestorer() : context_(current.context), handle_(current.handle) {}
ContextRestorer::~ContextRestorer() { current = {context_, handle_}; }

void SetDeviceOverflow(int device, Overflow overflow) {
  const Lock lock = LockScheduler();
  devices[device].overflow = overflow;
  contexts.ForEach([&](Context& context) {
    if (context.handle != nullptr && context.device == device) context.default_stream->set_overflow(overflow);
  });
}

Overflow DeviceOverflow(int device) {
  const Lock lock = LockScheduler();
  return OverflowOf(devices[device]);
}

}  // namespace foothill::runtime
