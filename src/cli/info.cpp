#include "cli/info.h"

#include <fmt/core.h>

#include <string>

#include "base/settings.h"
#include "cli/environment.h"

namespace foothill::cli {
namespace {

std::string InLargestUnit(uint64_t bytes) {
  auto count = static_cast<double>(bytes);
  for (const char* unit : {"B", "KiB", "MiB"}) {
    if (count < 1024) return fmt::format("{:.4g} {}", count, unit);
    count /= 1024;
  }
  return fmt::format("{:.4g} GiB", count);
}

void PrintLine(const char* label, const std::string& value, const char* variables) {
  fmt::print("{:<17}{:<48} {}\n", label, value, variables);
}

}  // namespace

void PrintInfo() {
  const Settings& settings = GetSettings();
  const Chip& chip = *settings.chip;
  fmt::print("Foothill {} in {}\n\n", FOOTHILL_VERSION, ToolkitRoot().native());
  PrintLine("Chip", fmt::format("{}, {} cube and {} vector cores", chip.name, chip.cube_cores, chip.vector_cores),
            "FOOTHILL_SOC");
  PrintLine("Devices", fmt::format("{} visible of {}", settings.visible_devices, settings.devices),
            "FOOTHILL_DEVICES, ASCEND_RT_VISIBLE_DEVICES");
  PrintLine("Device memory", InLargestUnit(settings.device_memory), "FOOTHILL_DEVICE_MEMORY");
  PrintLine("Threads", std::to_string(settings.threads), "FOOTHILL_THREADS");
  PrintLine("Instruction set", NameOf(settings.isa), "FOOTHILL_ISA");
  PrintLine("Fusion", settings.fusion ? "on" : "off", "FOOTHILL_FUSION");
  PrintLine("Checker",
            settings.check == CheckMode::kOff  ? "off"
            : settings.check == CheckMode::kOn ? "on"
                                               : "strict",
            "FOOTHILL_CHECK");
}

}  // namespace foothill::cli
