#include "runtime/recent_errors.h"

#include <pthread.h>

#include <atomic>
#include <mutex>
#include <string>
#include <utility>

#include "base/spin_lock.h"

namespace foothill::runtime {
namespace {

constexpr size_t kMostBytes = 8192;
constexpr char kSeparator = '\n';

struct ThreadText {
  std::string pending;
  std::string handed_over;
};

// A pthread key, unlike a thread_local string, is still usable in the exit handlers where programs free their memory.
ThreadText& OwnText() {
  static const pthread_key_t key = [] {
    pthread_key_t created{};
    pthread_key_create(&created, [](void* text) { delete static_cast<ThreadText*>(text); });
    return created;
  }();
  if (pthread_getspecific(key) == nullptr) pthread_setspecific(key, new ThreadText);
  return *static_cast<ThreadText*>(pthread_getspecific(key));
}

struct ProcessText {
  SpinLock lock;
  std::string pending;
};

ProcessText& SharedText() {
  static auto* const text = new ProcessText;
  return *text;
}

std::atomic<bool> text_is_shared = false;

// Drops the oldest messages that no longer fit. Only a message's first line starts without a space.
void Prepend(std::string& list, std::string_view text) {
  if (!list.empty()) list.insert(0, 1, kSeparator);
  list.insert(0, text);
  if (list.size() <= kMostBytes) return;
  size_t end = list.rfind(kSeparator, kMostBytes);
  while (end != std::string::npos && list[end + 1] == ' ') end = list.rfind(kSeparator, end - 1);
  list.resize(end != std::string::npos ? end : kMostBytes);
}

}  // namespace

void AddRecentError(std::string_view text) {
  if (!text_is_shared) return Prepend(OwnText().pending, text);
  ProcessText& shared = SharedText();
  const std::lock_guard guard(shared.lock);
  Prepend(shared.pending, text);
}

const char* TakeRecentErrors() {
  ThreadText& own = OwnText();
  own.handed_over = std::exchange(own.pending, {});
  ProcessText& shared = SharedText();
  const std::lock_guard guard(shared.lock);
  if (!shared.pending.empty()) Prepend(own.handed_over, std::exchange(shared.pending, {}));
  return own.handed_over.c_str();
}

void ShareRecentErrors(bool shared) { text_is_shared = shared; }

}  // namespace foothill::runtime
