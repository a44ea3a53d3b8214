#include "runtime/synchronise.h"

#include <algorithm>

#include "runtime/context.h"
#include "runtime/graph.h"
#include "runtime/observer.h"

namespace foothill::runtime {
namespace {

// Null stands for every context.
bool AwaitStreams(Lock& lock, const Context* context, Deadline deadline) {
  std::vector<std::shared_ptr<Signal>> marks;
  for (Stream* stream : Stream::Unsettled()) {
    if (context == nullptr || &stream->context() == context) marks.push_back(stream->Mark());
  }
  return std::ranges::all_of(marks, [&](const auto& mark) { return Await(lock, *mark, deadline); });
}

void NoteDone(const Stream& stream) {
  Notify([&](Observer& observer) { observer.StreamDone(stream.id()); });
}

void NoteDone(const Context& context) {
  Notify([&](Observer& observer) { observer.ContextDone(&context); });
}

void ThrowIfFailed(Lock& lock, const Context& context, const std::optional<Fault>& fault) {
  lock.unlock();
  if (fault) throw Error(fault->code, fault->Describe());
  context.RequireRunning();
}

}  // namespace

Deadline DeadlineAfter(int timeout, int code) {
  if (timeout == -1) return std::nullopt;
  if (timeout <= 0) Fail(code, "timeout is {}\nGive a positive number of milliseconds, or -1 for no limit.", timeout);
  return Clock::now() + std::chrono::milliseconds(timeout);
}

void Drain(Lock& lock, Stream& stream) {
  if (stream.HasWork()) Await(lock, *stream.Mark());
  NoteDone(stream);
}

void Drain(Lock& lock, const Context& context) {
  AwaitStreams(lock, &context, std::nullopt);
  NoteDone(context);
}

void DrainAllDevices(Lock& lock) { AwaitStreams(lock, nullptr, std::nullopt); }

void Synchronise(Stream& stream, Deadline deadline) {
  const Context& context = stream.context();
  if (stream.IsIdle() && !stream.HasFault()) {
    NoteDone(stream);
    return context.RequireRunning();
  }
  Lock lock = LockScheduler();
  RequireNotCapturing(stream);
  if (!Await(lock, *stream.Mark(), deadline)) {
    Fail(ACL_ERROR_RT_STREAM_SYNC_TIMEOUT, "stream {} is still busy after the timeout", stream.id());
  }
  NoteDone(stream);
  ThrowIfFailed(lock, context, stream.TakeFault());
}

void Synchronise(Context& context, Deadline deadline) {
  Lock lock = LockScheduler();
  RequireNotCapturing(context);
  if (!AwaitStreams(lock, &context, deadline)) {
    Fail(ACL_ERROR_RT_STREAM_SYNC_TIMEOUT, "device {} is still busy after the timeout", context.device);
  }
  NoteDone(context);
  std::optional<Fault> first;
  for (Stream* stream : Stream::Unsettled()) {
    const std::optional<Fault> fault = &stream->context() == &context ? stream->TakeFault() : std::nullopt;
    if (!fault) continue;
    if (first) {
      first->cause += "\nAlso " + fault->Describe();
    } else {
      first = fault;
    }
  }
  ThrowIfFailed(lock, context, first);
}

void Synchronise(Lock& lock, const Signal& signal, Deadline deadline) {
  if (!Await(lock, signal, deadline)) {
    Fail(ACL_ERROR_RT_EVENT_SYNC_TIMEOUT, "stream {} has not reached the event after the timeout", signal.source_id);
  }
  Stream* source = signal.source;
  if (source == nullptr || !source->is_open() || source->id() != signal.source_id) return;
  ThrowIfFailed(lock, source->context(), source->TakeFault(signal.source_launches));
}

}  // namespace foothill::runtime
