#pragma once

#include <cstddef>

#include "opdev/plan.h"
#include "runtime/launch.h"

namespace foothill::opdev {

struct Address {
  void* pointer = nullptr;
  bool on_host = false;  // the library itself vouches for its size, and for its life until the replay ends
};

// The addresses of one launch. This is the only place where a device address becomes a kernel's pointer.
class Binding {
 public:
  // Throws if a view or the workspace is not wholly inside one device allocation.
  Binding(const Plan& plan, void* workspace, uint64_t workspace_size);
  // For a plan without descriptors, where a storage's `argument` is its place in `callers`.
  Binding(const Plan& plan, std::span<const Address> callers, Address workspace);

  std::byte* BaseOf(const Operand& operand) const { return bases_[operand.storage->slot].data; }
  // Where the caller believes the storage to be.
  uintptr_t AddressOf(const Storage& storage) const { return bases_[storage.slot].address; }
  runtime::ByteRange RangeOf(const Operand& operand) const {
    const auto base = reinterpret_cast<uintptr_t>(BaseOf(operand));
    return {base + operand.bytes.begin, base + operand.bytes.end};
  }
  kernels::View ViewOf(const Operand& operand) const {
    kernels::View view = operand;
    if (operand.storage == nullptr) return view;
    const int64_t bits = operand.offset * BitsOf(operand.dtype);
    view.data = BaseOf(operand) + (bits >> 3);
    view.nibble = static_cast<int>(bits >> 2 & 1);
    return view;
  }
  std::span<const runtime::ByteRange> device_memory() const { return device_memory_; }

 private:
  struct Base {
    std::byte* data;
    uintptr_t address = 0;
  };

  std::byte* CheckedWorkspace(const Plan& plan, void* workspace, uint64_t workspace_size);
  template <class Locate>
  void Bind(const Plan& plan, std::byte* workspace, const Locate& locate);
  Base CheckedBase(const Storage& storage, void* base);

  SmallVector<Base, 8> bases_;
  SmallVector<runtime::ByteRange, 8> device_memory_;
};

}  // namespace foothill::opdev
