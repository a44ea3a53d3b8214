#pragma once

#include <string>
#include <string_view>

#include "runtime/errors.h"

// The text of failed calls, kept until aclGetRecentErrMsg asks for it.
namespace foothill::runtime {

std::string ComposeReport(std::string_view call, int code, std::string_view message);

// This thread's code for aclrtPeekAtLastError.
int& LastError();

// Report, for a caller that chooses how loudly the failure is logged.
int ReportAt(LogLevel level, std::string_view call, int code, std::string_view message) noexcept;

void AddRecentError(std::string_view text);

// Hands over the messages, newest first, and forgets them. The text lasts until this thread's next such call.
const char* TakeRecentErrors();

// Whether all threads share one list of messages.
void ShareRecentErrors(bool shared);

}  // namespace foothill::runtime
