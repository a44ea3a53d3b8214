#pragma once

#include <string>
#include <string_view>

#include "acl/error_codes/ge_error_codes.h"
#include "base/error.h"
#include "ge/ge_api_types.h"

namespace foothill::graph {

template <class... Args>
[[noreturn]] void Refuse(fmt::format_string<Args...> format, Args&&... args) {
  Fail(ACL_ERROR_GE_PARAM_INVALID, format, std::forward<Args>(args)...);
}

// A user's text as a string literal that JSON and protobuf both read. Bytes that are not UTF-8 become U+FFFD.
std::string Quoted(std::string_view text);

// Throws `error` again, with the place where it arose in front.
[[noreturn]] void Blame(std::string_view place, const Error& error);

// Reports the exception being handled.
ge::Status ReportFailure(const char* call) noexcept;

// Runs the body of an exported function, and turns what it throws into a status and a message.
template <class Body>
ge::Status Guard(const char* call, const Body& body) noexcept {
  try {
    body();
    return ge::SUCCESS;
  } catch (...) {
    return ReportFailure(call);
  }
}

// Guard, for a step whose caller may not look at a status. The first failure is also kept in `flaw`.
template <class Body>
ge::Status GuardAndRemember(const char* call, std::string& flaw, const Body& body) noexcept {
  return Guard(call, [&] {
    try {
      body();
    } catch (const std::exception& error) {
      if (flaw.empty()) flaw = error.what();
      throw;
    }
  });
}

}  // namespace foothill::graph
