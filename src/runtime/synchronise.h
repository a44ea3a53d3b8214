#pragma once

#include "runtime/stream.h"

// The ways in which the host waits for queued work.
namespace foothill::runtime {

// For a timeout in milliseconds, where -1 means none. Throws `code` for 0 and for other negative values.
Deadline DeadlineAfter(int timeout, int code = ACL_ERROR_RT_PARAM_INVALID);

// These wait for the work queued so far, and leave its faults to a later synchronise.
void Drain(Lock& lock, Stream& stream);
void Drain(Lock& lock, const Context& context);
void DrainAllDevices(Lock& lock);

// These wait likewise, then throw the fault that the work caused, if any.
void Synchronise(Stream& stream, Deadline deadline);
void Synchronise(Context& context, Deadline deadline);
void Synchronise(Lock& lock, const Signal& signal, Deadline deadline);

}  // namespace foothill::runtime
