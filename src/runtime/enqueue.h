#pragma once

#include "runtime/stream.h"

// The runtime's own additions to launch.h. Call them without the scheduler's lock.
namespace foothill::runtime {

// The stream behind a handle, whichever context it belongs to; null names the current context's default stream.
Stream& AnyStream(void* handle);
// Like AnyStream, but it must belong to the current context.
Stream& OwnStream(void* handle);
// Like StreamForLaunch, but any device's default context will do: ggml copies without selecting the device first.
Stream& StreamForCopy(void* handle);

// Like Submit, for work that calls a host function and so never runs on the caller.
void SubmitToWorker(Stream& stream, Work& work);

}  // namespace foothill::runtime
