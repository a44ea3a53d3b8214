#pragma once

#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "check/footprint.h"
#include "check/stacks.h"

namespace foothill::check {

// One use of memory by one call.
struct Touch {
  Footprint footprint;
  bool writes;
  const char* call;
  std::string argument;
  const Stack* stack;
  int stream = runtime::kOnHost;
  bool is_pinned = false;
  uint64_t epoch = 0;
};

// Happens-before, judged from the order of the program's calls and never from how far the work has come.
//
// A touch is outstanding until the host learns that it is done. From then on everything follows it, so it is forgotten;
// that is what bounds the memory, and why the host needs no clock. A stream's clock says up to which epoch it has
// waited for each other stream. All host threads count as one.
class Ordering {
 public:
  // Runs `action` now, or once the event that holds the stream up has been recorded.
  void InTurn(const runtime::Place& place, std::function<void()> action);

  // The outstanding touches that conflict with this one and do not precede it.
  std::vector<const Touch*> ConflictsWith(const Touch& touch) const;
  // Makes a stream's touch outstanding. It replaces an earlier one of the same bytes.
  void Add(Touch touch);
  // Drops the touches of memory that is gone.
  void Forget(ByteRange range);

  void Record(int stream, const void* event);
  void Wait(int stream, const void* event);
  void ResetEvent(const void* event);
  void ForgetEvent(const void* event);

  void StreamDone(int stream);
  void EventDone(const void* event);
  void ContextDone(const void* context);
  // True the first time that the host asks about work which is outstanding.
  bool IsFirstAskAboutStream(int stream);
  bool IsFirstAskAboutEvent(const void* event);

  void ForEachOutstanding(FunctionRef<void(const Touch&)> visit) const;
  // Hears of each pinned touch that stops being outstanding.
  std::function<void(const Touch&)> on_pinned_done;

 private:
  using Clock = std::map<int, uint64_t>;

  // One record of an event. It has no clock while the record is still to come.
  struct Mark {
    std::optional<Clock> clock;
    bool is_claimed = false;  // by a call of Record
    bool was_asked = false;
  };

  struct Stream {
    const void* context = nullptr;
    Clock clock;
    std::list<Touch> touches;  // oldest first
    std::map<std::pair<Footprint, bool>, std::list<Touch>::iterator> by_bytes;
    uint64_t asked_epoch = 0;
    std::shared_ptr<Mark> awaited;
    std::deque<std::function<void()>> deferred;
  };

  void InTurn(int stream, std::function<void()> action);
  void ResumeWaiters();
  Clock ClockOf(int stream);
  bool HasOutstanding(const Clock& clock) const;
  void Done(const Clock& clock);
  std::list<Touch>::iterator Drop(Stream& stream, std::list<Touch>::iterator touch);

  uint64_t epoch_ = 0;
  std::map<int, Stream> streams_;  // only those with something to remember
  std::unordered_map<const void*, std::shared_ptr<Mark>> marks_;
};

}  // namespace foothill::check
