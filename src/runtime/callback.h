#pragma once

#include "acl/acl_rt.h"
#include "runtime/stream.h"

// The caller's functions in a stream's order.
namespace foothill::runtime {

// Runs on the stream's worker, and holds back later work.
void LaunchHostFunction(Stream& stream, aclrtHostFunc function, void* argument);

// Runs on the subscribed thread, inside ProcessCallbacks.
void LaunchCallback(Stream& stream, aclrtCallback function, void* argument, bool holds_stream);
void Subscribe(uint64_t thread, const Stream& stream);
void Unsubscribe(uint64_t thread, const Stream& stream);
// Waits until a callback for this thread is due, then runs all that are.
void ProcessCallbacks(Deadline deadline);

}  // namespace foothill::runtime
