// The observer behind FOOTHILL_CHECK. It passes what it hears to the checks under one lock, and accounts for leaks.
#include <unistd.h>

#include <mutex>
#include <unordered_map>

#include "base/settings.h"
#include "check/memory_checks.h"
#include "check/page_guard.h"
#include "check/values.h"

namespace foothill::check {
namespace {

using runtime::Activity;
using runtime::Place;
using runtime::Region;

class Checker final : public runtime::Observer {
 public:
  Checker() {
    instance_ = this;
    CatchFaults([](uintptr_t address, bool writes, uintptr_t instruction) {
      return instance_->OnFault(address, writes, instruction);
    });
  }

  void Allocated(const Region& region, bool has_content) override {
    const Stack* stack = CaptureStack();
    const std::lock_guard guard(mutex_);
    memory_.Allocated(region, has_content, stack);
  }
  void Freed(const Region& region) override {
    const Stack* stack = CaptureStack();
    const std::lock_guard guard(mutex_);
    memory_.Freed(region, stack);
  }
  void Created(const char* kind, const void* handle, const void* caller) override {
    const Stack* stack = caller == nullptr ? CaptureStack() : nullptr;
    const std::lock_guard guard(mutex_);
    objects_[handle] = {kind, caller, stack};
  }
  void Destroyed(const void* handle) override {
    const std::lock_guard guard(mutex_);
    objects_.erase(handle);
    ordering_.ForgetEvent(handle);
  }

  void Described(Activity& activity) override { activity.site = CaptureStack(); }
  void Submitted(const Place& place, const Activity& activity) override {
    const std::lock_guard guard(mutex_);
    memory_.Submitted(place, activity);
  }
  void Starting(const Place& /*place*/, const Activity& activity) override {
    if (activity.kind == Activity::Kind::kOperator) BeforeValuesChange(activity);
  }
  void Finished(const Place& /*place*/, const Activity& activity) override {
    std::optional<Finding> finding = activity.kind == Activity::Kind::kOperator ? JudgeValues(activity) : std::nullopt;
    if (!finding) return;
    const std::lock_guard guard(mutex_);
    findings_.Add(std::move(*finding));
  }

  void Recorded(int stream, const void* event) override { Order(&Ordering::Record, stream, event); }
  void Waited(int stream, const void* event) override { Order(&Ordering::Wait, stream, event); }
  void EventWasReset(const void* event) override { Order(&Ordering::ResetEvent, event); }
  void StreamDone(int stream) override { Order(&Ordering::StreamDone, stream); }
  void EventDone(const void* event) override { Order(&Ordering::EventDone, event); }
  void ContextDone(const void* context) override { Order(&Ordering::ContextDone, context); }
  // A program that ignores the answer would otherwise be caught only when the work happens to be slow.
  bool DelaysStream(int stream) override {
    const std::lock_guard guard(mutex_);
    return ordering_.IsFirstAskAboutStream(stream);
  }
  bool DelaysEvent(const void* event) override {
    const std::lock_guard guard(mutex_);
    return ordering_.IsFirstAskAboutEvent(event);
  }

  void RefusedElsewhere(Family family, const char* call, std::string_view message) override {
    const std::string cause(message.substr(0, message.find('\n')));
    const std::string chip = TraitsOf(family).name;
    Finding finding = {
        .kind = Kind::kPortability, .message = fmt::format("on {}, {}: {}", chip, call, cause), .parties = {{call}}};
    const std::lock_guard guard(mutex_);
    findings_.Add(std::move(finding), chip + cause);
  }

  bool Exiting() override {
    const std::lock_guard guard(mutex_);
    if (!is_dying_) ReportLeaks();
    return findings_.Conclude();
  }

 private:
  struct Object {
    const char* kind;
    const void* caller;
    const Stack* stack;
  };

  template <class... Args>
  void Order(void (Ordering::*change)(Args...), Args... args) {
    const std::lock_guard guard(mutex_);
    (ordering_.*change)(args...);
    memory_.ReopenPages();
  }

  bool OnFault(uintptr_t address, bool writes, uintptr_t instruction) {
    if (getpid() != process_ || !runtime::IsObserved()) {
      // A forked child is not checked, but it inherits the closed pages.
      const bool is_pinned = runtime::FindRegion(address).kind == Region::Kind::kPinned;
      if (is_pinned) Protect({address, address + 1}, Allow::kEverything);
      return is_pinned;
    }
    std::unique_lock lock(mutex_);
    const MemoryChecks::Verdict verdict = memory_.HostTouched(address, writes, instruction);
    if (verdict != MemoryChecks::Verdict::kFatal) return verdict == MemoryChecks::Verdict::kGoOn;
    is_dying_ = true;
    lock.unlock();
    runtime::ExitThroughObservers();
  }

  void ReportLeaks() {
    struct Leak {
      uint64_t count = 0;
      uint64_t bytes = 0;
    };
    // By what a reader would see, since a library without symbols reaches its allocator along many nameless paths.
    std::map<std::pair<std::string, std::string>, std::pair<const Stack*, Leak>> leaks;
    std::unordered_map<const Stack*, std::string> places;
    const auto add = [&](const char* kind, const Stack* stack, uint64_t bytes) {
      const auto [place, is_new] = places.try_emplace(stack);
      for (const Frame& frame : is_new ? Resolve(*stack) : std::vector<Frame>())
        place->second += fmt::format("{} {} {};", frame.module, frame.function, frame.line);
      auto& [known, leak] = leaks[{kind, place->second}];
      known = stack;
      leak = {leak.count + 1, leak.bytes + bytes};
    };
    for (const auto& [handle, object] : objects_)
      add(object.kind, object.stack != nullptr ? object.stack : StackOf(object.caller), 0);
    for (const auto& [end, allocation] : memory_.allocations()) {
      add(allocation.region.kind == Region::Kind::kPinned ? "pinned allocation" : "device allocation", allocation.stack,
          allocation.region.requested);
    }
    for (const auto& [key, entry] : leaks) {
      const auto& [stack, leak] = entry;
      const std::string size = leak.bytes == 0 ? "" : fmt::format(" ({} bytes)", leak.bytes);
      findings_.Add(
          {.kind = Kind::kLeak,
           .message = fmt::format("{} {}{}{} never released", leak.count, key.first, leak.count == 1 ? "" : "s", size),
           .advice = "Destroy or free each one before the program ends.",
           .parties = {{"the program", "", "makes them", stack}}},
          key.first);
    }
  }

  static inline Checker* instance_ = nullptr;

  const pid_t process_ = getpid();
  std::mutex mutex_;
  Findings findings_;
  Ordering ordering_;
  MemoryChecks memory_{ordering_, findings_};
  std::unordered_map<const void*, Object> objects_;
  bool is_dying_ = false;
};

const runtime::ObserverFactory kFactory([]() -> runtime::Observer* {
  return GetSettings().check != CheckMode::kOff ? new Checker : nullptr;
});

}  // namespace
}  // namespace foothill::check
