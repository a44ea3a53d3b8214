#include "check/written_bytes.h"

#include <algorithm>

namespace foothill::check {

void WrittenBytes::Add(const Footprint& footprint) {
  if (!FirstUnwritten(footprint.Span())) return;
  // Beyond this, the gaps count as written too, which bounds the memory that one write can cost.
  constexpr uint64_t kMostRuns = 65536;
  if (footprint.RunCount() > kMostRuns) return Add(footprint.Span());
  footprint.AnyRun([&](ByteRange run) {
    Add(run);
    return false;
  });
}

void WrittenBytes::Add(ByteRange range) {
  auto each = begin_by_end_.lower_bound(range.begin);
  for (; each != begin_by_end_.end() && each->second <= range.end; each = begin_by_end_.erase(each)) {
    range = {std::min(range.begin, each->second), std::max(range.end, each->first)};
  }
  begin_by_end_.emplace_hint(each, range.end, range.begin);
}

void WrittenBytes::Remove(ByteRange range) {
  for (auto each = begin_by_end_.upper_bound(range.begin); each != begin_by_end_.end() && each->second < range.end;) {
    if (each->second < range.begin) begin_by_end_.emplace(range.begin, each->second);
    each->second = range.end;
    each = each->first > range.end ? std::next(each) : begin_by_end_.erase(each);
  }
}

std::optional<uintptr_t> WrittenBytes::FirstUnwritten(ByteRange range) const {
  const auto around = begin_by_end_.upper_bound(range.begin);
  if (around == begin_by_end_.end() || around->second > range.begin) return range.begin;
  return around->first < range.end ? std::optional(around->first) : std::nullopt;
}

std::optional<uintptr_t> WrittenBytes::FirstUnwritten(const Footprint& footprint) const {
  std::optional<uintptr_t> first = FirstUnwritten(footprint.Span());
  if (first) footprint.AnyRun([&](ByteRange run) { return (first = FirstUnwritten(run)).has_value(); });
  return first;
}

bool WrittenBytes::AnyWritten(const Footprint& footprint) const {
  const ByteRange span = footprint.Span();
  for (auto each = begin_by_end_.upper_bound(span.begin); each != begin_by_end_.end() && each->second < span.end;
       ++each) {
    if (footprint.Touches(ByteRange{each->second, each->first})) return true;
  }
  return false;
}

}  // namespace foothill::check
