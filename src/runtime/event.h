#pragma once

#include "runtime/stream.h"

// Each record of an event is a Signal of its own, so a wait binds to the record that is current when it is made.
namespace foothill::runtime {

// The three ways to create an event differ in what a query and a wait do before the first record.
enum class EventStyle : uint8_t {
  kPlain,       // aclrtCreateEvent: not ready; a wait is refused
  kResettable,  // aclrtCreateEventWithFlag: not ready; a wait holds the stream until a record
  kReusable,    // aclrtCreateEventExWithFlag: complete; a wait does nothing
};

void* CreateEvent(EventStyle style, uint32_t flags);
void DestroyEvent(void* handle);
void RecordEvent(void* handle, Stream& stream);
// Takes effect in the order of the calls, as waits bind in that order.
void ResetEvent(void* handle);
void WaitForEvent(void* handle, Stream& stream);
bool IsEventComplete(void* handle);
void SynchroniseEvent(void* handle, Deadline deadline);
// When the stream reached the event. `name` is the argument's.
Clock::time_point TimeOfEvent(void* handle, const char* name);

}  // namespace foothill::runtime
