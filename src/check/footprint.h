#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "base/function_ref.h"
#include "runtime/observer.h"

namespace foothill::check {

using runtime::ByteRange;

// The bytes that a view really touches: equal runs, repeated along a few axes.
class Footprint {
 public:
  explicit Footprint(ByteRange range) : begin_(range.begin), run_(range.end - range.begin) {}
  explicit Footprint(const runtime::Access& access);

  ByteRange Span() const { return {begin_, begin_ + ReachFrom(0)}; }
  uint64_t RunCount() const;
  // Stops, and gives true, at the first run for which `test` does.
  bool AnyRun(FunctionRef<bool(ByteRange)> test) const { return AnyRunFrom(0, begin_, test); }
  bool Touches(ByteRange range) const { return TouchesFrom(0, begin_, range); }
  bool Touches(const Footprint& other) const;

  friend auto operator<=>(const Footprint&, const Footprint&) = default;

 private:
  struct Axis {
    uint64_t stride;
    uint64_t count;
    friend auto operator<=>(const Axis&, const Axis&) = default;
  };

  uint64_t ReachFrom(int axis) const;
  bool AnyRunFrom(int axis, uintptr_t begin, FunctionRef<bool(ByteRange)> test) const;
  bool TouchesFrom(int axis, uintptr_t begin, ByteRange range) const;

  uintptr_t begin_;
  uint64_t run_;
  int rank_ = 0;
  std::array<Axis, 8> axes_ = {};  // the longest stride first
};

}  // namespace foothill::check
