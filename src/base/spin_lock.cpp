#include "base/spin_lock.h"

#include <pthread.h>
#include <sched.h>

#include <mutex>

namespace foothill {

SpinLock::SpinLock() {
  static std::mutex list_mutex;
  static SpinLock* first = nullptr;
  const auto take_all = [] {
    list_mutex.lock();
    for (SpinLock* each = first; each != nullptr; each = each->next_) each->lock();
  };
  const auto release_all = [] {
    for (SpinLock* each = first; each != nullptr; each = each->next_) each->unlock();
    list_mutex.unlock();
  };
  [[maybe_unused]] static const int registered = pthread_atfork(take_all, release_all, release_all);
  const std::lock_guard guard(list_mutex);
  next_ = first;
  first = this;
}

void SpinLock::Contend() {
  constexpr int kSpinsBeforeYield = 64;
  for (int spins = 0; taken_.load(std::memory_order_relaxed) || taken_.exchange(true, std::memory_order_acquire);) {
    if (++spins < kSpinsBeforeYield) {
      Pause();
    } else {
      sched_yield();
    }
  }
}

}  // namespace foothill
