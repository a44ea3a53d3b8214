#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <utility>

#include "runtime/api/guard.h"
#include "runtime/recent_errors.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

aclError RequireThreadLevel(const char* call, const aclrtLastErrLevel& level) {
  return Guard(call, [&] { IN_RANGE(level, ACL_RT_THREAD_LEVEL, ACL_RT_THREAD_LEVEL); });
}

}  // namespace

const char* aclGetRecentErrMsg() {
  const char* text = "";
  Guard(__func__, [&] { text = TakeRecentErrors(); });
  return text;
}

aclError aclrtPeekAtLastError(aclrtLastErrLevel level) {
  const aclError status = RequireThreadLevel(__func__, level);
  return status != ACL_SUCCESS ? status : LastError();
}

aclError aclrtGetLastError(aclrtLastErrLevel level) {
  const aclError status = RequireThreadLevel(__func__, level);
  return status != ACL_SUCCESS ? status : std::exchange(LastError(), ACL_SUCCESS);
}

void aclAppLog(aclLogLevel logLevel, const char* func, const char* file, uint32_t line, const char* fmt, ...) {
  const auto level = static_cast<LogLevel>(std::clamp<int>(NumberOf(logLevel), ACL_DEBUG, ACL_ERROR));
  if (!Logs(level) || fmt == nullptr) return;
  char text[1024];
  va_list arguments;
  va_start(arguments, fmt);
  std::vsnprintf(text, sizeof(text), fmt, arguments);
  va_end(arguments);
  Guard(__func__, [&] {
    Log(level, fmt::format("{}:{} {}: {}", file != nullptr ? file : "", line, func != nullptr ? func : "", text));
  });
}
