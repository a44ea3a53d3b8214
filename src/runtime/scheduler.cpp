#include "runtime/scheduler.h"

#include <pthread.h>

#include <condition_variable>
#include <memory>

#include "base/spin_lock.h"
#include "runtime/stream.h"

namespace foothill::runtime {
namespace {

struct Scheduler {
  Scheduler();

  // Fork handlers prepare in the reverse of the order they were registered in. Constructing a SpinLock registers that
  // class's before ours, so a task that we wait for can still take one.
  SpinLock orders_fork_handlers;
  std::mutex mutex;
  std::condition_variable progress;
  int pending_forks = 0;
  bool lost_workers = false;
};

Scheduler& TheScheduler() {
  static auto* const scheduler = new Scheduler;
  return *scheduler;
}

// Half a kernel can be neither finished nor repeated in the child, so running ones end first. The child inherits the
// queues, and works on them only if it calls the runtime again.
void BeforeFork() {
  Lock lock(TheScheduler().mutex);
  ++TheScheduler().pending_forks;
  Stream::Table().ForEach([&](Stream& stream) { stream.PauseForFork(lock); });
  lock.release();
}

void AfterForkInParent() {
  const Lock lock(TheScheduler().mutex, std::adopt_lock);
  --TheScheduler().pending_forks;
  Stream::Table().ForEach([](Stream& stream) { stream.Resume(); });
  AnnounceProgress();
}

void AfterForkInChild() {
  Scheduler& scheduler = TheScheduler();
  const Lock lock(scheduler.mutex, std::adopt_lock);
  std::construct_at(&scheduler.progress);
  scheduler.pending_forks = 0;
  scheduler.lost_workers = true;
  Stream::Table().ForEach([](Stream& stream) { stream.ForgetThreads(); });
}

Scheduler::Scheduler() { pthread_atfork(BeforeFork, AfterForkInParent, AfterForkInChild); }

}  // namespace

Lock LockScheduler() {
  Scheduler& scheduler = TheScheduler();
  Lock lock(scheduler.mutex);
  if (scheduler.lost_workers) {
    Stream::Table().ForEach([](Stream& stream) { stream.Resume(); });
    scheduler.lost_workers = false;
  }
  return lock;
}

bool WaitForProgress(Lock& lock, Deadline deadline) {
  if (deadline) return TheScheduler().progress.wait_until(lock, *deadline) == std::cv_status::no_timeout;
  TheScheduler().progress.wait(lock);
  return true;
}

void AnnounceProgress() { TheScheduler().progress.notify_all(); }

bool ForkIsPending() { return TheScheduler().pending_forks > 0; }

}  // namespace foothill::runtime
