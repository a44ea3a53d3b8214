#include "runtime/launch.h"

#include "runtime/context.h"
#include "runtime/enqueue.h"
#include "runtime/graph.h"
#include "runtime/observed_work.h"
#include "runtime/stream.h"
#include "runtime/synchronise.h"

namespace foothill::runtime {
namespace {

// Several times what it costs to wake a worker and be woken by it.
constexpr int64_t kInlineNanoseconds = 200'000;

[[noreturn, gnu::noinline]] void FailForeignStream(const Stream& stream, const Context& current) {
  const int device = stream.context().device;
  if (device == current.device) {
    Fail(ACL_ERROR_RT_STREAM_CONTEXT,
         "stream {} belongs to another context of device {}\nMake that one current with aclrtSetCurrentContext.",
         stream.id(), device);
  }
  Fail(ACL_ERROR_RT_STREAM_CONTEXT,
       "stream {} belongs to device {}, but this thread is on device {}\nSwitch with {} first.", stream.id(), device,
       current.device, stream.context().is_default ? "aclrtSetDevice" : "aclrtSetCurrentContext");
}

[[gnu::noinline]] void Keep(Stream& stream, Work& work, bool calls_host) {
  const int64_t nanoseconds = work.EstimatedNanoseconds();
  KeptWork kept{.memory = HoldMemory(work.Memory()), .calls_host = calls_host};
  kept.task = work.Keep();
  Lock lock = LockScheduler();
  if (stream.capture() != nullptr) return CaptureWork(stream, std::move(kept), nanoseconds);
  stream.Push(std::move(kept));
  stream.Throttle(lock);
}

void Enqueue(Stream& stream, Work& work, bool calls_host) {
  if (calls_host || work.EstimatedNanoseconds() >= kInlineNanoseconds || !stream.TryRun(work))
    Keep(stream, work, calls_host);
}

[[gnu::noinline]] void EnqueueObserved(Stream& stream, Work& work, bool calls_host) {
  ObservedWork observed(work);
  const bool captures = [&] {
    const Lock lock = LockScheduler();
    return stream.capture() != nullptr;
  }();
  if (!captures) observed.Submit(PlaceOf(stream));
  // A host function may tell the program that the work before it is done, in a way that cannot be seen from here.
  if (!captures && calls_host) Notify([&](Observer& observer) { observer.StreamDone(stream.id()); });
  Enqueue(stream, observed, calls_host);
}

}  // namespace

Stream& AnyStream(void* handle) {
  const Context& context = CurrentContext();
  return handle != nullptr ? Stream::Table().Get(handle) : *context.default_stream;
}

Stream& OwnStream(void* handle) {
  const Context& context = CurrentContext();
  if (handle == nullptr) return *context.default_stream;
  Stream& stream = Stream::Table().Get(handle);
  if (&stream.context() != &context) FailForeignStream(stream, context);
  return stream;
}

Stream& StreamForLaunch(void* handle) {
  Stream& stream = OwnStream(handle);
  stream.context().RequireRunning();
  return stream;
}

Stream& StreamForCopy(void* handle) {
  Stream* stream = Stream::Table().Find(handle);
  if (stream == nullptr || !stream->context().is_default) return StreamForLaunch(handle);
  stream->context().RequireRunning();
  return *stream;
}

Overflow OverflowOf(const Stream& stream) { return stream.overflow(); }

void Submit(Stream& stream, Work& work) {
  IsObserved() ? EnqueueObserved(stream, work, false) : Enqueue(stream, work, false);
}

void SubmitAndWait(Stream& stream, Work& work) {
  Lock lock = LockScheduler();
  RequireNotCapturing(stream);
  lock.unlock();
  Submit(stream, work);
  lock.lock();
  Drain(lock, stream);
}

void SubmitToWorker(Stream& stream, Work& work) {
  IsObserved() ? EnqueueObserved(stream, work, true) : Enqueue(stream, work, true);
}

}  // namespace foothill::runtime
