#pragma once

#include "base/chip.h"
#include "base/isa.h"

namespace foothill {

// What the environment asks for.
struct Settings {
  const Chip* chip;  // FOOTHILL_SOC
  int devices;       // FOOTHILL_DEVICES
  int threads;       // FOOTHILL_THREADS
  Isa isa;           // FOOTHILL_ISA
  bool fusion;       // FOOTHILL_FUSION
};

// Throws an Error that lists the good values if a variable has a bad one.
Settings ReadSettings();

// The settings as they were when first needed.
inline const Settings& GetSettings() {
  static const Settings settings = ReadSettings();
  return settings;
}

}  // namespace foothill
