#include "runtime/errors.h"

#include <fmt/core.h>

#include <new>
#include <string>

#include "base/error.h"
#include "runtime/recent_errors.h"

namespace foothill::runtime {
namespace {

thread_local int last_error = 0;

// The card has two layers of codes, and only the lower one's (107xxx, 207xxx and 507xxx) count as the last error.
bool IsRuntimeCode(int code) { return code / 1000 % 100 == 7; }

}  // namespace

int& LastError() { return last_error; }

std::string ComposeReport(std::string_view call, int code, std::string_view message) {
  size_t line_end = message.find('\n');
  std::string text = fmt::format("{}: {} ({}).", call, message.substr(0, line_end), code);
  while (line_end != std::string_view::npos) {
    message.remove_prefix(line_end + 1);
    line_end = message.find('\n');
    text.append("\n  ").append(message.substr(0, line_end));
  }
  return text;
}

int ReportAt(LogLevel level, std::string_view call, int code, std::string_view message) noexcept {
  if (level == LogLevel::kError && IsRuntimeCode(code)) last_error = code;
  try {
    const std::string text = ComposeReport(call, code, message);
    Log(level, text);
    AddRecentError(text);
  } catch (const std::bad_alloc&) {
    Log(level, message);
  }
  return code;
}

int Report(std::string_view call, int code, std::string_view message) noexcept {
  return ReportAt(LogLevel::kError, call, code, message);
}

int ReportCurrentException(std::string_view call, int internal_code) noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return Report(call, error.code(), error.what());
  } catch (const std::bad_alloc&) {
    return Report(call, internal_code, "the host is out of memory");
  } catch (const std::exception& error) {
    return Report(call, internal_code, error.what());
  } catch (...) {
    return Report(call, internal_code, "an exception of unknown type was thrown");
  }
}

}  // namespace foothill::runtime
