#include "opdev/binding.h"

#include "opdev/descriptors.h"

namespace foothill::opdev {
namespace {

using runtime::ByteRange;
using runtime::Region;

bool Holds(const Region& region, ByteRange range) {
  return region.kind == Region::Kind::kDevice && range.begin >= region.begin && range.begin < range.end &&
         range.end <= region.end;
}

// `address` is the pointer that the caller gave, and `range` what would be touched through it.
[[noreturn]] void RefuseRange(const std::string& name, uintptr_t address, ByteRange range) {
  if (address == 0) Fail(ACLNN_ERR_PARAM_NULLPTR, "{} has elements, but its address is null", name);
  Region region = runtime::FindRegion(address);
  if (region.kind == Region::Kind::kUnknown) region = runtime::FindRegion(range.begin);
  if (region.kind == Region::Kind::kPinned) {
    Fail(ACLNN_ERR_PARAM_INVALID,
         "{} at {:#x} is pinned host memory, not device memory\nCopy it into memory from aclrtMalloc.", name, address);
  }
  if (region.kind == Region::Kind::kUnknown) {
    Fail(ACLNN_ERR_PARAM_INVALID,
         "{} at {:#x} is not device memory\nIt is a host pointer, or was already freed. Operators take memory from "
         "aclrtMalloc.",
         name, address);
  }
  Fail(ACLNN_ERR_PARAM_INVALID,
       "{} would touch bytes {} to {} of an allocation of {} bytes\nStrides and offsets count elements, not bytes.",
       name, static_cast<int64_t>(range.begin - region.begin), static_cast<int64_t>(range.end - region.begin),
       region.requested);
}

}  // namespace

template <class Locate>
void Binding::Bind(const Plan& plan, std::byte* workspace, const Locate& locate) {
  for (const Storage* storage : plan.used_storages()) {
    bases_.push_back(storage->kind == Storage::Kind::kCallers    ? locate(*storage)
                     : storage->kind == Storage::Kind::kConstant ? Base{static_cast<std::byte*>(storage->address)}
                                                                 : Base{workspace + storage->workspace_offset});
  }
}

Binding::Binding(const Plan& plan, void* workspace, uint64_t workspace_size) {
  Bind(plan, CheckedWorkspace(plan, workspace, workspace_size), [&](const Storage& storage) {
    // As on the card, a descriptor that is still alive may have been given a new address.
    const bool alive = SerialOf(*storage.descriptor) == storage.serial;
    return CheckedBase(storage, alive ? storage.descriptor->GetStorageAddr() : storage.address);
  });
}

Binding::Binding(const Plan& plan, std::span<const Address> callers, Address workspace) {
  std::byte* const room = workspace.on_host ? static_cast<std::byte*>(workspace.pointer)
                                            : CheckedWorkspace(plan, workspace.pointer, plan.workspace_bytes());
  Bind(plan, room, [&](const Storage& storage) {
    const auto [pointer, on_host] = callers[storage.argument];
    return on_host ? Base{static_cast<std::byte*>(pointer), reinterpret_cast<uintptr_t>(pointer)}
                   : CheckedBase(storage, pointer);
  });
}

std::byte* Binding::CheckedWorkspace(const Plan& plan, void* workspace, uint64_t workspace_size) {
  if (workspace == nullptr && workspace_size > 0) {
    Fail(ACLNN_ERR_PARAM_NULLPTR, "workspace is null, but workspaceSize is {}", workspace_size);
  }
  const auto needed = static_cast<uint64_t>(plan.workspace_bytes());
  if (needed == 0) return nullptr;
  if (workspace_size < needed) {
    Fail(ACLNN_ERR_PARAM_INVALID, "workspaceSize is {}, but {}GetWorkspaceSize asked for {} bytes", workspace_size,
         plan.name(), needed);
  }
  const auto address = reinterpret_cast<uintptr_t>(workspace);
  const ByteRange range = {address, address + needed};
  const Region region = runtime::FindRegion(address);
  if (!Holds(region, range)) RefuseRange("workspace", address, range);
  device_memory_.push_back(range);
  return region.Reach(address);
}

Binding::Base Binding::CheckedBase(const Storage& storage, void* base) {
  const auto address = reinterpret_cast<uintptr_t>(base);
  const ByteRange range = {address + storage.touched.begin, address + storage.touched.end};
  // Looked up by the pointer, so that an offset cannot carry the view into some other allocation.
  const Region region = runtime::FindRegion(address);
  if (!Holds(region, range)) RefuseRange(Plan::NameOf(storage), address, range);
  device_memory_.push_back(range);
  return {region.Reach(address), address};
}

}  // namespace foothill::opdev
