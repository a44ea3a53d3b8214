#pragma once

#include <memory>
#include <span>

#include "foothill/small_vector.h"
#include "runtime/launch.h"

// The one table of which addresses are device or pinned memory. FindRegion in launch.h reads it.
namespace foothill::runtime {

// An allocation or a mapping. Its bytes stay usable for as long as anything shares it, even once the caller freed it.
struct Block {
  virtual ~Block() = default;

  Region region;
  bool is_mapping = false;  // neighbouring mappings of one device form one region
};

using Holds = SmallVector<std::shared_ptr<const Block>, 4>;

void AddBlock(std::shared_ptr<const Block> block);
// Removes the block that begins at `address`. Null if there is none of that sort.
std::shared_ptr<const Block> RemoveBlock(uintptr_t address, Region::Kind kind, bool is_mapping);
// The blocks that the ranges touch.
Holds HoldMemory(std::span<const ByteRange> ranges);

// Address space that the runtime hands out. An address in it that lies in no block is stale, not the host's.
void ClaimAddresses(ByteRange range);
void DisclaimAddresses(ByteRange range);
bool IsClaimed(uintptr_t address);

}  // namespace foothill::runtime
