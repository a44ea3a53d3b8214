#include "runtime/memory/regions.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

#include "base/spin_lock.h"

namespace foothill::runtime {
namespace {

// Each map is keyed by the end of its ranges, so upper_bound finds the only one that can hold an address.
struct Table {
  SpinLock lock;
  std::map<uintptr_t, std::shared_ptr<const Block>> blocks;
  std::map<uintptr_t, Region> regions;
  std::map<uintptr_t, uintptr_t> claims;
};

Table& TheTable() {
  static auto* const table = new Table;
  return *table;
}

// Rises whenever a region changes or goes, which empties every thread's cache.
alignas(64) constinit std::atomic<uint64_t> table_version = 0;

struct RegionCache {
  static constexpr uint32_t kSize = 8;
  uint64_t version = 0;
  uint32_t count = 0;
  uint32_t next = 0;
  Region regions[kSize];
};

constinit thread_local RegionCache cache;

[[gnu::noinline]] Region FindInTable(uintptr_t address, RegionCache& own) {
  Table& table = TheTable();
  const std::lock_guard guard(table.lock);
  const auto found = table.regions.upper_bound(address);
  if (found == table.regions.end() || address < found->second.begin) return {};
  if (own.version != table_version) {
    own.version = table_version;
    own.count = own.next = 0;
  }
  own.count = std::min(own.count + 1, RegionCache::kSize);
  return own.regions[own.next++ % RegionCache::kSize] = found->second;
}

void AddMappedRegion(Table& table, Region region, uintptr_t begin, uintptr_t end) {
  if (begin == end) return;
  region.begin = begin;
  region.end = end;
  region.requested = end - begin;
  table.regions[end] = region;
}

// A mapping can only touch another mapping: every reservation lies between unused pages.
void JoinNeighbours(Table& table, const Region& added) {
  ByteRange joined{added.begin, added.end};
  const auto before = table.regions.find(added.begin);
  if (before != table.regions.end() && before->second.device == added.device) {
    joined.begin = before->second.begin;
    table.regions.erase(before);
  }
  const auto after = table.regions.upper_bound(added.end);
  if (after != table.regions.end() && after->second.begin == added.end && after->second.device == added.device) {
    joined.end = after->second.end;
  }
  AddMappedRegion(table, added, joined.begin, joined.end);
  ++table_version;
}

}  // namespace

Region FindRegion(uintptr_t address) {
  RegionCache* own = &cache;
  asm("" : "+r"(own));  // or the compiler looks the thread's storage up again at each use
  if (own->version == table_version.load(std::memory_order_acquire)) {
    for (const Region& region : std::span(own->regions, own->count)) {
      if (address - region.begin < region.end - region.begin) return region;
    }
  }
  return FindInTable(address, *own);
}

void AddBlock(std::shared_ptr<const Block> block) {
  const Region region = block->region;
  Table& table = TheTable();
  const std::lock_guard guard(table.lock);
  if (block->is_mapping) {
    JoinNeighbours(table, region);
  } else {
    table.regions[region.end] = region;
  }
  table.blocks[region.end] = std::move(block);
}

std::shared_ptr<const Block> RemoveBlock(uintptr_t address, Region::Kind kind, bool is_mapping) {
  Table& table = TheTable();
  const std::lock_guard guard(table.lock);
  const auto found = table.blocks.upper_bound(address);
  if (found == table.blocks.end()) return nullptr;
  const Region removed = found->second->region;
  if (removed.begin != address || removed.kind != kind || found->second->is_mapping != is_mapping) return nullptr;
  const Region around = table.regions.extract(table.regions.upper_bound(address)).mapped();
  AddMappedRegion(table, around, around.begin, removed.begin);
  AddMappedRegion(table, around, removed.end, around.end);
  ++table_version;
  return std::move(table.blocks.extract(found).mapped());
}

Holds HoldMemory(std::span<const ByteRange> ranges) {
  Holds holds;
  Table& table = TheTable();
  const std::lock_guard guard(table.lock);
  for (const ByteRange& range : ranges) {
    auto each = table.blocks.upper_bound(range.begin);
    for (; each != table.blocks.end() && each->second->region.begin < range.end; ++each) {
      if (holds.empty() || holds.back() != each->second) holds.push_back(each->second);
    }
  }
  return holds;
}

void ClaimAddresses(ByteRange range) {
  const std::lock_guard guard(TheTable().lock);
  TheTable().claims[range.end] = range.begin;
}

void DisclaimAddresses(ByteRange range) {
  const std::lock_guard guard(TheTable().lock);
  TheTable().claims.erase(range.end);
}

bool IsClaimed(uintptr_t address) {
  Table& table = TheTable();
  const std::lock_guard guard(table.lock);
  const auto found = table.claims.upper_bound(address);
  return found != table.claims.end() && found->second <= address;
}

}  // namespace foothill::runtime
