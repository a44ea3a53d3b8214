#pragma once

#include <atomic>

namespace foothill {

// Guards a few instructions, under which no other SpinLock is taken. Every one is held across a fork, so the child
// never finds one taken by a thread that it lacks. That list only grows: a SpinLock must never be destroyed.
class SpinLock {
 public:
  SpinLock();

  void lock() {
    if (taken_.exchange(true, std::memory_order_acquire)) Contend();
  }
  void unlock() { taken_.store(false, std::memory_order_release); }

 private:
  void Contend();

  std::atomic<bool> taken_ = false;
  SpinLock* next_ = nullptr;
};

// Tells the core that this thread is busy-waiting.
inline void Pause() {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#else
  asm volatile("yield");
#endif
}

}  // namespace foothill
