#include "runtime/event.h"

#include "runtime/api/guard.h"
#include "runtime/context.h"
#include "runtime/synchronise.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

void Create(aclrtEvent* event, EventStyle style, uint32_t flag) {
  NOT_NULL(event);
  constexpr uint32_t kKnownBits = 0x7F;
  if ((flag & ~kKnownBits) != 0) Fail(ACL_ERROR_RT_PARAM_INVALID, "flag {:#x} has unknown bits", flag);
  if ((flag & (ACL_EVENT_EXTERNAL | ACL_EVENT_IPC)) != 0) {
    Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "flag is {:#x}\nFoothill has no EXTERNAL or IPC events.", flag);
  }
  CurrentContext();
  *event = CreateEvent(style, flag);
}

}  // namespace

aclError aclrtCreateEvent(aclrtEvent* event) {
  return Guard(__func__, [&] { Create(event, EventStyle::kPlain, ACL_EVENT_SYNC | ACL_EVENT_TIME_LINE); });
}

aclError aclrtCreateEventWithFlag(aclrtEvent* event, uint32_t flag) {
  return Guard(__func__, [&] { Create(event, EventStyle::kResettable, flag); });
}

aclError aclrtCreateEventExWithFlag(aclrtEvent* event, uint32_t flag) {
  return Guard(__func__, [&] { Create(event, EventStyle::kReusable, flag); });
}

aclError aclrtDestroyEvent(aclrtEvent event) {
  return Guard(__func__, [&] { DestroyEvent(event); });
}

aclError aclrtRecordEvent(aclrtEvent event, aclrtStream stream) {
  return Guard(__func__, [&] { RecordEvent(event, StreamForLaunch(stream)); });
}

aclError aclrtResetEvent(aclrtEvent event, aclrtStream stream) {
  return Guard(__func__, [&] {
    StreamForLaunch(stream);
    ResetEvent(event);
  });
}

aclError aclrtStreamWaitEvent(aclrtStream stream, aclrtEvent event) {
  return Guard(__func__, [&] { WaitForEvent(event, StreamForLaunch(stream)); });
}

aclError aclrtQueryEventStatus(aclrtEvent event, aclrtEventRecordedStatus* status) {
  return Guard(__func__, [&] {
    *NOT_NULL(status) =
        IsEventComplete(event) ? ACL_EVENT_RECORDED_STATUS_COMPLETE : ACL_EVENT_RECORDED_STATUS_NOT_READY;
  });
}

aclError aclrtSynchronizeEvent(aclrtEvent event) {
  return Guard(__func__, [&] { SynchroniseEvent(event, std::nullopt); });
}

aclError aclrtSynchronizeEventWithTimeout(aclrtEvent event, int32_t timeout) {
  const auto body = [&] { SynchroniseEvent(event, DeadlineAfter(timeout)); };
  return Guard(__func__, body, {ACL_ERROR_RT_EVENT_SYNC_TIMEOUT});
}

aclError aclrtEventElapsedTime(float* ms, aclrtEvent startEvent, aclrtEvent endEvent) {
  return Guard(__func__, [&] {
    NOT_NULL(ms);
    const Clock::time_point start = TimeOfEvent(startEvent, "startEvent");
    *ms = std::chrono::duration<float, std::milli>(TimeOfEvent(endEvent, "endEvent") - start).count();
  });
}
