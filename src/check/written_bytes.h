#pragma once

#include <map>
#include <optional>

#include "check/footprint.h"

namespace foothill::check {

// Which bytes of device memory something has written.
class WrittenBytes {
 public:
  void Add(const Footprint& footprint);
  void Remove(ByteRange range);

  std::optional<uintptr_t> FirstUnwritten(const Footprint& footprint) const;
  bool AnyWritten(const Footprint& footprint) const;

 private:
  void Add(ByteRange range);
  std::optional<uintptr_t> FirstUnwritten(ByteRange range) const;

  std::map<uintptr_t, uintptr_t> begin_by_end_;  // no two ranges touch
};

}  // namespace foothill::check
