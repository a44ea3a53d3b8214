#pragma once

#include "kernels/kernel.h"
#include "kernels/label.h"

namespace foothill::kernels {

struct CompactParams {
  // Receives the number of true elements. If it is null, they must fill the output exactly.
  int64_t* count;
  Label mask_name;
  // Coordinates are stored as [rank, count] and not as [count, rank].
  bool by_axis = false;
};

// Inputs: a BOOL mask, and optionally values of its shape. Packs into the front of the one output, for each true
// element in row-major order, its value or else its INT64 coordinates.
extern const Kernel kCompact;

// Inputs: BOOL masks. The one BOOL output has all their axes in turn, and is true where each mask's i-th true element
// meets those of the others. A mask with one true element meets them all.
extern const Kernel kPairMasks;

}  // namespace foothill::kernels
