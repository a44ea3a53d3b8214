#include "base/settings.h"
#include "runtime/api/guard.h"
#include "runtime/context.h"
#include "runtime/memory/allocation.h"
#include "runtime/memory/pages.h"
#include "runtime/memory/virtual_memory.h"
#include "runtime/observer.h"
#include "runtime/synchronise.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

size_t NotZero(size_t size) {
  if (size == 0) Fail(ACL_ERROR_INVALID_PARAM, "size is 0");
  return size;
}

void RequireZero(uint64_t value, const char* name) {
  if (value != 0) Fail(ACL_ERROR_INVALID_PARAM, "{} is {}, but is reserved and must be 0", name, value);
}

size_t PaddingFor(int policy) {
  const int page_policy = policy & 0xFF;
  const bool gigabyte_pages =
      page_policy == ACL_MEM_MALLOC_HUGE1G_ONLY || page_policy == ACL_MEM_MALLOC_HUGE1G_ONLY_P2P;
  return gigabyte_pages || GetSettings().chip->family == Family::k950 ? 0 : 32;
}

void AllocateOnDevice(void** devPtr, size_t size, size_t padding) {
  NOT_NULL(devPtr);
  NotZero(size);
  *devPtr = Allocate(CurrentContext().device, size, padding);
}

void FreeAfterDraining(void* pointer, Region::Kind kind) {
  Lock lock = LockScheduler();
  DrainAllDevices(lock);
  lock.unlock();
  Notify([](Observer& observer) { observer.ContextDone(nullptr); });
  Free(pointer, kind);
}

int DeviceOf(const aclrtPhysicalMemProp* prop) {
  if (NumberOf(NOT_NULL(prop)->location.type) != ACL_MEM_LOCATION_TYPE_DEVICE) {
    Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "prop->location.type is {}\nFoothill supports ACL_MEM_LOCATION_TYPE_DEVICE.",
         NumberOf(prop->location.type));
  }
  IN_RANGE(prop->handleType, ACL_MEM_HANDLE_TYPE_NONE, ACL_MEM_HANDLE_TYPE_NONE);
  IN_RANGE(prop->allocationType, ACL_MEM_ALLOCATION_TYPE_PINNED, ACL_MEM_ALLOCATION_TYPE_PINNED);
  IN_RANGE(prop->memAttr, ACL_DDR_MEM, ACL_MEM_P2P_HUGE1G);
  RequireDevice(prop->location.id);
  return static_cast<int>(prop->location.id);
}

}  // namespace

aclError aclrtMalloc(void** devPtr, size_t size, aclrtMemMallocPolicy policy) {
  return Guard(__func__, [&] { AllocateOnDevice(devPtr, size, PaddingFor(NumberOf(policy))); });
}

aclError aclrtMallocAlign32(void** devPtr, size_t size, aclrtMemMallocPolicy /*policy*/) {
  return Guard(__func__, [&] { AllocateOnDevice(devPtr, size, 0); });
}

aclError aclrtMallocHost(void** hostPtr, size_t size) {
  return Guard(__func__, [&] {
    NOT_NULL(hostPtr);
    NotZero(size);
    CurrentContext();
    *hostPtr = Allocate(kHost, size, 0);
  });
}

aclError aclrtFree(void* devPtr) {
  return Guard(__func__, [&] { Free(NOT_NULL(devPtr), Region::Kind::kDevice); });
}

aclError aclrtFreeHost(void* hostPtr) {
  return Guard(__func__, [&] { Free(NOT_NULL(hostPtr), Region::Kind::kPinned); });
}

aclError aclrtFreeWithDevSync(void* devPtr) {
  return Guard(__func__, [&] { FreeAfterDraining(NOT_NULL(devPtr), Region::Kind::kDevice); });
}

aclError aclrtFreeHostWithDevSync(void* hostPtr) {
  return Guard(__func__, [&] { FreeAfterDraining(NOT_NULL(hostPtr), Region::Kind::kPinned); });
}

aclError aclrtGetMemInfo(aclrtMemAttr attr, size_t* free, size_t* total) {
  return Guard(__func__, [&] {
    NOT_NULL(free);
    NOT_NULL(total);
    IN_RANGE(attr, ACL_DDR_MEM, ACL_MEM_P2P_HUGE1G);
    const int device = CurrentContext().device;
    *free = FreeBytesOf(device);
    *total = CapacityOf(device);
  });
}

aclError aclrtPointerGetAttributes(const void* ptr, aclrtPtrAttributes* attributes) {
  return Guard(__func__, [&] {
    const Region region = FindRegion(reinterpret_cast<uintptr_t>(NOT_NULL(ptr)));
    *NOT_NULL(attributes) = {.location = {0, ACL_MEM_LOCATION_TYPE_UNREGISTERED}};
    if (region.kind == Region::Kind::kUnknown) return;
    attributes->pageSize = kHugePage;
    attributes->location.type = ACL_MEM_LOCATION_TYPE_HOST;
    if (region.kind == Region::Kind::kDevice) {
      attributes->location = {static_cast<uint32_t>(region.device), ACL_MEM_LOCATION_TYPE_DEVICE};
    }
  });
}

aclError aclrtMemGetAllocationGranularity(aclrtPhysicalMemProp* prop, aclrtMemGranularityOptions option,
                                          size_t* granularity) {
  return Guard(__func__, [&] {
    DeviceOf(prop);
    IN_RANGE(option, ACL_RT_MEM_ALLOC_GRANULARITY_MINIMUM, ACL_RT_MEM_ALLOC_GRANULARITY_RECOMMENDED);
    *NOT_NULL(granularity) = kHugePage;
  });
}

aclError aclrtReserveMemAddress(void** virPtr, size_t size, size_t alignment, void* expectPtr, uint64_t flags) {
  return Guard(__func__, [&] {
    NOT_NULL(virPtr);
    if (alignment != 0 && kHugePage % alignment != 0) {
      Fail(ACL_ERROR_INVALID_PARAM, "alignment is {}\nGive 0, or a power of two up to {}.", alignment, kHugePage);
    }
    if (expectPtr != nullptr)
      Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "Foothill cannot reserve at expectPtr\nPass null.");
    if (flags > 1) Fail(ACL_ERROR_INVALID_PARAM, "flags is {}\nGive 0 for normal pages or 1 for huge ones.", flags);
    *virPtr = ReserveAddresses(NotZero(size));
  });
}

aclError aclrtReleaseMemAddress(void* virPtr) {
  return Guard(__func__, [&] { ReleaseAddresses(NOT_NULL(virPtr)); });
}

aclError aclrtMallocPhysical(aclrtDrvMemHandle* handle, size_t size, const aclrtPhysicalMemProp* prop, uint64_t flags) {
  return Guard(__func__, [&] {
    NOT_NULL(handle);
    NotZero(size);
    RequireZero(flags, "flags");
    *handle = AllocatePhysical(DeviceOf(prop), size);
  });
}

aclError aclrtFreePhysical(aclrtDrvMemHandle handle) {
  return Guard(__func__, [&] { FreePhysical(handle); });
}

aclError aclrtMapMem(void* virPtr, size_t size, size_t offset, aclrtDrvMemHandle handle, uint64_t flags) {
  return Guard(__func__, [&] {
    NOT_NULL(virPtr);
    RequireZero(offset, "offset");
    RequireZero(flags, "flags");
    MapPhysical(virPtr, NotZero(size), handle);
  });
}

aclError aclrtUnmapMem(void* virPtr) {
  return Guard(__func__, [&] { UnmapPhysical(NOT_NULL(virPtr)); });
}
