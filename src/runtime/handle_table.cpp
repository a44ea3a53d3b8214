#include "runtime/handle_table.h"

namespace foothill::runtime {

void FailHandle(HandleKind kind, const void* handle) {
  constexpr const char* kNouns[] = {"context", "stream", "event", "graph", "physical memory"};
  const char* noun = kNouns[static_cast<int>(kind) - static_cast<int>(HandleKind::kContext)];
  if (handle == nullptr) Fail(ACL_ERROR_INVALID_PARAM, "the {} handle is null", noun);
  if (reinterpret_cast<uintptr_t>(handle) >> kHandleKindShift == static_cast<uintptr_t>(kind)) {
    Fail(ACL_ERROR_RT_INVALID_HANDLE, "{} {} has been destroyed", noun, handle);
  }
  Fail(ACL_ERROR_RT_INVALID_HANDLE, "{} is no {} handle", handle, noun);
}

}  // namespace foothill::runtime
