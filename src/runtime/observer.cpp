#include "runtime/observer.h"

#include <pthread.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <mutex>

namespace foothill::runtime {
namespace {

using Factory = Observer* (*)();
constinit Factory factories[ObserverList::kMost] = {};
constinit int factory_count = 0;
constinit ObserverList observers;

bool AllPass() {
  bool pass = true;
  for (Observer* observer : std::span(observers.members, observers.count.exchange(0))) pass &= observer->Exiting();
  return pass;
}

[[noreturn]] void ExitFailing() {
  std::fflush(nullptr);
  _exit(EXIT_FAILURE);
}

// Not an exit handler, since the program's static objects must have had their chance to free what they hold.
[[gnu::destructor]] void AtUnload() {
  if (!AllPass()) ExitFailing();
}

}  // namespace

ObserverFactory::ObserverFactory(Observer* (*make)()) { factories[factory_count++] = make; }

void StartObservers() {
  static constinit std::mutex mutex;
  const std::lock_guard guard(mutex);
  for (auto& make : std::span(factories, factory_count)) {
    Observer* observer = make != nullptr ? make() : nullptr;
    if (observer == nullptr) continue;
    make = nullptr;
    observers.members[observers.count] = observer;
    ++observers.count;
  }
}

ObserverList& FirstObservers() {
  StartObservers();
  // Their locks and files are the parent's.
  pthread_atfork(nullptr, nullptr, [] { observers.count = 0; });
  return observers;
}

void ExitThroughObservers() {
  AllPass();
  ExitFailing();
}

bool& IsInCallback() {
  static constinit thread_local bool inside = false;
  return inside;
}

}  // namespace foothill::runtime
