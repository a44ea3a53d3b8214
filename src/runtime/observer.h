#pragma once

#include <atomic>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/chip.h"
#include "base/dtype.h"
#include "foothill/small_vector.h"
#include "runtime/launch.h"

// The one interface through which the checker, the tracer and the dumper watch a program.
namespace foothill::runtime {

struct DumpConfig;

// A strided view of memory that some work uses.
struct Access {
  std::string argument;
  uintptr_t address;  // of the element at index 0, as the program knows it
  std::byte* data;    // the same place, where it can be read; null if it cannot
  DType dtype = DT_UINT8;
  int nibble = 0;
  SmallVector<int64_t, 4> shape;
  SmallVector<int64_t, 4> strides;
  bool reads = false;
  bool writes = false;
  bool is_partial = false;  // the data decide which of its elements are used
};

// What one launch or copy does. A captured one runs many times.
struct Activity {
  enum class Kind : uint8_t { kOperator, kCopy, kOther };

  const char* name;
  Kind kind = Kind::kOther;
  std::vector<Access> accesses;
  // Of an operator: its tensors as the caller described them, and its workspace.
  std::vector<Access> tensors;
  uintptr_t workspace = 0;
  uint64_t workspace_given = 0;
  uint64_t workspace_asked = 0;
  Overflow overflow = Overflow::kInfNan;
  bool reads_non_finite_constant = false;

  // The observers' own notes: where the call was made, and whether to dump its tensors.
  const void* site = nullptr;
  std::shared_ptr<const DumpConfig> dump;
};

struct Place {
  int stream;  // kOnHost for a blocking call
  int device;
  const void* context;
};
inline constexpr int kOnHost = -1;

// Calls come from any thread, some with the scheduler's lock held, so an observer must not call back into streams.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual void Allocated(const Region& /*region*/, bool /*has_content*/) {}
  virtual void Freed(const Region& /*region*/) {}
  // Any other object that the program has to destroy. `caller` is null where the whole stack is affordable.
  virtual void Created(const char* /*kind*/, const void* /*handle*/, const void* /*caller*/) {}
  virtual void Destroyed(const void* /*handle*/) {}

  // In the program's call, in this order. Captured work is described once, and submitted at each replay.
  virtual void Described(Activity& /*activity*/) {}
  virtual void Submitted(const Place& /*place*/, const Activity& /*activity*/) {}
  // On the thread that does the work.
  virtual void Starting(const Place& /*place*/, const Activity& /*activity*/) {}
  virtual void Finished(const Place& /*place*/, const Activity& /*activity*/) {}

  virtual void Recorded(int /*stream*/, const void* /*event*/) {}
  // For the event's latest record, or its next one if it has none.
  virtual void Waited(int /*stream*/, const void* /*event*/) {}
  virtual void EventWasReset(const void* /*event*/) {}

  // The host has learnt that work is done.
  virtual void StreamDone(int /*stream*/) {}
  virtual void EventDone(const void* /*event*/) {}
  virtual void ContextDone(const void* /*context, or null for all*/) {}
  // Whether a query should answer "not ready", as it might on a card, however far the work has come.
  virtual bool DelaysStream(int /*stream*/) { return false; }
  virtual bool DelaysEvent(const void* /*event*/) { return false; }

  // The call that just succeeded would have failed on another chip.
  virtual void RefusedElsewhere(Family /*family*/, const char* /*call*/, std::string_view /*message*/) {}
  // After the program's own exit handlers. Returns false if the process should fail.
  virtual bool Exiting() { return true; }
};

// Adds a way to make an observer, at load. The function gives null while its observer is not wanted.
struct ObserverFactory {
  explicit ObserverFactory(Observer* (*make)());
};
// Asks the factories that have not made theirs yet.
void StartObservers();

struct ObserverList {
  static constexpr int kMost = 3;
  std::atomic<int> count = 0;
  Observer* members[kMost] = {};
};
ObserverList& FirstObservers();

inline ObserverList& Observers() {
  static ObserverList& list = FirstObservers();
  return list;
}

inline bool IsObserved() { return __builtin_expect(Observers().count.load(std::memory_order_acquire) != 0, 0); }

template <class Tell>
void Notify(const Tell& tell) {
  if (!IsObserved()) return;
  for (Observer* observer : std::span(Observers().members, Observers().count.load())) tell(*observer);
}

// Ends the process as exit would have the observers end it, with a failing status. For a fault that cannot be survived.
[[noreturn]] void ExitThroughObservers();

// Whether this thread is inside one of the program's host functions or callbacks.
bool& IsInCallback();

}  // namespace foothill::runtime
