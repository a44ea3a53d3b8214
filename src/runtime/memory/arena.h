#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/memory/regions.h"

namespace foothill::runtime {

// A block of at least `size` bytes, aligned to 128, of which only region.begin is filled in.
//
// Blocks are cut by best fit from large ranges of huge pages that are never unmapped. So an allocation rarely costs a
// system call or a page fault, and a stale device pointer is always recognised as one.
std::shared_ptr<Block> CutBlock(size_t size);

}  // namespace foothill::runtime
