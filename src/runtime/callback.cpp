#include "runtime/callback.h"

#include <pthread.h>

#include <map>

#include "runtime/context.h"
#include "runtime/enqueue.h"
#include "runtime/errors.h"
#include "runtime/graph.h"
#include "runtime/observer.h"

namespace foothill::runtime {
namespace {

void CallProgram(void (*function)(void*), void* argument) {
  struct Scope {
    Scope() { IsInCallback() = true; }
    ~Scope() { IsInCallback() = false; }
  } const scope;
  function(argument);
}

class HostFunction final : public Work {
 public:
  HostFunction(aclrtHostFunc function, void* argument) : function_(function), argument_(argument) {}

  const char* Name() const override { return "aclrtLaunchHostFunc"; }
  void Run() override { CallProgram(function_, argument_); }
  int64_t EstimatedNanoseconds() const override { return 0; }
  std::span<const ByteRange> Memory() const override { return {}; }
  std::unique_ptr<Task> Keep() override { return std::make_unique<HostFunction>(*this); }

 private:
  aclrtHostFunc function_;
  void* argument_;
};

struct Callback {
  aclrtCallback function;
  void* argument;
  std::shared_ptr<Signal> due;
  std::shared_ptr<Signal> returned;
};

struct Subscription {
  uint64_t thread;
  int device;
  std::deque<Callback> callbacks;
};

// By stream handle. One outlives its stream until its last callback has run.
std::map<void*, Subscription>& Subscriptions() {
  static auto* const subscriptions = new std::map<void*, Subscription>;
  std::erase_if(*subscriptions, [](const auto& entry) {
    return entry.second.callbacks.empty() && Stream::Table().Find(entry.first) == nullptr;
  });
  return *subscriptions;
}

Subscription& SubscriptionOf(const Stream& stream, int code) {
  std::map<void*, Subscription>& subscriptions = Subscriptions();
  const auto found = subscriptions.find(stream.handle());
  if (found == subscriptions.end()) {
    Fail(code, "no thread is subscribed to stream {}\nCall aclrtSubscribeReport first.", stream.id());
  }
  return found->second;
}

std::vector<Callback> TakeDueCallbacks() {
  std::vector<Callback> due;
  bool subscribed = false;
  for (auto& [stream, subscription] : Subscriptions()) {
    if (subscription.thread != pthread_self()) continue;
    subscribed = true;
    for (auto& queue = subscription.callbacks; !queue.empty() && queue.front().due->fired; queue.pop_front()) {
      due.push_back(queue.front());
    }
  }
  if (!subscribed) {
    Fail(ACL_ERROR_RT_THREAD_SUBSCRIBE,
         "this thread is subscribed to no stream\nPass its pthread_self() to aclrtSubscribeReport.");
  }
  return due;
}

}  // namespace

void LaunchHostFunction(Stream& stream, aclrtHostFunc function, void* argument) {
  HostFunction work(function, argument);
  SubmitToWorker(stream, work);
}

void LaunchCallback(Stream& stream, aclrtCallback function, void* argument, bool holds_stream) {
  Lock lock = LockScheduler();
  Subscription& subscription = SubscriptionOf(stream, ACL_ERROR_RT_STREAM_NO_CB_REG);
  if (stream.capture() != nullptr) {
    RefuseInCapture(*stream.capture(), ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
                    "Foothill cannot capture aclrtLaunchCallback\nUse aclrtLaunchHostFunc.");
  }
  Notify([&](Observer& observer) { observer.StreamDone(stream.id()); });  // as for a host function
  const Callback callback{function, argument, stream.Mark(), std::make_shared<Signal>()};
  if (holds_stream) stream.WaitFor(callback.returned);
  subscription.callbacks.push_back(callback);
  AnnounceProgress();
  stream.Throttle(lock);
}

void Subscribe(uint64_t thread, const Stream& stream) {
  const Lock lock = LockScheduler();
  const int device = stream.context().device;
  for (const auto& [handle, other] : Subscriptions()) {
    if (handle == stream.handle()) {
      Fail(ACL_ERROR_RT_STREAM_SUBSCRIBE, "thread {} is already subscribed to stream {}", other.thread, stream.id());
    }
    if (other.thread == thread && other.device != device) {
      Fail(ACL_ERROR_RT_THREAD_SUBSCRIBE, "the thread serves device {}, but stream {} belongs to device {}",
           other.device, stream.id(), device);
    }
  }
  Subscriptions().emplace(stream.handle(), Subscription{thread, device});
}

void Unsubscribe(uint64_t thread, const Stream& stream) {
  const Lock lock = LockScheduler();
  const Subscription& subscription = SubscriptionOf(stream, ACL_ERROR_RT_STREAM_SUBSCRIBE);
  if (subscription.thread != thread) {
    Fail(ACL_ERROR_RT_THREAD_SUBSCRIBE, "thread {} is subscribed to stream {}, not thread {}", subscription.thread,
         stream.id(), thread);
  }
  if (!subscription.callbacks.empty()) {
    Log(LogLevel::kWarning, fmt::format("aclrtUnSubscribeReport: {} callbacks of stream {} will never run.",
                                        subscription.callbacks.size(), stream.id()));
  }
  for (const Callback& callback : subscription.callbacks) callback.returned->Fire();
  Subscriptions().erase(stream.handle());
  AnnounceProgress();
}

void ProcessCallbacks(Deadline deadline) {
  Lock lock = LockScheduler();
  std::vector<Callback> due;
  while ((due = TakeDueCallbacks()).empty()) {
    if (!WaitForProgress(lock, deadline)) Fail(ACL_ERROR_RT_REPORT_TIMEOUT, "no callback came before the timeout");
  }
  std::optional<Fault> fault;
  for (const Callback& callback : due) {
    lock.unlock();
    try {
      CallProgram(callback.function, callback.argument);
    } catch (...) {
      fault = Fault::FromCurrentException("aclrtLaunchCallback");
    }
    lock.lock();
    callback.returned->Fire();
  }
  if (fault) Fail(fault->code, "a callback threw an exception\n{}", fault->cause);
}

}  // namespace foothill::runtime
