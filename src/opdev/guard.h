#pragma once

#include "aclnn/acl_meta.h"
#include "aclnn/opdev/op_errno.h"
#include "base/error.h"
#include "runtime/errors.h"

namespace foothill::opdev {

// Runs the body of an exported function. An exception becomes a message and a status.
template <class Body>
aclnnStatus Guard(const char* call, const Body& body) noexcept {
  try {
    body();
    return ACLNN_SUCCESS;
  } catch (...) {
    return runtime::ReportCurrentException(call, ACLNN_ERR_INNER);
  }
}

// For functions that return a pointer, and null on failure.
template <class Body>
auto GuardPointer(const char* call, const Body& body) noexcept {
  decltype(body()) result = nullptr;
  Guard(call, [&] { result = body(); });
  return result;
}

template <class T>
T& NotNull(T* pointer, const char* name, int code = ACLNN_ERR_PARAM_NULLPTR) {
  if (pointer == nullptr) Fail(code, "{} is null", name);
  return *pointer;
}

}  // namespace foothill::opdev
