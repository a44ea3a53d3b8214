// Stands in for the driver's npu-smi, which build scripts run to learn the chip.

#include <fmt/core.h>

#include <exception>
#include <string>
#include <string_view>

#include "base/settings.h"
#include "cli/names.h"

namespace foothill::cli {
namespace {

void PrintRule(char fill) {
  fmt::print("+{}+{}+{}+\n", std::string(22, fill), std::string(14, fill), std::string(14, fill));
}

template <class Number, class Cores, class Memory>
void PrintRow(Number number, std::string_view name, Cores cores, Memory memory) {
  fmt::print("| {:<5} {:<14} | {:<12} | {:<12} |\n", number, name, cores, memory);
}

// ggml's build takes the chip from the third field of the seventh line, so the heading must keep its six lines.
// Like the driver's, the list ignores ASCEND_RT_VISIBLE_DEVICES.
void PrintDevices(const Settings& settings) {
  const Chip& chip = *settings.chip;
  fmt::print("+{:-<52}+\n| {:<50} |\n", "", "npu-smi of Foothill " FOOTHILL_VERSION ": simulated devices");
  PrintRule('-');
  PrintRow("NPU", "Name", "Cube cores", "Health");
  PrintRow("Chip", "", "Vector cores", "Memory (MB)");
  PrintRule('=');
  for (int device = 0; device < settings.devices; ++device) {
    PrintRow(device, WithoutBrand(chip.name), chip.cube_cores, "OK");
    PrintRow(0, "", chip.vector_cores, settings.device_memory >> 20);
    PrintRule('=');
  }
}

}  // namespace
}  // namespace foothill::cli

int main(int argc, char** argv) {
  if (argc != 2 || std::string_view(argv[1]) != "info") {
    fmt::print(stderr, "npu-smi: Foothill provides `npu-smi info`, without options, and no other command\n");
    return 2;
  }
  try {
    foothill::cli::PrintDevices(foothill::GetSettings());
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "npu-smi: {}\n", error.what());
    return 2;
  }
}
