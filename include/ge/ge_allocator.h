#pragma once

#include <cstddef>
#include <memory>

namespace ge {

class MemBlock;

// A source of device memory for one stream. A block may be freed while work on it is still queued there.
class Allocator {
 public:
  Allocator() = default;
  Allocator(const Allocator&) = delete;
  Allocator& operator=(const Allocator&) = delete;
  virtual ~Allocator() = default;

  // Null on failure.
  virtual MemBlock* Malloc(size_t size) = 0;
  virtual void Free(MemBlock* block) = 0;
  virtual MemBlock* MallocAdvise(size_t size, void* /*address*/) { return Malloc(size); }
};

using AllocatorPtr = std::shared_ptr<Allocator>;

// Counted memory. The count starts at 1, and the Free that brings it to 0 returns the block to its allocator.
class MemBlock {
 public:
  MemBlock(Allocator& allocator, void* address, size_t size) : allocator_(allocator), address_(address), size_(size) {}
  virtual ~MemBlock() = default;

  const void* GetAddr() const { return address_; }
  void* GetAddr() { return address_; }
  size_t GetSize() const { return size_; }
  void SetSize(size_t size) { size_ = size; }

  size_t GetCount() const { return count_; }
  size_t AddCount() { return ++count_; }
  size_t SubCount() { return --count_; }
  void Free() {
    if (count_ > 0 && SubCount() == 0) allocator_.Free(this);
  }

 private:
  Allocator& allocator_;
  void* address_;
  size_t size_;
  size_t count_ = 1;
};

}  // namespace ge
