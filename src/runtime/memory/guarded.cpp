#include "runtime/memory/guarded.h"

#include <sys/mman.h>

#include <algorithm>
#include <mutex>
#include <vector>

#include "acl/acl_base.h"
#include "base/error.h"
#include "base/settings.h"
#include "runtime/memory/arena.h"
#include "runtime/memory/pages.h"

namespace foothill::runtime {
namespace {

uintptr_t TakeUnusedAddresses(size_t size) {
  constexpr size_t kSegment = size_t{16} << 30;
  static constinit std::mutex mutex;
  static constinit ByteRange left = {};
  static auto& segments = *new std::vector<std::unique_ptr<AddressRange>>;
  size = RoundUp(size, 512) + 512;
  const std::lock_guard guard(mutex);
  if (size > left.end - left.begin) {
    const AddressRange& segment = *segments.emplace_back(std::make_unique<AddressRange>(std::max(size, kSegment)));
    left = {segment.begin(), segment.end()};
  }
  left.begin += size;
  return left.begin - size;
}

class HiddenBlock final : public Block {
 public:
  explicit HiddenBlock(size_t size) : backing_(CutBlock(size)) {
    region.begin = TakeUnusedAddresses(size);
    region.alias = backing_->region.begin - region.begin;
  }

 private:
  std::shared_ptr<Block> backing_;
};

class TwiceMappedBlock final : public Block {
 public:
  explicit TwiceMappedBlock(size_t size) : size_(size) {
    void* first = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    // With an old size of 0, this maps the same pages a second time.
    void* second = first != MAP_FAILED ? mremap(first, 0, size, MREMAP_MAYMOVE) : MAP_FAILED;
    if (second == MAP_FAILED) {
      if (first != MAP_FAILED) munmap(first, size);
      Fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "the system refused {} bytes of pinned memory", size);
    }
    region.begin = reinterpret_cast<uintptr_t>(first);
    region.alias = reinterpret_cast<uintptr_t>(second) - region.begin;
  }
  ~TwiceMappedBlock() override {
    munmap(reinterpret_cast<void*>(region.begin), size_);
    munmap(region.Reach(region.begin), size_);
  }

 private:
  size_t size_;
};

}  // namespace

bool GuardsMemory() { return GetSettings().check != CheckMode::kOff; }

std::shared_ptr<Block> CutGuardedBlock(size_t size, Region::Kind kind) {
  if (kind == Region::Kind::kDevice) return std::make_shared<HiddenBlock>(size);
  return std::make_shared<TwiceMappedBlock>(size);
}

}  // namespace foothill::runtime
