#include <optional>
#include <string>

#include "base/settings.h"
#include "runtime/api/guard.h"
#include "runtime/config.h"
#include "runtime/context.h"
#include "runtime/recent_errors.h"
#include "runtime/scheduler.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

struct Initialisation {
  uint64_t references = 0;
  bool finalised = false;
  std::optional<std::string> first_config;
};

Initialisation& State() {
  static auto* const state = new Initialisation;
  return *state;
}

void Apply(const Config& config) {
  SetImplicitDevice(config.default_device);
  ShareRecentErrors(config.shares_error_text);
  SetDump(config.dump);
}

void Initialise(const char* path) {
  GetSettings();  // a bad variable is best reported by the program's first call
  const Lock lock = LockScheduler();
  Initialisation& state = State();
  if (state.references > 0) {
    ++state.references;
    Fail(ACL_ERROR_REPEAT_INITIALIZE, "ACL is already initialised\nIt keeps working, with its first configuration.");
  }
  const std::string text = ReadConfigFile(path);
  const Config config = ParseConfig(text);
  if (state.first_config.value_or(text) != text) {
    Fail(ACL_ERROR_INVALID_PARAM, "the configuration differs from that of this process's first aclInit");
  }
  if (config.default_device >= 0) RequireDevice(config.default_device);
  Apply(config);
  state = {.references = 1, .first_config = text};
}

void Finalise() {
  State().references = 0;
  State().finalised = true;
  Apply({});
}

}  // namespace

aclError aclInit(const char* configPath) {
  return Guard(__func__, [&] { Initialise(configPath); }, {ACL_ERROR_REPEAT_INITIALIZE});
}

aclError aclFinalize() {
  const auto body = [] {
    const Lock lock = LockScheduler();
    if (State().finalised) Fail(ACL_ERROR_REPEAT_FINALIZE, "ACL is already finalised");
    Finalise();
  };
  return Guard(__func__, body, {ACL_ERROR_REPEAT_FINALIZE});
}

aclError aclFinalizeReference(uint64_t* refCount) {
  const auto body = [&] {
    const Lock lock = LockScheduler();
    if (State().references == 0) Fail(ACL_ERROR_REPEAT_FINALIZE, "no aclInit is left to undo");
    if (--State().references == 0) Finalise();
    if (refCount != nullptr) *refCount = State().references;
  };
  return Guard(__func__, body, {ACL_ERROR_REPEAT_FINALIZE});
}

aclError aclmdlInitDump() { return ACL_SUCCESS; }

aclError aclmdlSetDump(const char* dumpCfgPath) {
  return Guard(__func__, [&] { SetDump(ParseConfig(ReadConfigFile(NOT_NULL(dumpCfgPath))).dump); });
}

aclError aclmdlFinalizeDump() {
  return Guard(__func__, [] { SetDump(nullptr); });
}
