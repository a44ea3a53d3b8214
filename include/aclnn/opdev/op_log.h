#pragma once

#include "aclnn/opdev/op_errno.h"
#include "foothill/export.h"

namespace foothill::opdev {

// Adds to the text of aclGetRecentErrMsg, under the name of the operator whose phase one is running.
FOOTHILL_API void LogError(int code, const char* format, ...) __attribute__((format(printf, 2, 3)));
// `level` is one of ASCEND_GLOBAL_LOG_LEVEL's values.
FOOTHILL_API void LogMessage(int level, const char* format, ...) __attribute__((format(printf, 2, 3)));

}  // namespace foothill::opdev

#define OP_LOGE(code, ...) ::foothill::opdev::LogError(code, __VA_ARGS__)
#define OP_LOGW(...) ::foothill::opdev::LogMessage(2, __VA_ARGS__)
#define OP_LOGI(...) ::foothill::opdev::LogMessage(1, __VA_ARGS__)
#define OP_LOGD(...) ::foothill::opdev::LogMessage(0, __VA_ARGS__)

#define OP_CHECK(condition, log_statement, return_statement) \
  do {                                                       \
    if (!(condition)) {                                      \
      log_statement;                                         \
      return_statement;                                      \
    }                                                        \
  } while (false)

#define CHECK_COND(condition, code, ...) OP_CHECK(condition, OP_LOGE(code, __VA_ARGS__), return code)
#define CHECK_RET(condition, value) OP_CHECK(condition, OP_LOGI("%s does not hold", #condition), return value)
