#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/launch.h"

namespace foothill::runtime {

inline constexpr size_t kHugePage = size_t{2} << 20;

constexpr size_t RoundUp(size_t value, size_t step) { return (value + step - 1) / step * step; }

// Address space that begins on a huge page, asks for huge pages, and lies between unused pages. It starts out
// inaccessible, and costs no memory until it is written.
class AddressRange {
 public:
  explicit AddressRange(size_t size);
  ~AddressRange();
  AddressRange(const AddressRange&) = delete;
  AddressRange& operator=(const AddressRange&) = delete;

  uintptr_t begin() const { return range_.begin; }
  uintptr_t end() const { return range_.end; }

 private:
  void* mapping_;
  size_t mapped_size_;
  ByteRange range_;
};

void MakeAccessible(ByteRange pages);
// Gives the memory back to the system. The pages read as zeros afterwards.
void DiscardPages(ByteRange pages);
// Whether the process has anything at all at this address.
bool IsMappedInProcess(uintptr_t address);

// The machine's memory, or the container's limit if that is lower.
size_t HostMemoryBytes();

}  // namespace foothill::runtime
