#include "kernels/cpu/parallel.h"

#include <linux/futex.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <exception>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "base/settings.h"
#include "base/spin_lock.h"

namespace foothill::kernels {
namespace {

using Clock = std::chrono::steady_clock;

// Long enough to bridge the gaps in a run of launches, short enough not to starve a host program's own threads.
constexpr auto kSpinTime = std::chrono::microseconds(100);
constexpr double kWakeNanoseconds = 40'000;
constexpr double kPieceNanoseconds = 4'000;
constexpr int64_t kMostPiecesPerShare = 32;

// Each thread starts on a share of its own, which keeps repeated work in one core's cache, and then helps with the
// others' shares. The caller waits only for workers that have joined, never for one that is still waking.
class Pool {
 public:
  explicit Pool(int threads) : shares_(threads) {}

  bool TryRun(int64_t count, double nanoseconds, RangeBody body) {
    if (busy_.exchange(true, std::memory_order_acquire)) return false;
    if (!started_) StartWorkers();
    Publish(count, nanoseconds, body);
    Work(0);
    gate_.fetch_and(~kOpen);
    for (int spins = 0; (gate_.load() & kJoinedMask) != 0; ++spins) {
      if (spins < 2000) {
        Pause();
      } else {
        std::this_thread::yield();
      }
    }
    const std::exception_ptr failure = std::exchange(failure_, nullptr);
    last_end_ = Clock::now();
    busy_.store(false, std::memory_order_release);
    if (failure) std::rethrow_exception(failure);
    return true;
  }

 private:
  // The gate holds the job's number, whether it is open, and how many workers have joined it.
  static constexpr uint32_t kJoinedMask = 0x1FF;
  static constexpr uint32_t kOpen = 0x200;
  static constexpr uint32_t kNextJob = 0x400;

  struct alignas(64) Share {
    std::atomic<int64_t> next;
    int64_t end;
  };

  void StartWorkers() {
    started_ = true;
    // Signals are for the program's own threads, and a new thread inherits its creator's mask.
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) sigdelset(&all, fault);
    pthread_sigmask(SIG_BLOCK, &all, &previous);
    try {
      for (size_t share = 1; share < shares_.size(); ++share) std::thread(&Pool::Serve, this, share).detach();
    } catch (const std::system_error&) {
      // The threads that exist take over the missing ones' shares.
    }
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  }

  void Publish(int64_t count, double nanoseconds, const RangeBody& body) {
    const auto threads = static_cast<int64_t>(shares_.size());
    for (int64_t share = 0; share < threads; ++share) {
      shares_[share].next.store(count * share / threads, std::memory_order_relaxed);
      shares_[share].end = count * (share + 1) / threads;
    }
    const double pieces = std::clamp<double>(nanoseconds / kPieceNanoseconds, threads, threads * kMostPiecesPerShare);
    piece_ = std::max<int64_t>(1, count / static_cast<int64_t>(pieces));
    body_ = &body;
    failed_.store(false, std::memory_order_relaxed);
    gate_.fetch_add(kNextJob | kOpen);
    // A short job is not worth a wake-up, unless it is one of a run.
    if (sleepers_.load() > 0 && (nanoseconds >= kWakeNanoseconds || Clock::now() - last_end_ < kSpinTime)) {
      syscall(SYS_futex, &gate_, FUTEX_WAKE_PRIVATE, threads, nullptr, nullptr, 0);
    }
  }

  void Work(size_t own) noexcept {
    try {
      for (size_t turn = 0; turn < shares_.size(); ++turn) {
        Share& share = shares_[(own + turn) % shares_.size()];
        while (share.next.load(std::memory_order_relaxed) < share.end) {
          const int64_t begin = share.next.fetch_add(piece_, std::memory_order_relaxed);
          if (begin < share.end) (*body_)(begin, std::min(begin + piece_, share.end));
        }
      }
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
  }

  [[noreturn]] void Serve(size_t own) {
    pthread_setname_np(pthread_self(), "foothill-pool");
    uint32_t served = 0;
    for (auto idle_since = Clock::now();;) {
      uint32_t gate = gate_.load();
      if ((gate & kOpen) != 0 && gate / kNextJob != served) {
        if (!gate_.compare_exchange_weak(gate, gate + 1)) continue;
        served = gate / kNextJob;
        Work(own);
        gate_.fetch_sub(1);
        idle_since = Clock::now();
      } else if (Clock::now() - idle_since < kSpinTime) {
        Pause();
      } else {
        ++sleepers_;
        syscall(SYS_futex, &gate_, FUTEX_WAIT_PRIVATE, gate, nullptr, nullptr, 0);
        --sleepers_;
        idle_since = Clock::now();
      }
    }
  }

  alignas(64) std::atomic<uint32_t> gate_ = 0;
  const RangeBody* body_ = nullptr;
  int64_t piece_ = 1;
  std::vector<Share> shares_;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
  alignas(64) std::atomic<int> sleepers_ = 0;
  std::atomic<bool> busy_ = false;
  bool started_ = false;
  Clock::time_point last_end_;
};

// Never destroyed, since its workers outlive main. A forked child has none of them and starts afresh.
Pool& ThePool() {
  static Pool* pool = [] {
    pthread_atfork(nullptr, nullptr, [] { pool = new Pool(ThreadCount()); });
    return new Pool(ThreadCount());
  }();
  return *pool;
}

}  // namespace

int ThreadCount() { return GetSettings().threads; }

void ShareWithPool(int64_t count, double nanoseconds, RangeBody body) {
  if (ThreadCount() == 1 || !ThePool().TryRun(count, nanoseconds, body)) body(0, count);
}

}  // namespace foothill::kernels
