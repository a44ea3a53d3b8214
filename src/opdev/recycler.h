#pragma once

#include <cstdint>
#include <mutex>

#include "base/spin_lock.h"

namespace foothill::opdev {

// Hands out objects that are never destroyed, only handed out again. A stale pointer to one therefore stays readable,
// which is how misuse is recognised. Objects may come back on any thread.
template <class T>
class Recycler {
 public:
  struct Taken {
    T* object;
    uint64_t serial;  // counts up from 2
  };

  static Taken Take() {
    Recycler& self = Instance();
    std::unique_lock guard(self.lock_);
    const uint64_t serial = ++self.last_serial_;
    Slot* slot = self.free_;
    if (slot != nullptr) self.free_ = slot->next_free;
    guard.unlock();
    return {slot != nullptr ? slot : new Slot, serial};
  }

  static void Give(T* object) {
    Recycler& self = Instance();
    auto* slot = static_cast<Slot*>(object);
    const std::lock_guard guard(self.lock_);
    slot->next_free = self.free_;
    self.free_ = slot;
  }

 private:
  struct Slot : T {
    Slot* next_free;
  };

  static Recycler& Instance() {
    static auto* const instance = new Recycler;
    return *instance;
  }

  SpinLock lock_;
  Slot* free_ = nullptr;
  uint64_t last_serial_ = 1;
};

}  // namespace foothill::opdev
