#include <algorithm>

#include "base/settings.h"
#include "runtime/api/guard.h"
#include "runtime/context.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

constinit SystemOptions process_options = {};

// Kept to be read back, and never enforced: a CPU may need any multiple of the card's time.
constinit std::atomic<uint64_t> execute_timeout_microseconds = 0;

std::atomic<int64_t>& Option(SystemOptions& options, const aclSysParamOpt& opt) {
  return options[IN_RANGE(opt, ACL_OPT_DETERMINISTIC, ACL_OPT_ENABLE_KERNEL_EARLY_START)];
}

void Store(std::atomic<int64_t>& option, int64_t value) {
  if (value < 0) Fail(ACL_ERROR_RT_PARAM_INVALID, "value is {}, but must not be negative", value);
  option.store(value, std::memory_order_relaxed);
}

}  // namespace

aclError aclrtSetDeviceSatMode(aclrtFloatOverflowMode mode) {
  return Guard(__func__, [&] {
    IN_RANGE(mode, ACL_RT_OVERFLOW_MODE_SATURATION, ACL_RT_OVERFLOW_MODE_INFNAN);
    const bool saturates = mode == ACL_RT_OVERFLOW_MODE_SATURATION;
    const Overflow overflow = saturates ? Overflow::kSaturate : Overflow::kInfNan;
    const int device = CurrentContext().device;
    const Chip& chip = *GetSettings().chip;
    if (overflow != TraitsOf(chip.family).default_overflow && !TraitsOf(chip.family).switches_overflow) {
      Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "{} has no {} mode\nAscend910B and Ascend910_93 have both modes.",
           chip.name, saturates ? "saturation" : "INF/NaN");
    }
    SetDeviceOverflow(device, overflow);
  });
}

aclError aclrtGetDeviceSatMode(aclrtFloatOverflowMode* mode) {
  return Guard(__func__, [&] {
    NOT_NULL(mode);
    const bool saturates = DeviceOverflow(CurrentContext().device) == Overflow::kSaturate;
    *mode = saturates ? ACL_RT_OVERFLOW_MODE_SATURATION : ACL_RT_OVERFLOW_MODE_INFNAN;
  });
}

aclError aclrtSetSysParamOpt(aclSysParamOpt opt, int64_t value) {
  return Guard(__func__, [&] { Store(Option(process_options, opt), value); });
}

aclError aclrtGetSysParamOpt(aclSysParamOpt opt, int64_t* value) {
  return Guard(__func__, [&] { *NOT_NULL(value) = Option(process_options, opt); });
}

aclError aclrtCtxSetSysParamOpt(aclSysParamOpt opt, int64_t value) {
  return Guard(__func__, [&] { Store(Option(CurrentContext().options, opt), value); });
}

aclError aclrtCtxGetSysParamOpt(aclSysParamOpt opt, int64_t* value) {
  const auto body = [&] {
    NOT_NULL(value);
    const int64_t stored = Option(CurrentContext().options, opt);
    if (stored == kOptionUnset)
      Fail(ACL_ERROR_RT_SYSPARAMOPT_NOT_SET, "option {} is not set in this context", NumberOf(opt));
    *value = stored;
  };
  return Guard(__func__, body, {ACL_ERROR_RT_SYSPARAMOPT_NOT_SET});
}

aclError aclrtSetOpExecuteTimeOut(uint32_t timeout) {
  execute_timeout_microseconds = uint64_t{timeout} * 1'000'000;
  return ACL_SUCCESS;
}

aclError aclrtSetOpExecuteTimeOutV2(uint64_t timeout, uint64_t* actualTimeout) {
  return Guard(__func__, [&] { execute_timeout_microseconds = *NOT_NULL(actualTimeout) = timeout; });
}

aclError aclrtGetOpExecuteTimeout(uint32_t* const timeoutMs) {
  return Guard(__func__,
               [&] { *NOT_NULL(timeoutMs) = std::min<uint64_t>(execute_timeout_microseconds / 1000, UINT32_MAX); });
}
