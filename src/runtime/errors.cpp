#include "runtime/errors.h"

#include <fmt/core.h>

#include <new>
#include <string>

#include "base/error.h"
#include "runtime/recent_errors.h"

namespace foothill::runtime {
namespace {

std::string Compose(std::string_view call, int code, std::string_view message) {
  size_t line_end = message.find('\n');
  std::string text = fmt::format("{}: {} ({}).", call, message.substr(0, line_end), code);
  while (line_end != std::string_view::npos) {
    message.remove_prefix(line_end + 1);
    line_end = message.find('\n');
    text.append("\n  ").append(message.substr(0, line_end));
  }
  return text;
}

}  // namespace

int ReportAt(LogLevel level, std::string_view call, int code, std::string_view message) noexcept {
  try {
    const std::string text = Compose(call, code, message);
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
