#pragma once

#include <map>
#include <memory>
#include <vector>

#include "ge/ge_allocator.h"
#include "graph/value.h"

namespace foothill::graph {

// The device memory that one graph needs while it runs. A freed block is handed out again at once, which is safe
// because all its users are on one stream.
class Pool final : public ge::Allocator {
 public:
  // Drops the blocks that the last run did not use, or all of them if that was on another stream.
  void BeginRun(const void* stream, int device);

  // Throws if the device is full.
  ge::MemBlock* Malloc(size_t size) override;
  void Free(ge::MemBlock* block) override;

  // The value must not outlive the run.
  void Place(Value& value);

 private:
  struct Block : ge::MemBlock {
    Block(Pool& pool, std::shared_ptr<void> bytes, size_t size)
        : MemBlock(pool, bytes.get(), size), memory(std::move(bytes)) {}

    std::shared_ptr<void> memory;
    uint64_t last_run = 0;
  };

  std::map<size_t, std::vector<std::unique_ptr<Block>>> spare_;
  const void* stream_ = nullptr;
  int device_ = 0;
  uint64_t run_ = 0;
};

struct FreeBlock {
  void operator()(ge::MemBlock* block) const { block->Free(); }
};
using BlockHold = std::unique_ptr<ge::MemBlock, FreeBlock>;

// Throws if the allocator fails, or gives something other than device memory of that size.
BlockHold TakeBlock(ge::Allocator& allocator, size_t size);

}  // namespace foothill::graph
