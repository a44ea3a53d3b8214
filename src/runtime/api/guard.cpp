#include "runtime/api/guard.h"

#include <cxxabi.h>

#include <algorithm>

#include "runtime/recent_errors.h"

namespace foothill::runtime {

aclError ReportFailure(const char* call, std::initializer_list<int> probed) {
  try {
    throw;
  } catch (const Error& error) {
    const bool quiet = std::ranges::count(probed, error.code()) > 0;
    return ReportAt(quiet ? LogLevel::kInfo : LogLevel::kError, call, error.code(), error.what());
  } catch (const std::bad_alloc&) {
    return ReportCurrentException(call, ACL_ERROR_BAD_ALLOC);
  } catch (const abi::__forced_unwind&) {
    throw;  // the thread is being cancelled, which must not be stopped
  } catch (...) {
    return ReportCurrentException(call, ACL_ERROR_RT_INTERNAL_ERROR);
  }
}

}  // namespace foothill::runtime
