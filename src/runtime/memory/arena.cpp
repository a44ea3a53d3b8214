#include "runtime/memory/arena.h"

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "base/spin_lock.h"
#include "runtime/memory/pages.h"

namespace foothill::runtime {
namespace {

constexpr size_t kAlignment = 128;
constexpr size_t kSmallestSegment = size_t{64} << 20;
// Freed memory keeps its pages for reuse until there is this much of it.
constexpr size_t kMostSpareBytes = size_t{256} << 20;

struct Gap {
  uintptr_t begin;
  size_t size;
  size_t spare;  // an estimate of how many of its bytes still have pages
};

class Arena {
 public:
  uintptr_t Take(size_t size) {
    if (const std::optional<uintptr_t> address = TakeFromGap(size)) return *address;
    // Sizes that double keep the address space in proportion when ever larger blocks follow one another.
    auto segment = std::make_unique<AddressRange>(std::max(std::bit_ceil(size), kSmallestSegment));
    const ByteRange range{segment->begin(), segment->end()};
    MakeAccessible(range);
    const std::lock_guard guard(lock_);
    segments_.push_back(std::move(segment));
    Insert({range.begin + size, range.end - range.begin - size, 0});
    return range.begin;
  }

  void Return(uintptr_t begin, size_t size) {
    // The gaps are out of the table while the system works on them, so the lock is free and nobody takes them.
    for (const Gap& gap : ReturnAndTakeSurplus({begin, size, size})) {
      const ByteRange pages{RoundUp(gap.begin, kHugePage), (gap.begin + gap.size) / kHugePage * kHugePage};
      if (pages.begin < pages.end) DiscardPages(pages);
      const std::lock_guard guard(lock_);
      Merge({gap.begin, gap.size, 0});
    }
  }

 private:
  using Gaps = std::map<uintptr_t, Gap>;

  std::optional<uintptr_t> TakeFromGap(size_t size) {
    const std::lock_guard guard(lock_);
    const auto best = by_size_.lower_bound({size, 0});
    if (best == by_size_.end()) return std::nullopt;
    const Gap gap = Extract(gaps_.find(best->second));
    Insert({gap.begin + size, gap.size - size, gap.spare - std::min(gap.spare, size)});
    return gap.begin;
  }

  std::vector<Gap> ReturnAndTakeSurplus(Gap returned) {
    const std::lock_guard guard(lock_);
    Merge(returned);
    std::vector<Gap> surplus;
    if (spare_ <= kMostSpareBytes) return surplus;
    for (auto each = gaps_.begin(); each != gaps_.end();) {
      const auto gap = each++;
      if (gap->second.spare > 0) surplus.push_back(Extract(gap));
    }
    return surplus;
  }

  void Merge(Gap gap) {
    const auto absorb = [&](Gaps::iterator neighbour) {
      const Gap other = Extract(neighbour);
      gap = {std::min(gap.begin, other.begin), gap.size + other.size, gap.spare + other.spare};
    };
    if (const auto after = gaps_.find(gap.begin + gap.size); after != gaps_.end()) absorb(after);
    if (auto before = gaps_.lower_bound(gap.begin); before != gaps_.begin()) {
      --before;
      if (before->first + before->second.size == gap.begin) absorb(before);
    }
    Insert(gap);
  }

  void Insert(Gap gap) {
    if (gap.size == 0) return;
    gaps_.emplace(gap.begin, gap);
    by_size_.emplace(gap.size, gap.begin);
    spare_ += gap.spare;
  }

  Gap Extract(Gaps::iterator position) {
    const Gap gap = position->second;
    gaps_.erase(position);
    by_size_.erase({gap.size, gap.begin});
    spare_ -= gap.spare;
    return gap;
  }

  SpinLock lock_;
  std::vector<std::unique_ptr<AddressRange>> segments_;
  Gaps gaps_;
  std::set<std::pair<size_t, uintptr_t>> by_size_;
  size_t spare_ = 0;
};

Arena& TheArena() {
  static auto* const arena = new Arena;
  return *arena;
}

class ArenaBlock final : public Block {
 public:
  // The extra step keeps a small overrun, and a pointer just past the end, out of the next block.
  explicit ArenaBlock(size_t size) : size_(RoundUp(size, kAlignment) + kAlignment) {
    region.begin = TheArena().Take(size_);
  }
  ~ArenaBlock() override { TheArena().Return(region.begin, size_); }

 private:
  size_t size_;
};

}  // namespace

std::shared_ptr<Block> CutBlock(size_t size) { return std::make_shared<ArenaBlock>(size); }

}  // namespace foothill::runtime
