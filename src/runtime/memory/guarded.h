#pragma once

#include <memory>

#include "runtime/memory/regions.h"

// Under the checker, the program gets addresses that can be made to fault, and the runtime works through an alias.
namespace foothill::runtime {

bool GuardsMemory();

// Like CutBlock, with region.alias filled in too. The program can never touch a device block, and its addresses are not
// used again. A pinned block has pages of its own, which the checker protects as it sees fit.
std::shared_ptr<Block> CutGuardedBlock(size_t size, Region::Kind kind);

}  // namespace foothill::runtime
