#include "aclnn/opdev/platform.h"

#include "base/settings.h"
#include "opdev/guard.h"

namespace op {
namespace {

struct Identity {
  SocVersion version;
  NpuArch arch;
};

// By foothill::Family.
constexpr Identity kIdentities[foothill::kFamilyCount] = {
    {SocVersion::ASCEND910, NpuArch::DAV_1001},    {SocVersion::ASCEND310P, NpuArch::DAV_2002},
    {SocVersion::ASCEND310B, NpuArch::DAV_3002},   {SocVersion::ASCEND910B, NpuArch::DAV_2201},
    {SocVersion::ASCEND910_93, NpuArch::DAV_2201}, {SocVersion::ASCEND950, NpuArch::DAV_3510},
};

constexpr const char* kVersionNames[] = {"Ascend910", "Ascend910B", "Ascend910_93", "Ascend950",  "Ascend910E",
                                         "Ascend310", "Ascend310P", "Ascend310B",   "Ascend310C", "Ascend610Lite",
                                         "KirinX90",  "Kirin9030",  "Ascend350"};

}  // namespace

const PlatformInfo& GetCurrentPlatformInfo() {
  static const PlatformInfo info = [] {
    PlatformInfo found(SocVersion::RESERVED_VERSION, NpuArch::DAV_RESV, 0, 0);
    foothill::opdev::Guard("GetCurrentPlatformInfo", [&] {
      const foothill::Chip& chip = *foothill::GetSettings().chip;
      const Identity& identity = kIdentities[static_cast<int>(chip.family)];
      found = PlatformInfo(identity.version, identity.arch, chip.cube_cores, chip.vector_cores);
    });
    return found;
  }();
  return info;
}

ge::AscendString ToString(SocVersion version) {
  const auto index = static_cast<size_t>(version);
  return index < std::size(kVersionNames) ? kVersionNames[index] : "UnknownSocVersion";
}

}  // namespace op
