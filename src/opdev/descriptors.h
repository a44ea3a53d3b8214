#pragma once

#include <atomic>

#include "aclnn/opdev/common_types.h"
#include "opdev/guard.h"

namespace foothill::opdev {

// Atomic, because a descriptor that was destroyed may be handed to another thread while its old holder looks at it.
inline uint64_t SerialOf(const Descriptor& descriptor) {
  return std::atomic_ref(const_cast<uint64_t&>(descriptor.serial)).load(std::memory_order_relaxed);
}

template <class T>
T& Live(T* descriptor, const char* name, int null_code = ACLNN_ERR_PARAM_NULLPTR) {
  if (SerialOf(NotNull(descriptor, name, null_code)) == Descriptor::kDestroyed) {
    Fail(ACLNN_ERR_PARAM_INVALID, "{} was already destroyed", name);
  }
  return *descriptor;
}

// Throws if the values are missing or too many to be an argument.
void CheckArray(const void* values, uint64_t size);

}  // namespace foothill::opdev
