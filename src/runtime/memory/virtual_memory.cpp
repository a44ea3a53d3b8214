// Physical memory is the ordinary private pages at the address where it was last mapped. Shared memory could be mapped
// anywhere at no cost, but gets no huge pages on most systems and would be shared with a forked child. So the content
// stays in place after an unmap, and is copied only when it is mapped elsewhere or its place is needed.
#include "runtime/memory/virtual_memory.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <unordered_map>

#include "base/spin_lock.h"
#include "runtime/memory/allocation.h"
#include "runtime/memory/arena.h"
#include "runtime/memory/guarded.h"
#include "runtime/memory/pages.h"
#include "runtime/observer.h"
#include "runtime/synchronise.h"

namespace foothill::runtime {
namespace {

constexpr int kRefused = ACL_ERROR_RT_PARAM_INVALID;
constexpr size_t kLargestSize = size_t{1} << 47;

struct Physical {
  Physical(int device, size_t size) : device(device), size(size) { Charge(device, size); }
  ~Physical() { Refund(device, size); }

  int device;
  size_t size;
  bool is_mapped = false;
  bool is_freed = false;
  std::shared_ptr<const Block> content;  // null until it is first mapped
};

// Under the checker, the pages lie in a second range, and the program's own stays inaccessible.
struct Reservation : AddressRange {
  explicit Reservation(size_t size) : AddressRange(size) {
    if (GuardsMemory()) alias = hidden.emplace(size).begin() - begin();
  }

  std::optional<AddressRange> hidden;
  uintptr_t alias = 0;
};

// Both maps are keyed by the end of their ranges.
struct VirtualMemory {
  std::map<uintptr_t, std::shared_ptr<Reservation>> reservations;
  std::map<uintptr_t, std::shared_ptr<Physical>> tenants;  // whose content lies in a reservation, mapped or not
  HandleTable<std::shared_ptr<Physical>, HandleKind::kPhysicalMemory> handles;

  // A graph can keep an old mapping alive under a new one, so each huge page counts its mappings.
  SpinLock page_lock;
  std::unordered_map<uintptr_t, int> page_users;
};

VirtualMemory& State() {
  static auto* const state = new VirtualMemory;
  return *state;
}

class Mapping final : public Block {
 public:
  Mapping(std::shared_ptr<Reservation> reservation, ByteRange range, int device)
      : reservation_(std::move(reservation)) {
    region = {Region::Kind::kDevice, device, range.begin, range.end, range.end - range.begin, reservation_->alias};
    is_mapping = true;
    MakeAccessible({range.begin + region.alias, range.end + region.alias});
    const std::lock_guard guard(State().page_lock);
    for (uintptr_t page = range.begin; page < range.end; page += kHugePage) ++State().page_users[page];
  }

  ~Mapping() override {
    for (uintptr_t page = region.begin; page < region.end; page += kHugePage) {
      const std::lock_guard guard(State().page_lock);
      if (--State().page_users[page] > 0) continue;
      State().page_users.erase(page);
      DiscardPages({page + region.alias, page + region.alias + kHugePage});
    }
  }

 private:
  std::shared_ptr<Reservation> reservation_;
};

size_t WholePages(size_t size) {
  if (size > kLargestSize) Fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "size is {}, more than a process can address", size);
  return RoundUp(size, kHugePage);
}

std::vector<std::shared_ptr<Physical>> TenantsIn(ByteRange range) {
  std::vector<std::shared_ptr<Physical>> found;
  auto each = State().tenants.upper_bound(range.begin);
  for (; each != State().tenants.end() && each->second->content->region.begin < range.end; ++each) {
    found.push_back(each->second);
  }
  return found;
}

void Vacate(const Physical& physical) {
  if (physical.content && physical.content->is_mapping) State().tenants.erase(physical.content->region.end);
}

void MoveContent(Physical& physical, std::shared_ptr<const Block> place) {
  if (physical.content && physical.content->region.begin != place->region.begin) {
    const Region& old = physical.content->region;
    std::memcpy(place->region.Reach(place->region.begin), old.Reach(old.begin), physical.size);
  }
  Vacate(physical);
  physical.content = std::move(place);
}

std::shared_ptr<Reservation> ReservationAround(ByteRange range) {
  const auto found = State().reservations.upper_bound(range.begin);
  if (found == State().reservations.end() || range.begin < found->second->begin()) {
    Fail(kRefused, "{:#x} is not reserved\nTake the address from aclrtReserveMemAddress.", range.begin);
  }
  const AddressRange& reservation = *found->second;
  if (range.end > reservation.end()) {
    Fail(kRefused, "{} bytes at offset {} do not fit a reservation of {}", range.end - range.begin,
         range.begin - reservation.begin(), reservation.end() - reservation.begin());
  }
  return found->second;
}

void RequireNothingMapped(ByteRange range) {
  for (const std::shared_ptr<Physical>& tenant : TenantsIn(range)) {
    if (!tenant->is_mapped) continue;
    Fail(kRefused, "memory is still mapped at {:#x}\nCall aclrtUnmapMem first.", tenant->content->region.begin);
  }
}

// Whether queued work may still use what lies in the range, or the content that is to come there.
bool MayBeInUse(ByteRange range, const Physical& physical) {
  if (physical.content.use_count() > 1) return true;
  size_t idle_users = 0;
  for (const std::shared_ptr<Physical>& tenant : TenantsIn(range)) {
    if (tenant->content.use_count() > 1) return true;
    const Region& place = tenant->content->region;
    idle_users += (std::min(place.end, range.end) - std::max(place.begin, range.begin)) / kHugePage;
  }
  const std::lock_guard guard(State().page_lock);
  size_t users = 0;
  for (uintptr_t page = range.begin; page < range.end; page += kHugePage) {
    if (const auto found = State().page_users.find(page); found != State().page_users.end()) users += found->second;
  }
  return users > idle_users;
}

}  // namespace

void* ReserveAddresses(size_t size) {
  const Lock lock = LockScheduler();
  const auto reservation = std::make_shared<Reservation>(WholePages(size));
  State().reservations[reservation->end()] = reservation;
  return reinterpret_cast<void*>(reservation->begin());
}

void ReleaseAddresses(void* pointer) {
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  const Lock lock = LockScheduler();
  const std::shared_ptr<Reservation> reservation = ReservationAround({address, address});
  if (address != reservation->begin()) {
    Fail(kRefused, "{} points {} bytes into a reservation", pointer, address - reservation->begin());
  }
  RequireNothingMapped({reservation->begin(), reservation->end()});
  State().reservations.erase(reservation->end());
}

void* AllocatePhysical(int device, size_t size) {
  const auto physical = std::make_shared<Physical>(device, WholePages(size));
  const Lock lock = LockScheduler();
  return State().handles.Add([&](std::shared_ptr<Physical>& record, void*) { record = physical; });
}

void FreePhysical(void* handle) {
  std::shared_ptr<Physical> physical;  // outlives the lock, since giving pages back is slow
  const Lock lock = LockScheduler();
  physical = std::move(State().handles.Get(handle));
  State().handles.Remove(handle);
  physical->is_freed = true;
  if (!physical->is_mapped) Vacate(*physical);
}

void MapPhysical(void* pointer, size_t size, void* handle) {
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  const ByteRange range{address, address + WholePages(size)};
  Lock lock = LockScheduler();
  const auto validate = [&] {
    std::shared_ptr<Physical> physical = State().handles.Get(handle);
    if (range.end - range.begin != physical->size) {
      Fail(kRefused, "size is {}, but the physical memory has {} bytes\nIt is mapped whole.", size, physical->size);
    }
    if (address % kHugePage != 0) Fail(kRefused, "{} is not aligned to the granularity, {}", pointer, kHugePage);
    if (physical->is_mapped) {
      Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
           "the physical memory is already mapped at {:#x}\nFoothill maps it at one address at a time.",
           physical->content->region.begin);
    }
    RequireNothingMapped(range);
    return physical;
  };
  const std::shared_ptr<Reservation> reservation = ReservationAround(range);
  if (MayBeInUse(range, *validate())) DrainAllDevices(lock);
  const std::shared_ptr<Physical> physical = validate();  // again, because the drain lets other threads in

  const auto mapping = std::make_shared<Mapping>(reservation, range, physical->device);
  for (const std::shared_ptr<Physical>& tenant : TenantsIn(range)) {
    const bool stays = tenant == physical && tenant->content->region.begin == address;
    if (!stays) MoveContent(*tenant, CutBlock(tenant->size));
  }
  Notify([&](Observer& observer) { observer.Allocated(mapping->region, physical->content != nullptr); });
  MoveContent(*physical, mapping);
  physical->is_mapped = true;
  State().tenants[range.end] = physical;
  AddBlock(mapping);
}

void UnmapPhysical(void* pointer) {
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  std::shared_ptr<Physical> physical;  // outlives the lock, as in FreePhysical
  const Lock lock = LockScheduler();
  if (!RemoveBlock(address, Region::Kind::kDevice, true)) Fail(kRefused, "no mapping begins at {}", pointer);
  physical = State().tenants.upper_bound(address)->second;
  physical->is_mapped = false;
  Notify([&](Observer& observer) { observer.Freed(physical->content->region); });
  if (physical->is_freed) Vacate(*physical);
}

}  // namespace foothill::runtime
