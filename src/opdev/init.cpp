#include <string>

#include "aclnn/aclnn_base.h"
#include "base/settings.h"
#include "opdev/guard.h"
#include "runtime/config.h"

using namespace foothill;

aclnnStatus aclnnInit(const char* configPath) {
  return opdev::Guard(__func__, [&] {
    GetSettings();
    if (runtime::ReadConfigFile(configPath).find("op_debug_config") != std::string::npos) {
      runtime::Log(runtime::LogLevel::kWarning,
                   "aclnnInit: op_debug_config has no effect, as it concerns Ascend C kernels.");
    }
  });
}

// Operators hold nothing that has to be released.
aclnnStatus aclnnFinalize() { return ACLNN_SUCCESS; }
