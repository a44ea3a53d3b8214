#pragma once

#include <cstdint>

#include "base/function_ref.h"

namespace foothill::kernels {

using RangeBody = FunctionRef<void(int64_t begin, int64_t end)>;

void ShareWithPool(int64_t count, double nanoseconds, RangeBody body);

// Calls `body` on ranges that together cover [0, count), on the pool's threads and on this one. `nanoseconds` is the
// rough time of the whole job on one core. How the range is cut must not change the result. A nested call runs on its
// own thread, and the first exception is thrown again here.
inline void ParallelFor(int64_t count, double nanoseconds, RangeBody body) {
  constexpr double kShortestShared = 5'000;
  if (count > 1 && nanoseconds >= kShortestShared) {
    ShareWithPool(count, nanoseconds, body);
  } else if (count > 0) {
    body(0, count);
  }
}

int ThreadCount();

}  // namespace foothill::kernels
