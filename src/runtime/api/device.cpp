#include <atomic>

#include "base/settings.h"
#include "runtime/api/guard.h"
#include "runtime/context.h"
#include "runtime/synchronise.h"

using namespace foothill;
using namespace foothill::runtime;

aclError aclrtGetDeviceCount(uint32_t* count) {
  return Guard(__func__, [&] {
    *NOT_NULL(count) = 0;
    *count = DeviceCount();
  });
}

aclError aclrtSetDevice(int32_t deviceId) {
  return Guard(__func__, [&] { SetDevice(deviceId); });
}

aclError aclrtGetDevice(int32_t* deviceId) {
  const auto body = [&] {
    NOT_NULL(deviceId);
    *deviceId = CurrentContext().device;
  };
  return Guard(__func__, body, {ACL_ERROR_RT_CONTEXT_NULL});
}

aclError aclrtGetPrimaryCtxState(int32_t deviceId, uint32_t* flags, int32_t* active) {
  return Guard(__func__, [&] {
    if (flags != nullptr) Fail(ACL_ERROR_RT_PARAM_INVALID, "flags is reserved, and must be null");
    *NOT_NULL(active) = IsDeviceSet(deviceId) ? 1 : 0;
  });
}

aclError aclrtResetDevice(int32_t deviceId) {
  return Guard(__func__, [&] { ResetDevice(deviceId); });
}

aclError aclrtResetDeviceForce(int32_t deviceId) {
  return Guard(__func__, [&] { ForceResetDevice(deviceId); });
}

aclError aclrtSynchronizeDevice() {
  return Guard(__func__, [] { Synchronise(CurrentContext(), std::nullopt); });
}

aclError aclrtSynchronizeDeviceWithTimeout(int32_t timeout) {
  const auto body = [&] { Synchronise(CurrentContext(), DeadlineAfter(timeout)); };
  return Guard(__func__, body, {ACL_ERROR_RT_STREAM_SYNC_TIMEOUT});
}

aclError aclrtCreateContext(aclrtContext* context, int32_t deviceId) {
  return Guard(__func__, [&] {
    NOT_NULL(context);
    *context = CreateContext(deviceId);
  });
}

aclError aclrtDestroyContext(aclrtContext context) {
  return Guard(__func__, [&] { DestroyContext(context); });
}

aclError aclrtSetCurrentContext(aclrtContext context) {
  return Guard(__func__, [&] { SetCurrentContext(context); });
}

aclError aclrtGetCurrentContext(aclrtContext* context) {
  const auto body = [&] {
    NOT_NULL(context);
    *context = CurrentContext().handle;
  };
  return Guard(__func__, body, {ACL_ERROR_RT_CONTEXT_NULL});
}

aclError aclrtDeviceCanAccessPeer(int32_t* canAccessPeer, int32_t deviceId, int32_t peerDeviceId) {
  return Guard(__func__, [&] {
    RequireDevice(deviceId);
    RequireDevice(peerDeviceId);
    *NOT_NULL(canAccessPeer) = deviceId != peerDeviceId ? 1 : 0;
  });
}

aclError aclrtDeviceEnablePeerAccess(int32_t peerDeviceId, uint32_t flags) {
  return Guard(__func__, [&] {
    if (flags != 0) Fail(ACL_ERROR_INVALID_PARAM, "flags is {}, but must be 0", flags);
    PeerAccess(CurrentContext().device, peerDeviceId) = true;
  });
}

aclError aclrtDeviceDisablePeerAccess(int32_t peerDeviceId) {
  return Guard(__func__, [&] { PeerAccess(CurrentContext().device, peerDeviceId) = false; });
}

aclError aclrtDevicePeerAccessStatus(int32_t deviceId, int32_t peerDeviceId, int32_t* status) {
  return Guard(__func__, [&] { *NOT_NULL(status) = PeerAccess(deviceId, peerDeviceId) ? 1 : 0; });
}
