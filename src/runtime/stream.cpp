#include "runtime/stream.h"

#include <pthread.h>

#include <thread>
#include <utility>

#include "runtime/context.h"
#include "runtime/observer.h"
#include "runtime/recent_errors.h"

namespace foothill::runtime {
namespace {

constexpr auto kWorkerIdleTime = std::chrono::seconds(5);
constexpr auto kHeldUpPatience = std::chrono::milliseconds(100);

thread_local const Stream* served_stream = nullptr;

std::vector<Stream*>& ListedStreams() {
  static auto* const streams = new std::vector<Stream*>;
  return *streams;
}

}  // namespace

constinit Stream::Handles Stream::table_;

void Signal::Fire() {
  fired = true;
  time = Clock::now();
  for (Stream* waiter : std::exchange(waiters, {})) waiter->WakeWorker();
  AnnounceProgress();
}

bool Await(Lock& lock, const Signal& signal, Deadline deadline) {
  if (signal.fired) return true;
  Stream& source = *signal.source;
  if (&source == served_stream) {
    Fail(ACL_ERROR_RT_PARAM_INVALID, "a host function on stream {} would wait for itself\nIt must not synchronise.",
         source.id());
  }
  while (!signal.fired) {
    if (!deadline && source.RunNext(lock, false)) continue;
    source.WakeWorker();
    if (!WaitForProgress(lock, deadline)) break;
  }
  source.WakeWorker();
  return signal.fired;
}

std::vector<Stream*> Stream::Unsettled() {
  std::erase_if(ListedStreams(), [](Stream* stream) {
    stream->listed_ = stream->open_ && (stream->HasWork() || stream->fault_);
    return !stream->listed_;
  });
  return ListedStreams();
}

Stream& Stream::Open(Context& context, Overflow overflow) {
  static uint32_t opened = 0;
  return table_.Get(table_.Add([&](Stream& stream, void* handle) {
    stream.handle_ = handle;
    stream.id_ = static_cast<int>(opened++ & INT32_MAX);
    stream.context_ = &context;
    stream.overflow_ = overflow;
    stream.launches_ = 0;
    stream.open_ = true;
    stream.Advance();
  }));
}

void Stream::Close() {
  Notify([&](Observer& observer) {
    observer.StreamDone(id_);
    observer.Destroyed(handle_);
  });
  DropFault();
  open_ = false;
  state_.fetch_or(kNeedsLock);
  for (const Step& step : std::exchange(queue_, {})) {
    if (step.kind == Step::Kind::kFire) step.signal->Fire();
  }
  table_.Invalidate(handle_);
  if (!IsRunning()) StopRunning();
  AnnounceProgress();
}

void Stream::Push(KeptWork work) { Append({.kind = Step::Kind::kTask, .work = std::move(work)}); }

void Stream::Record(std::shared_ptr<Signal> signal) {
  signal->source = this;
  signal->source_id = id_;
  if (HasWork()) return Append({.kind = Step::Kind::kFire, .signal = std::move(signal)});
  signal->source_launches = fault_ ? fault_->launch : 0;
  signal->Fire();
}

std::shared_ptr<Signal> Stream::Mark() {
  // Sharing the last signal keeps a caller that polls from growing the queue.
  if (!queue_.empty() && queue_.back().kind == Step::Kind::kFire) return queue_.back().signal;
  auto signal = std::make_shared<Signal>();
  Record(signal);
  return signal;
}

void Stream::WaitFor(std::shared_ptr<Signal> signal) {
  if (signal->fired || signal->source == this) return;
  signal->waiters.push_back(this);
  Append({.kind = Step::Kind::kWait, .signal = std::move(signal)});
}

void Stream::Throttle(Lock& lock) {
  if (queue_.size() < queue_limit_) return;
  while (queue_.size() > queue_limit_ / 2) {
    if (RunNext(lock, false)) continue;
    WakeWorker();
    const size_t size = queue_.size();
    // What holds the stream up may be waiting for this very caller to go on, so a queue that stands still may grow.
    if (!WaitForProgress(lock, Clock::now() + kHeldUpPatience) && queue_.size() >= size && IsHeldUp()) {
      queue_limit_ = 2 * queue_.size();
    }
  }
  WakeWorker();
}

std::optional<Fault> Stream::TakeFault(uint64_t launches) {
  if (!fault_ || fault_->launch > launches) return std::nullopt;
  has_fault_ = false;
  return std::exchange(fault_, std::nullopt);
}

void Stream::DropFault() {
  if (const std::optional<Fault> fault = TakeFault()) {
    Log(LogLevel::kError, ComposeReport("never synchronised", fault->code, fault->Describe()));
  }
}

void Stream::SetCapture(Graph* graph) {
  capture_ = graph;
  state_.fetch_or(kNeedsLock);
  Advance();
}

void Stream::PauseForFork(Lock& lock) {
  state_.fetch_or(kNeedsLock);
  while (IsRunning() && !in_host_function_) WaitForProgress(lock);
}

void Stream::ForgetThreads() {
  std::construct_at(&worker_wakeup_);
  if (this == served_stream) return;
  has_worker_ = false;
  if (IsRunning()) StopRunning();
}

void Stream::Resume() {
  Advance();
  if (!queue_.empty()) StartWorker();
  WakeWorker();
}

bool Stream::IsHeldUp() const {
  return in_host_function_ || (!IsRunning() && !queue_.empty() && queue_.front().kind == Step::Kind::kWait);
}

void Stream::KeepFault(Fault fault) {
  const Lock lock = LockScheduler();
  if (!open_) return;
  fault.stream = id_;
  fault.launch = launches_;
  if (context_->stops_on_failure) {
    context_->Stop(std::move(fault));
  } else if (fault_) {
    ++fault_->later_faults;  // the first is the likely cause of the rest
  } else {
    fault_ = std::move(fault);
    has_fault_ = true;
    Enlist();
  }
}

void Stream::Append(Step step) {
  if (!open_) FailHandle(HandleKind::kStream, handle_);
  StartWorker();
  Enlist();
  queue_.push_back(std::move(step));
  state_.fetch_or(kNeedsLock);
  if (queue_.size() > 1) return;
  Advance();
  WakeWorker();
}

void Stream::Enlist() {
  if (!listed_) ListedStreams().push_back(this);
  listed_ = true;
}

// Passes the signals at the head of the queue, and reopens the path without the lock if nothing is left.
void Stream::Advance() {
  while (!queue_.empty() && !IsRunning()) {
    const Step& step = queue_.front();
    if (step.kind == Step::Kind::kTask || (step.kind == Step::Kind::kWait && !step.signal->fired)) break;
    if (step.kind == Step::Kind::kFire) {
      step.signal->source_launches = launches_;
      step.signal->Fire();
    }
    queue_.pop_front();
  }
  if (!queue_.empty()) return;
  queue_limit_ = kQueueLimit;
  if (open_ && capture_ == nullptr && !ForkIsPending()) state_.fetch_and(~kNeedsLock);
}

// False if this thread can do nothing for the stream just now.
bool Stream::RunNext(Lock& lock, bool as_worker) {
  const size_t size = queue_.size();
  Advance();
  if (queue_.size() == size) {
    if (queue_.empty() || IsRunning() || ForkIsPending()) return false;
    if (queue_.front().kind != Step::Kind::kTask || (queue_.front().work.calls_host && !as_worker)) return false;
    KeptWork work = std::move(queue_.front().work);
    queue_.pop_front();
    state_.fetch_or(kRunning);
    in_host_function_ = work.calls_host;
    const bool stopped = context_->stopped;
    lock.unlock();
    if (!stopped) Run(*work.task);
    work = {};
    lock.lock();
    StopRunning();
  }
  if (size > queue_limit_ / 2 && queue_.size() <= queue_limit_ / 2) AnnounceProgress();
  return true;
}

void Stream::StopRunning() {
  in_host_function_ = false;
  state_.fetch_and(~kRunning);
  if (!open_) table_.Remove(handle_);
  Advance();
  if (ForkIsPending()) AnnounceProgress();
}

void Stream::HandOver() {
  const Lock lock = LockScheduler();
  StopRunning();
  WakeWorker();
}

void Stream::StartWorker() {
  if (!has_worker_) std::thread(&Stream::Serve, this).detach();
  has_worker_ = true;
}

void Stream::WakeWorker() {
  if (queue_.empty() || IsRunning()) return;
  const Step& step = queue_.front();
  if (step.kind != Step::Kind::kWait || step.signal->fired) worker_wakeup_.notify_one();
}

void Stream::Serve() {
  pthread_setname_np(pthread_self(), "foothill-stream");
  served_stream = this;
  Lock lock = LockScheduler();
  while (true) {
    if (RunNext(lock, true)) continue;
    if (worker_wakeup_.wait_for(lock, kWorkerIdleTime) == std::cv_status::timeout && queue_.empty()) break;
  }
  has_worker_ = false;
}

}  // namespace foothill::runtime
