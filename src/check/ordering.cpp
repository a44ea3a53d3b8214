#include "check/ordering.h"

#include <algorithm>
#include <utility>

namespace foothill::check {

void Ordering::InTurn(const runtime::Place& place, std::function<void()> action) {
  if (place.stream == runtime::kOnHost) return action();
  streams_[place.stream].context = place.context;
  InTurn(place.stream, std::move(action));
}

void Ordering::InTurn(int stream, std::function<void()> action) {
  const auto found = streams_.find(stream);
  if (found == streams_.end() || found->second.awaited == nullptr) return action();
  found->second.deferred.push_back(std::move(action));
}

std::vector<const Touch*> Ordering::ConflictsWith(const Touch& touch) const {
  static const auto& no_waits = *new Clock;
  const auto own = streams_.find(touch.stream);
  const Clock& clock = own != streams_.end() ? own->second.clock : no_waits;
  std::vector<const Touch*> conflicts;
  for (const auto& [id, stream] : streams_) {
    if (id == touch.stream) continue;
    const uint64_t awaited = clock.contains(id) ? clock.at(id) : 0;
    for (auto other = stream.touches.rbegin(); other != stream.touches.rend() && other->epoch > awaited; ++other) {
      if ((touch.writes || other->writes) && touch.footprint.Touches(other->footprint)) conflicts.push_back(&*other);
    }
  }
  return conflicts;
}

void Ordering::Add(Touch touch) {
  Stream& stream = streams_[touch.stream];
  touch.epoch = ++epoch_;
  const auto [entry, is_new] = stream.by_bytes.try_emplace({touch.footprint, touch.writes});
  if (!is_new) stream.touches.erase(entry->second);
  entry->second = stream.touches.insert(stream.touches.end(), std::move(touch));
}

std::list<Touch>::iterator Ordering::Drop(Stream& stream, std::list<Touch>::iterator touch) {
  if (touch->is_pinned) on_pinned_done(*touch);
  stream.by_bytes.erase({touch->footprint, touch->writes});
  return stream.touches.erase(touch);
}

void Ordering::Forget(ByteRange range) {
  for (auto& [id, stream] : streams_) {
    for (auto touch = stream.touches.begin(); touch != stream.touches.end();) {
      touch = touch->footprint.Touches(range) ? Drop(stream, touch) : std::next(touch);
    }
  }
}

Ordering::Clock Ordering::ClockOf(int stream) {
  const auto found = streams_.find(stream);
  if (found == streams_.end()) return {};
  std::erase_if(found->second.clock, [&](const auto& entry) { return !HasOutstanding({entry}); });
  Clock clock = found->second.clock;
  clock[stream] = epoch_;
  return clock;
}

bool Ordering::HasOutstanding(const Clock& clock) const {
  return std::ranges::any_of(clock, [&](const auto& entry) {
    const auto found = streams_.find(entry.first);
    return found != streams_.end() && !found->second.touches.empty() &&
           found->second.touches.front().epoch <= entry.second;
  });
}

void Ordering::Record(int stream, const void* event) {
  std::shared_ptr<Mark>& latest = marks_[event];
  if (latest == nullptr || latest->is_claimed) latest = std::make_shared<Mark>();
  latest->is_claimed = true;
  InTurn(stream, [this, stream, mark = latest] { mark->clock = ClockOf(stream); });
  ResumeWaiters();
}

void Ordering::Wait(int stream, const void* event) {
  std::shared_ptr<Mark>& latest = marks_[event];
  if (latest == nullptr) latest = std::make_shared<Mark>();
  InTurn(stream, [this, stream, mark = latest] { streams_[stream].awaited = mark; });
  ResumeWaiters();
}

void Ordering::ResetEvent(const void* event) {
  // A stream that already waits for the next record goes on waiting.
  if (const auto found = marks_.find(event); found != marks_.end() && found->second->is_claimed) marks_.erase(found);
}

void Ordering::ForgetEvent(const void* event) {
  const auto node = marks_.extract(event);
  if (node.empty() || node.mapped()->is_claimed) return;
  node.mapped()->clock.emplace();
  ResumeWaiters();
}

void Ordering::ResumeWaiters() {
  for (bool moved = true; std::exchange(moved, false);) {
    for (auto& [id, stream] : streams_) {
      if (stream.awaited == nullptr || !stream.awaited->clock) continue;
      for (const auto& [other, epoch] : *stream.awaited->clock)
        stream.clock[other] = std::max(stream.clock[other], epoch);
      stream.awaited = nullptr;
      for (; stream.awaited == nullptr && !stream.deferred.empty(); stream.deferred.pop_front())
        stream.deferred.front()();
      moved = true;
    }
  }
}

void Ordering::Done(const Clock& clock) {
  for (const auto& [id, epoch] : clock) {
    const auto found = streams_.find(id);
    if (found == streams_.end()) continue;
    Stream& stream = found->second;
    while (!stream.touches.empty() && stream.touches.front().epoch <= epoch) Drop(stream, stream.touches.begin());
  }
  std::erase_if(streams_, [&](const auto& entry) {
    return entry.second.touches.empty() && entry.second.awaited == nullptr && !HasOutstanding(entry.second.clock);
  });
}

void Ordering::StreamDone(int stream) { Done(ClockOf(stream)); }

void Ordering::EventDone(const void* event) {
  const auto found = marks_.find(event);
  if (found == marks_.end()) return;
  if (const std::optional<Clock>& clock = found->second->clock) Done(*clock);
}

void Ordering::ContextDone(const void* context) {
  std::vector<int> members;
  for (const auto& [id, stream] : streams_) {
    // A stream that has only waited has not said whose it is.
    if (context == nullptr || stream.context == context || stream.context == nullptr) members.push_back(id);
  }
  for (const int id : members) StreamDone(id);
}

bool Ordering::IsFirstAskAboutStream(int stream) {
  const auto found = streams_.find(stream);
  if (found == streams_.end()) return false;
  const std::list<Touch>& touches = found->second.touches;
  uint64_t newest = touches.empty() ? 0 : touches.back().epoch;
  for (const auto& [other, epoch] : found->second.clock) newest = std::max(newest, epoch);
  return std::exchange(found->second.asked_epoch, newest) < newest;
}

bool Ordering::IsFirstAskAboutEvent(const void* event) {
  const auto found = marks_.find(event);
  if (found == marks_.end()) return false;
  const std::optional<Clock>& clock = found->second->clock;
  return clock && !std::exchange(found->second->was_asked, true) && HasOutstanding(*clock);
}

void Ordering::ForEachOutstanding(FunctionRef<void(const Touch&)> visit) const {
  for (const auto& [id, stream] : streams_) std::ranges::for_each(stream.touches, visit);
}

}  // namespace foothill::check
