#pragma once

#include <cstdint>

namespace foothill {

constexpr int64_t CeilDiv(int64_t count, int64_t unit) { return (count + unit - 1) / unit; }
constexpr int64_t RoundUp(int64_t count, int64_t unit) { return CeilDiv(count, unit) * unit; }

}  // namespace foothill
