#pragma once

#include <cstdint>

#include "foothill/export.h"
#include "graph/ascend_string.h"
#include "platform/soc_spec.h"

namespace op {

// Operators compare these with < and >, so the order is part of the interface.
enum class SocVersion {
  ASCEND910,
  ASCEND910B,
  ASCEND910_93,
  ASCEND910_95,
  ASCEND950 = ASCEND910_95,
  ASCEND910E,
  ASCEND310,
  ASCEND310P,
  ASCEND310B,
  ASCEND310C,
  ASCEND610LITE,
  KIRINX90,
  KIRIN9030,
  ASCEND350,
  RESERVED_VERSION = 99999,
};

class PlatformInfo {
 public:
  PlatformInfo(SocVersion version, NpuArch arch, uint32_t cube_cores, uint32_t vector_cores)
      : version_(version), arch_(arch), cube_cores_(cube_cores), vector_cores_(vector_cores) {}

  SocVersion GetSocVersion() const { return version_; }
  NpuArch GetCurNpuArch() const { return arch_; }
  uint32_t GetCubeCoreNum() const { return cube_cores_; }
  uint32_t GetVectorCoreNum() const { return vector_cores_; }

 private:
  SocVersion version_;
  NpuArch arch_;
  uint32_t cube_cores_;
  uint32_t vector_cores_;
};

// The chip that FOOTHILL_SOC names; RESERVED_VERSION if the settings are bad.
FOOTHILL_API const PlatformInfo& GetCurrentPlatformInfo();

FOOTHILL_API ge::AscendString ToString(SocVersion version);

}  // namespace op
