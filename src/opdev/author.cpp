#include "opdev/author.h"

#include <cstdarg>
#include <cstdio>

#include "aclnn/opdev/op_log.h"
#include "opdev/guard.h"

namespace foothill::opdev {
namespace {

thread_local const PhaseOneScope* current_scope = nullptr;

const char* CurrentName() { return current_scope != nullptr ? current_scope->name : "operator"; }

struct Message {
  char text[2048];

  Message(const char* format, va_list values) { std::vsnprintf(text, sizeof(text), format, values); }
};

}  // namespace

PhaseOneScope::PhaseOneScope(const char* name, Arguments inputs, Arguments outputs)
    : name(name), inputs(std::move(inputs)), outputs(std::move(outputs)), outer_(std::exchange(current_scope, this)) {}

PhaseOneScope::~PhaseOneScope() { current_scope = outer_; }

const PhaseOneScope* CurrentScope() { return current_scope; }

void CheckNotNull(std::initializer_list<const void*> arguments) {
  for (const void* argument : arguments) {
    if (argument == nullptr) Fail(ACLNN_ERR_INNER_NULLPTR, "an argument is null\nAn earlier step may have failed.");
  }
}

void ReportStepFailure(const Plan* plan, const char* function) noexcept {
  char call[256] = {};
  fmt::format_to_n(call, sizeof(call) - 1, "{}, in {}", plan != nullptr ? plan->name() : CurrentName(), function);
  runtime::ReportCurrentException(call, ACLNN_ERR_INNER);
}

void LogError(int code, const char* format, ...) {
  va_list values;
  va_start(values, format);
  const Message message(format, values);
  va_end(values);
  runtime::Report(CurrentName(), code, message.text);
}

void LogMessage(int level, const char* format, ...) {
  if (!runtime::Logs(static_cast<runtime::LogLevel>(level))) return;
  va_list values;
  va_start(values, format);
  const Message message(format, values);
  va_end(values);
  Guard(CurrentName(), [&] {
    runtime::Log(static_cast<runtime::LogLevel>(level), fmt::format("{}: {}", CurrentName(), message.text));
  });
}

}  // namespace foothill::opdev
