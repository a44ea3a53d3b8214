#pragma once

#include <cstdint>

namespace foothill {

// The instruction sets that the CPU kernels are built for, from worst to best.
enum class Isa : uint8_t { kPortable, kNeon, kAvx2, kAvx512 };
inline constexpr Isa kAllIsas[] = {Isa::kPortable, Isa::kNeon, Isa::kAvx2, Isa::kAvx512};

const char* NameOf(Isa isa);
bool MachineRuns(Isa isa);

}  // namespace foothill
