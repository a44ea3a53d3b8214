#pragma once

#include <cstdint>

#include "kernels/kernel.h"

namespace foothill::kernels {

// Which elements of a row turn together.
enum class Pairing : uint8_t { kHalves, kNeighbours, kQuarters, kNeighboursIntoHalves };

// Turns each pair (a, b) of the last axis into (a cos - b sin, b cos + a sin), where every element has a cosine and a
// sine of its own. Params: a Pairing. Inputs: x, cos and sin, all of the output's shape.
extern const Kernel kRotary;

}  // namespace foothill::kernels
