#include <cstdio>

#include "base/settings.h"
#include "runtime/errors.h"

namespace foothill::runtime {
namespace {

const LogSettings& Destination() {
  static const LogSettings settings = ReadLogSettings();
  return settings;
}

}  // namespace

bool Logs(LogLevel level) noexcept { return static_cast<int>(level) >= Destination().level; }

void Log(LogLevel level, std::string_view text) noexcept {
  if (level == LogLevel::kOff || !Logs(level)) return;
  constexpr const char* kLabels[] = {"debug", "info", "warning", "error"};
  std::FILE* file = Destination().to_stdout ? stdout : stderr;
  std::fprintf(file, "[foothill %s] %.*s\n", kLabels[static_cast<int>(level)], static_cast<int>(text.size()),
               text.data());
  std::fflush(file);
}

}  // namespace foothill::runtime
