#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

namespace foothill {

// A refusal, with the status code that the card returns for it. The message's first line states the cause and has no
// full stop, since the code is appended to it. Further lines are sentences that show the way out.
class Error : public std::runtime_error {
 public:
  Error(int code, const std::string& message) : std::runtime_error(message), code_(code) {}
  int code() const { return code_; }

 private:
  int code_;
};

[[noreturn]] void ThrowFormatted(int code, fmt::string_view format, fmt::format_args args);

template <class... Args>
[[noreturn, gnu::cold]] void Fail(int code, fmt::format_string<Args...> format, Args&&... args) {
  ThrowFormatted(code, format, fmt::make_format_args(args...));
}

}  // namespace foothill
