#pragma once

#include <cstddef>

// Address space and physical memory that the caller joins itself. Sizes are rounded up to huge pages.
namespace foothill::runtime {

void* ReserveAddresses(size_t size);
void ReleaseAddresses(void* pointer);

void* AllocatePhysical(int device, size_t size);
// Memory that is still mapped lasts until it is unmapped.
void FreePhysical(void* handle);

void MapPhysical(void* pointer, size_t size, void* handle);
void UnmapPhysical(void* pointer);

}  // namespace foothill::runtime
