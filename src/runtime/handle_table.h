#pragma once

#include <atomic>
#include <bit>
#include <cstdint>

#include "acl/acl_base.h"
#include "base/error.h"

namespace foothill::runtime {

enum class HandleKind : uint8_t { kContext = 0xC0, kStream, kEvent, kGraph, kPhysicalMemory };
inline constexpr int kHandleKindShift = 48;

// Throws an Error that says whether `handle` is null, destroyed or no handle of that kind.
[[noreturn]] void FailHandle(HandleKind kind, const void* handle);

// Records behind opaque handles. A handle is a kind, a generation and an index, never an address, so a stale or made-up
// one is recognised. A record is reused but never freed: Find needs no lock, and a pointer to a record stays safe to
// follow. Everything else needs the scheduler's lock.
template <class Record, HandleKind kKind>
class HandleTable {
 public:
  Record* Find(const void* handle) const {
    Slot* slot = SlotAt(IndexOf(handle));
    const bool live = slot != nullptr && handle != nullptr && slot->handle.load(std::memory_order_acquire) == handle;
    return live ? &slot->record : nullptr;
  }

  Record& Get(const void* handle) const {
    Record* record = Find(handle);
    if (record == nullptr) FailHandle(kKind, handle);
    return *record;
  }

  // Calls open(record, handle) to prepare a record, which may have served before, and then makes the handle valid.
  template <class Open>
  void* Add(Open open) {
    if (first_free_ == size_) Grow();
    Slot& slot = *SlotAt(first_free_);
    slot.generation = (slot.generation + 1) & kFieldMask;
    void* handle = reinterpret_cast<void*>(uintptr_t{static_cast<uint8_t>(kKind)} << kHandleKindShift |
                                           uintptr_t{slot.generation} << kFieldBits | first_free_);
    open(slot.record, handle);
    first_free_ = slot.next_free;
    slot.handle.store(handle, std::memory_order_release);
    return handle;
  }

  void Invalidate(const void* handle) { SlotAt(IndexOf(handle))->handle = nullptr; }

  void Remove(const void* handle) {
    Invalidate(handle);
    SlotAt(IndexOf(handle))->next_free = first_free_;
    first_free_ = IndexOf(handle);
  }

  // Visits unused records too.
  template <class Visit>
  void ForEach(Visit visit) const {
    for (uint32_t index = 0; index < size_; ++index) visit(SlotAt(index)->record);
  }

 private:
  static constexpr int kFieldBits = kHandleKindShift / 2;
  static constexpr uint32_t kFieldMask = (1U << kFieldBits) - 1;

  struct Slot {
    std::atomic<const void*> handle = nullptr;
    uint32_t generation = 0;
    uint32_t next_free = 0;
    Record record;
  };

  static uint32_t IndexOf(const void* handle) { return reinterpret_cast<uintptr_t>(handle) & kFieldMask; }
  static int ChunkOf(uint32_t index) { return std::bit_width(index + 1) - 1; }

  Slot* SlotAt(uint32_t index) const {
    Slot* chunk = chunks_[ChunkOf(index)].load(std::memory_order_acquire);
    return chunk != nullptr ? chunk + (index + 1 - (1U << ChunkOf(index))) : nullptr;
  }

  void Grow() {
    if (size_ == kFieldMask) Fail(ACL_ERROR_RT_OVER_LIMIT, "{} handles of this kind are in use", size_);
    const uint32_t count = size_ + 1;
    auto* chunk = new Slot[count];
    for (uint32_t i = 0; i < count; ++i) chunk[i].next_free = size_ + i + 1;
    chunks_[ChunkOf(size_)].store(chunk, std::memory_order_release);
    size_ += count;
  }

  std::atomic<Slot*> chunks_[kFieldBits + 1] = {};  // chunk n holds 2^n slots
  uint32_t size_ = 0;
  uint32_t first_free_ = 0;  // size_ if every slot is in use
};

}  // namespace foothill::runtime
