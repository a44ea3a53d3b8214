#include "runtime/fault.h"

#include <cxxabi.h>

#include <algorithm>
#include <new>

#include "acl/acl_base.h"
#include "base/error.h"

namespace foothill::runtime {

Fault Fault::FromCurrentException(const char* task) {
  Fault fault{.code = ACL_ERROR_RT_INTERNAL_ERROR, .task = task};
  try {
    throw;
  } catch (const Error& error) {
    fault.code = error.code();
    fault.cause = error.what();
  } catch (const std::bad_alloc&) {
    fault.code = ACL_ERROR_RT_MEMORY_ALLOCATION;
    fault.cause = "The host is out of memory";
  } catch (const std::exception& error) {
    fault.cause = error.what();
  } catch (const abi::__forced_unwind&) {
    throw;  // pthread_exit, with which Python ends a thread that calls it too late
  } catch (...) {
    fault.cause = "It threw an exception of unknown type";
  }
  fault.cause.insert(std::min(fault.cause.find('\n'), fault.cause.size()), ".");
  return fault;
}

std::string Fault::Describe() const {
  std::string text = fmt::format("launch {} on stream {}, {}, failed\n{}", launch, stream, task, cause);
  if (later_faults > 0) text += fmt::format("\n{} more failed after it.", later_faults);
  return text;
}

}  // namespace foothill::runtime
