#pragma once

#include <string_view>

namespace foothill::runtime {

// Adds "call: first line (code).", with any further lines indented, to the text that aclGetRecentErrMsg hands over,
// and logs it. Returns `code`.
int Report(std::string_view call, int code, std::string_view message) noexcept;

// Reports the exception being handled and returns its code: an Error's own, else `internal_code`.
int ReportCurrentException(std::string_view call, int internal_code) noexcept;

enum class LogLevel { kDebug, kInfo, kWarning, kError, kOff };

bool Logs(LogLevel level) noexcept;
void Log(LogLevel level, std::string_view text) noexcept;

}  // namespace foothill::runtime
