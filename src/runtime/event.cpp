#include "runtime/event.h"

#include <utility>

#include "runtime/graph.h"
#include "runtime/observer.h"
#include "runtime/synchronise.h"

namespace foothill::runtime {
namespace {

struct Event {
  EventStyle style = EventStyle::kPlain;
  uint32_t flags = 0;
  std::shared_ptr<Signal> record;
  std::shared_ptr<Signal> awaited;  // the future record that a stream already waits for
  std::weak_ptr<Graph> graph;       // whose capture took the latest record
  CaptureClock clock;
};

constinit HandleTable<Event, HandleKind::kEvent> events;

Graph* OpenCaptureOf(const Event& event) {
  Graph* graph = event.graph.lock().get();  // an open capture's handle keeps it alive
  return graph != nullptr && graph->status != ACL_MODEL_RI_CAPTURE_STATUS_NONE ? graph : nullptr;
}

const Event& UncapturedEvent(void* handle) {
  const Event& event = events.Get(handle);
  if (const Graph* graph = OpenCaptureOf(event)) {
    Fail(ACL_ERROR_RT_EVENT_CAPTURED, "the event is part of the capture on stream {}, so it does not happen yet",
         graph->origin->id());
  }
  return event;
}

void RequireSyncFlag(const Event& event) {
  if ((event.flags & ACL_EVENT_SYNC) != 0) return;
  Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the event was created without ACL_EVENT_SYNC\nIts flags are {:#x}.",
       event.flags);
}

}  // namespace

void* CreateEvent(EventStyle style, uint32_t flags) {
  const Lock lock = LockScheduler();
  void* handle = events.Add([&](Event& event, void*) { event = {.style = style, .flags = flags}; });
  Notify([&](Observer& observer) { observer.Created("event", handle, nullptr); });
  return handle;
}

void DestroyEvent(void* handle) {
  const Lock lock = LockScheduler();
  const Event event = std::exchange(events.Get(handle), {});
  events.Remove(handle);
  Notify([&](Observer& observer) { observer.Destroyed(handle); });
  if (event.awaited) event.awaited->Fire();  // nothing else could release its waiters now
}

void RecordEvent(void* handle, Stream& stream) {
  const Lock lock = LockScheduler();
  Event& event = events.Get(handle);
  if (Graph* graph = stream.capture()) {
    event.clock = CaptureRecord(stream);
    event.graph = graph->weak_from_this();
    event.record = std::make_shared<Signal>(Signal{.fired = true});
    return;
  }
  event.graph.reset();
  Notify([&](Observer& observer) { observer.Recorded(stream.id(), handle); });
  if (event.awaited) {
    stream.Record(event.awaited);
    event.record = std::exchange(event.awaited, nullptr);
  } else {
    event.record = stream.Mark();
  }
}

void ResetEvent(void* handle) {
  const Lock lock = LockScheduler();
  Event& event = events.Get(handle);
  if (event.style == EventStyle::kReusable) {
    Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
         "an event from aclrtCreateEventExWithFlag cannot be reset\nRecord it again instead.");
  }
  RequireSyncFlag(event);
  Notify([&](Observer& observer) { observer.EventWasReset(handle); });
  event.record.reset();
  event.graph.reset();
}

void WaitForEvent(void* handle, Stream& stream) {
  Lock lock = LockScheduler();
  Event& event = events.Get(handle);
  RequireSyncFlag(event);
  if (Graph* graph = OpenCaptureOf(event)) return CaptureWait(stream, *graph, event.clock);
  if (!event.record) {
    if (event.style == EventStyle::kReusable) return;
    if (event.style == EventStyle::kPlain) {
      Fail(ACL_ERROR_RT_PARAM_INVALID, "the event has not been recorded\nCall aclrtRecordEvent before the wait.");
    }
    if (!event.awaited) event.awaited = std::make_shared<Signal>();
  }
  const std::shared_ptr<Signal>& signal = event.record ? event.record : event.awaited;
  Notify([&](Observer& observer) { observer.Waited(stream.id(), handle); });
  if (stream.capture() != nullptr) return stream.capture()->predecessors.push_back(signal);
  stream.WaitFor(signal);
  stream.Throttle(lock);
}

bool IsEventComplete(void* handle) {
  const Lock lock = LockScheduler();
  const Event& event = UncapturedEvent(handle);
  if (!event.record) return event.style == EventStyle::kReusable;
  bool complete = event.record->fired;
  Notify([&](Observer& observer) { complete &= !observer.DelaysEvent(handle); });
  if (complete) Notify([&](Observer& observer) { observer.EventDone(handle); });
  return complete;
}

void SynchroniseEvent(void* handle, Deadline deadline) {
  Lock lock = LockScheduler();
  const std::shared_ptr<Signal> record = UncapturedEvent(handle).record;
  if (!record) return;
  if (Await(lock, *record, deadline)) Notify([&](Observer& observer) { observer.EventDone(handle); });
  Synchronise(lock, *record, deadline);
}

Clock::time_point TimeOfEvent(void* handle, const char* name) {
  const Lock lock = LockScheduler();
  const Event& event = UncapturedEvent(handle);
  if (!event.record) Fail(ACL_ERROR_RT_INTERNAL_ERROR, "{} has not been recorded", name);
  constexpr int kNoTime = ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID;
  if ((event.flags & ACL_EVENT_TIME_LINE) == 0) Fail(kNoTime, "{} was created without ACL_EVENT_TIME_LINE", name);
  if (event.record->source == nullptr) Fail(kNoTime, "{} was recorded in a capture, so it has no time", name);
  if (!event.record->fired) Fail(kNoTime, "{} is still pending\nSynchronise it first.", name);
  return event.record->time;
}

}  // namespace foothill::runtime
