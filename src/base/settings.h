#pragma once

#include "base/chip.h"
#include "base/isa.h"

namespace foothill {

inline constexpr int kMaxDevices = 16;

enum class CheckMode { kOff, kOn, kStrict };

// What the environment asks for.
struct Settings {
  const Chip* chip;        // FOOTHILL_SOC
  int devices;             // FOOTHILL_DEVICES
  int threads;             // FOOTHILL_THREADS
  Isa isa;                 // FOOTHILL_ISA
  bool fusion;             // FOOTHILL_FUSION
  uint64_t device_memory;  // FOOTHILL_DEVICE_MEMORY, in bytes; the chip's if unset
  int visible_devices;     // how many of the devices ASCEND_RT_VISIBLE_DEVICES leaves
  CheckMode check;         // FOOTHILL_CHECK
  // File names, or empty.
  const char* check_report;        // FOOTHILL_CHECK_REPORT
  const char* check_suppressions;  // FOOTHILL_CHECK_SUPPRESS
  const char* trace;               // FOOTHILL_TRACE
};

// Throws an Error that lists the good values if a variable has a bad one.
Settings ReadSettings();

// Read apart from the rest, and never refused, because a refusal has to be logged.
struct LogSettings {
  int level;       // ASCEND_GLOBAL_LOG_LEVEL: from 0 for debug to 4 for nothing
  bool to_stdout;  // ASCEND_LOG_PRINT_TO_STDOUT, or the older ASCEND_SLOG_PRINT_TO_STDOUT
};

LogSettings ReadLogSettings();

// The settings as they were when first needed.
inline const Settings& GetSettings() {
  static const Settings settings = ReadSettings();
  return settings;
}

}  // namespace foothill
