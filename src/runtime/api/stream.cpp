#include "runtime/api/guard.h"
#include "runtime/callback.h"
#include "runtime/context.h"
#include "runtime/enqueue.h"
#include "runtime/graph.h"
#include "runtime/observer.h"
#include "runtime/synchronise.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

void CreateStream(aclrtStream* stream, uint32_t flag) {
  NOT_NULL(stream);
  constexpr uint32_t kHints = ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC | ACL_STREAM_HUGE;
  constexpr uint32_t kUnsupported = ACL_STREAM_PERSISTENT | ACL_STREAM_CPU_SCHEDULE | ACL_STREAM_DEVICE_USE_ONLY;
  if ((flag & ~(kHints | kUnsupported)) != 0) Fail(ACL_ERROR_RT_PARAM_INVALID, "flag {:#x} has unknown bits", flag);
  if ((flag & kUnsupported) != 0) {
    Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
         "flag is {:#x}\nFoothill has no PERSISTENT, CPU_SCHEDULE or DEVICE_USE_ONLY streams.", flag);
  }
  Context& context = CurrentContext();
  const Overflow overflow = DeviceOverflow(context.device);
  const Lock lock = LockScheduler();
  *stream = Stream::Open(context, overflow).handle();
  Notify([&](Observer& observer) { observer.Created("stream", *stream, nullptr); });
}

void DestroyStream(aclrtStream stream, bool drains) {
  Stream& record = OwnStream(NOT_NULL(stream));
  if (&record == record.context().default_stream) {
    Fail(ACL_ERROR_RT_PARAM_INVALID, "stream {} is a default stream, which lasts as long as its context", record.id());
  }
  Lock lock = LockScheduler();
  RequireNotCapturing(record);
  if (drains) Drain(lock, record);
  RequireNotCapturing(Stream::Table().Get(stream));  // again, because the drain lets other threads in
  record.Close();
}

}  // namespace

aclError aclrtCreateStream(aclrtStream* stream) {
  return Guard(__func__, [&] { CreateStream(stream, 0); });
}

// A priority is a hint about timing, which Foothill does not reproduce.
aclError aclrtCreateStreamWithConfig(aclrtStream* stream, uint32_t /*priority*/, uint32_t flag) {
  return Guard(__func__, [&] { CreateStream(stream, flag); });
}

aclError aclrtDestroyStream(aclrtStream stream) {
  return Guard(__func__, [&] { DestroyStream(stream, true); });
}

aclError aclrtDestroyStreamForce(aclrtStream stream) {
  return Guard(__func__, [&] { DestroyStream(stream, false); });
}

aclError aclrtCtxGetCurrentDefaultStream(aclrtStream* stream) {
  return Guard(__func__, [&] { *NOT_NULL(stream) = AnyStream(nullptr).handle(); });
}

aclError aclrtStreamGetId(aclrtStream stream, int32_t* streamId) {
  return Guard(__func__, [&] { *NOT_NULL(streamId) = AnyStream(stream).id(); });
}

aclError aclrtSynchronizeStream(aclrtStream stream) {
  return Guard(__func__, [&] { Synchronise(AnyStream(stream), std::nullopt); });
}

aclError aclrtSynchronizeStreamWithTimeout(aclrtStream stream, int32_t timeout) {
  const auto body = [&] { Synchronise(AnyStream(stream), DeadlineAfter(timeout)); };
  return Guard(__func__, body, {ACL_ERROR_RT_STREAM_SYNC_TIMEOUT});
}

aclError aclrtStreamQuery(aclrtStream stream, aclrtStreamStatus* status) {
  return Guard(__func__, [&] {
    NOT_NULL(status);
    const Stream& record = AnyStream(stream);
    const Lock lock = LockScheduler();
    RequireNotCapturing(record);
    bool complete = !record.HasWork();
    Notify([&](Observer& observer) { complete &= !observer.DelaysStream(record.id()); });
    if (complete) Notify([&](Observer& observer) { observer.StreamDone(record.id()); });
    *status = complete ? ACL_STREAM_STATUS_COMPLETE : ACL_STREAM_STATUS_NOT_READY;
  });
}

aclError aclrtSetStreamFailureMode(aclrtStream stream, uint64_t mode) {
  return Guard(__func__, [&] {
    if (mode > ACL_STOP_ON_FAILURE) {
      Fail(ACL_ERROR_RT_PARAM_INVALID, "mode is {}\nGive ACL_CONTINUE_ON_FAILURE or ACL_STOP_ON_FAILURE.", mode);
    }
    OwnStream(stream).context().stops_on_failure = mode == ACL_STOP_ON_FAILURE;
  });
}

aclError aclrtLaunchHostFunc(aclrtStream stream, aclrtHostFunc fn, void* args) {
  return Guard(__func__, [&] {
    NOT_NULL(fn);
    LaunchHostFunction(StreamForLaunch(stream), fn, args);
  });
}

aclError aclrtLaunchCallback(aclrtCallback fn, void* userData, aclrtCallbackBlockType blockType, aclrtStream stream) {
  return Guard(__func__, [&] {
    NOT_NULL(fn);
    IN_RANGE(blockType, ACL_CALLBACK_NO_BLOCK, ACL_CALLBACK_BLOCK);
    LaunchCallback(StreamForLaunch(stream), fn, userData, blockType == ACL_CALLBACK_BLOCK);
  });
}

aclError aclrtSubscribeReport(uint64_t threadId, aclrtStream stream) {
  return Guard(__func__, [&] { Subscribe(threadId, OwnStream(stream)); });
}

aclError aclrtUnSubscribeReport(uint64_t threadId, aclrtStream stream) {
  return Guard(__func__, [&] { Unsubscribe(threadId, OwnStream(stream)); });
}

// Programs start the thread that calls this in a loop before they subscribe it.
aclError aclrtProcessReport(int32_t timeout) {
  const auto body = [&] { ProcessCallbacks(DeadlineAfter(timeout, ACL_ERROR_INVALID_PARAM)); };
  return Guard(__func__, body, {ACL_ERROR_RT_REPORT_TIMEOUT, ACL_ERROR_RT_THREAD_SUBSCRIBE});
}
