#pragma once

#include <cstddef>

#include "runtime/launch.h"

// Device and pinned memory, and how much of it is in use.
namespace foothill::runtime {

// Stands for pinned memory where a device's id is expected.
inline constexpr int kHost = -1;

size_t CapacityOf(int device);
size_t FreeBytesOf(int device);
// Throws if the device has too little left.
void Charge(int device, size_t size);
void Refund(int device, size_t size);

// The usable size is `size` rounded up to 32, plus `padding`.
void* Allocate(int device, size_t size, size_t padding);
// The memory is free at once, and never waits. Work that was queued on it keeps the pages until it has run.
void Free(void* pointer, Region::Kind kind);

}  // namespace foothill::runtime
