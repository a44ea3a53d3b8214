#pragma once

#include <cstdint>
#include <string_view>

// Operators' names, as numbers small enough to travel inside an executor's handle.
namespace foothill::opdev {

inline constexpr int kNameBits = 14;

uint32_t InternName(std::string_view name);
// The text lasts as long as the process. Null for a number that was never handed out.
const char* NameOfId(uint32_t id);

}  // namespace foothill::opdev
