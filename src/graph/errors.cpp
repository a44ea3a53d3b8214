#include "graph/errors.h"

#include <nlohmann/json.hpp>

#include "runtime/errors.h"

namespace foothill::graph {

std::string Quoted(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void Blame(std::string_view place, const Error& error) { Fail(error.code(), "{}: {}", place, error.what()); }

ge::Status ReportFailure(const char* call) noexcept {
  constexpr auto kFailed = static_cast<int>(ge::FAILED);
  try {
    throw;
  } catch (const Error& error) {
    return runtime::Report(call, kFailed, error.what());
  } catch (...) {
    return runtime::ReportCurrentException(call, kFailed);
  }
}

}  // namespace foothill::graph
