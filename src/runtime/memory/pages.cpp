#include "runtime/memory/pages.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "acl/acl_base.h"
#include "base/error.h"
#include "runtime/memory/regions.h"

namespace foothill::runtime {
namespace {

[[noreturn]] void FailSystem(size_t size) {
  Fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "the system refused {} bytes of address space: {}", size, std::strerror(errno));
}

size_t ReadHostMemory() {
  size_t bytes = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (size_t limit = 0; std::ifstream(path) >> limit) bytes = std::min(bytes, limit);
  }
  return bytes;
}

}  // namespace

AddressRange::AddressRange(size_t size) : mapped_size_(size + 2 * kHugePage) {
  mapping_ = mmap(nullptr, mapped_size_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapping_ == MAP_FAILED) FailSystem(size);
  madvise(mapping_, mapped_size_, MADV_HUGEPAGE);
  range_.begin = RoundUp(reinterpret_cast<uintptr_t>(mapping_) + 1, kHugePage);
  range_.end = range_.begin + size;
  ClaimAddresses(range_);
}

AddressRange::~AddressRange() {
  DisclaimAddresses(range_);
  munmap(mapping_, mapped_size_);
}

void MakeAccessible(ByteRange pages) {
  const size_t size = pages.end - pages.begin;
  if (mprotect(reinterpret_cast<void*>(pages.begin), size, PROT_READ | PROT_WRITE) != 0) FailSystem(size);
}

void DiscardPages(ByteRange pages) {
  madvise(reinterpret_cast<void*>(pages.begin), pages.end - pages.begin, MADV_DONTNEED);
}

bool IsMappedInProcess(uintptr_t address) {
  const uintptr_t page = address - address % sysconf(_SC_PAGESIZE);
  return msync(reinterpret_cast<void*>(page), 1, MS_ASYNC) == 0;
}

size_t HostMemoryBytes() {
  static const size_t bytes = ReadHostMemory();
  return bytes;
}

}  // namespace foothill::runtime
