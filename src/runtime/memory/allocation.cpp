#include "runtime/memory/allocation.h"

#include <algorithm>
#include <atomic>

#include "acl/acl_base.h"
#include "base/error.h"
#include "base/settings.h"
#include "runtime/memory/arena.h"
#include "runtime/memory/guarded.h"
#include "runtime/memory/pages.h"
#include "runtime/observer.h"

namespace foothill::runtime {
namespace {

constexpr size_t kSizeStep = 32;

std::atomic<size_t>& UsedBytes(int device) {
  static constinit std::atomic<size_t> used[kMaxDevices + 1] = {};
  return used[device - kHost];
}

[[noreturn]] void FailExhausted(int device, size_t size) {
  if (device == kHost) {
    Fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "{} bytes of pinned memory were asked for, but {} of the host's {} are left",
         size, FreeBytesOf(device), CapacityOf(device));
  }
  Fail(ACL_ERROR_RT_MEMORY_ALLOCATION,
       "{} bytes were asked for, but device {} has {} of its {} left\nIts size is that of the chip or "
       "FOOTHILL_DEVICE_MEMORY, and at most that of the host's memory.",
       size, device, FreeBytesOf(device), CapacityOf(device));
}

[[noreturn]] void FailFree(void* pointer, Region::Kind kind) {
  constexpr int kCode = ACL_ERROR_RT_PARAM_INVALID;
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  const ByteRange first_byte[] = {{address, address + 1}};
  const Holds blocks = HoldMemory(first_byte);
  if (blocks.empty()) {
    if (IsClaimed(address)) Fail(kCode, "{} has already been freed", pointer);
    Fail(kCode, "{} was not allocated by the runtime", pointer);
  }
  const Region& region = blocks[0]->region;
  if (blocks[0]->is_mapping) Fail(kCode, "{} is mapped virtual memory\nRelease it with aclrtUnmapMem.", pointer);
  if (region.kind != kind) {
    if (region.kind == Region::Kind::kPinned) Fail(kCode, "{} is pinned memory\nFree it with aclrtFreeHost.", pointer);
    Fail(kCode, "{} is device memory\nFree it with aclrtFree.", pointer);
  }
  Fail(kCode, "{} points {} bytes into an allocation of {}\nPass the address that the allocation returned.", pointer,
       address - region.begin, region.requested);
}

}  // namespace

size_t CapacityOf(int device) {
  return device == kHost ? HostMemoryBytes() : std::min<size_t>(GetSettings().device_memory, HostMemoryBytes());
}

size_t FreeBytesOf(int device) { return CapacityOf(device) - UsedBytes(device); }

void Charge(int device, size_t size) {
  size_t used = UsedBytes(device);
  do {
    if (size > CapacityOf(device) - used) FailExhausted(device, size);
  } while (!UsedBytes(device).compare_exchange_weak(used, used + size));
}

void Refund(int device, size_t size) { UsedBytes(device) -= size; }

void* Allocate(int device, size_t size, size_t padding) {
  if (size > CapacityOf(device)) FailExhausted(device, size);  // before rounding can wrap around
  const size_t usable = RoundUp(size, kSizeStep) + padding;
  Charge(device, usable);
  try {
    const Region::Kind kind = device == kHost ? Region::Kind::kPinned : Region::Kind::kDevice;
    std::shared_ptr<Block> block = GuardsMemory() ? CutGuardedBlock(usable, kind) : CutBlock(usable);
    const uintptr_t begin = block->region.begin;
    block->region = {kind, device, begin, begin + usable, size, block->region.alias};
    Notify([&](Observer& observer) { observer.Allocated(block->region, false); });
    AddBlock(std::move(block));
    return reinterpret_cast<void*>(begin);
  } catch (...) {
    Refund(device, usable);
    throw;
  }
}

void Free(void* pointer, Region::Kind kind) {
  const std::shared_ptr<const Block> block = RemoveBlock(reinterpret_cast<uintptr_t>(pointer), kind, false);
  if (!block) FailFree(pointer, kind);
  Notify([&](Observer& observer) { observer.Freed(block->region); });
  Refund(block->region.device, block->region.end - block->region.begin);
}

}  // namespace foothill::runtime
