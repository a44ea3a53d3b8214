#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/fault.h"
#include "runtime/handle_table.h"
#include "runtime/launch.h"
#include "runtime/memory/regions.h"
#include "runtime/scheduler.h"

namespace foothill::runtime {

struct Context;
struct Graph;

// Something that happens once: a stream reaches a point in its queue, or a callback returns.
struct Signal {
  void Fire();

  bool fired = false;
  Clock::time_point time;
  Stream* source = nullptr;  // the stream that fires it, if one does
  int source_id = -1;
  uint64_t source_launches = 0;  // how many tasks that stream had run by then
  std::vector<Stream*> waiters;
};

// Sleeps until the signal has fired; without a deadline, runs its source's tasks meanwhile. False on timeout.
bool Await(Lock& lock, const Signal& signal, Deadline deadline = std::nullopt);

struct KeptWork {
  std::unique_ptr<Task> task;
  Holds memory;
  // A host function runs only on the stream's own thread, and may wait for anything, the caller included.
  bool calls_host = false;
};

// A strict FIFO of tasks, signals to fire and signals to wait for. Whoever sets kRunning runs the next task: the thread
// that launches it, one that waits for it, or the stream's worker. Members need the scheduler's lock unless they say
// otherwise.
class Stream {
 public:
  using Handles = HandleTable<Stream, HandleKind::kStream>;
  static Handles& Table() { return table_; }

  // The streams that may have queued work or an unreported fault.
  static std::vector<Stream*> Unsettled();

  static Stream& Open(Context& context, Overflow overflow);
  // Drops whatever is still queued. A task that has started runs to its end.
  void Close();

  // These need no lock.
  void* handle() const { return handle_; }
  int id() const { return id_; }
  Context& context() const { return *context_; }
  Overflow overflow() const { return overflow_.load(std::memory_order_relaxed); }
  void set_overflow(Overflow overflow) { overflow_ = overflow; }
  bool IsIdle() const { return state_.load(std::memory_order_acquire) == 0; }  // and not capturing
  bool HasFault() const { return has_fault_.load(std::memory_order_acquire); }

  // Call without the lock. Runs the task now if the stream is idle.
  bool TryRun(Task& task) {
    uint32_t state = 0;
    if (!state_.compare_exchange_strong(state, kRunning, std::memory_order_acquire)) return false;
    Run(task);
    state = kRunning;
    if (!state_.compare_exchange_strong(state, 0, std::memory_order_release, std::memory_order_relaxed)) HandOver();
    return true;
  }

  bool is_open() const { return open_; }
  bool HasWork() const { return !queue_.empty() || IsRunning(); }

  void Push(KeptWork work);
  // Fires the signal once the work queued so far is done.
  void Record(std::shared_ptr<Signal> signal);
  std::shared_ptr<Signal> Mark();
  // Holds back later work until the signal has fired.
  void WaitFor(std::shared_ptr<Signal> signal);
  // Lets a long queue shrink before the caller adds to it again. May release the lock.
  void Throttle(Lock& lock);

  // Hands over the unreported fault, if one of the first `launches` tasks caused it.
  std::optional<Fault> TakeFault(uint64_t launches = UINT64_MAX);
  // Logs the unreported fault, for a call that ends the chance to report it.
  void DropFault();

  // The graph that takes this stream's work instead of its queue, if any.
  Graph* capture() const { return capture_; }
  void SetCapture(Graph* graph);

  void PauseForFork(Lock& lock);
  void ForgetThreads();
  void Resume();

 private:
  friend struct Signal;
  friend bool Await(Lock& lock, const Signal& signal, Deadline deadline);

  static constexpr uint32_t kRunning = 1;
  static constexpr uint32_t kNeedsLock = 2;  // work is queued, a capture is open or a fork is pending
  static constexpr size_t kQueueLimit = 2048;

  struct Step {
    enum class Kind : uint8_t { kTask, kFire, kWait };
    Kind kind;
    std::shared_ptr<Signal> signal;
    KeptWork work;
  };

  bool IsRunning() const { return (state_.load(std::memory_order_acquire) & kRunning) != 0; }
  bool IsHeldUp() const;

  void Run(Task& task) {
    ++launches_;
    try {
      task.Run();
    } catch (...) {
      KeepFault(Fault::FromCurrentException(task.Name()));
    }
  }

  void KeepFault(Fault fault);
  void Append(Step step);
  void Enlist();
  void Advance();
  bool RunNext(Lock& lock, bool as_worker);
  void StopRunning();
  void HandOver();
  void StartWorker();
  void WakeWorker();
  void Serve();

  static Handles table_;

  alignas(64) std::atomic<uint32_t> state_ = 0;  // on a cache line that no other stream shares
  std::atomic<Overflow> overflow_ = Overflow::kInfNan;
  std::atomic<bool> has_fault_ = false;
  uint64_t launches_ = 0;  // belongs to whoever set kRunning
  Context* context_ = nullptr;
  void* handle_ = nullptr;
  int id_ = -1;

  bool open_ = false;
  bool listed_ = false;
  bool has_worker_ = false;
  bool in_host_function_ = false;
  size_t queue_limit_ = kQueueLimit;
  Graph* capture_ = nullptr;
  std::deque<Step> queue_;
  std::optional<Fault> fault_;
  std::condition_variable worker_wakeup_;
};

}  // namespace foothill::runtime
