#include "graph/pool.h"

#include <bit>

#include "base/integers.h"
#include "graph/errors.h"

namespace foothill::graph {
namespace {

// Eight sizes to each power of two, so that a loop whose values keep growing does not leave a block of every size.
size_t SizeClass(size_t size) {
  constexpr size_t kSmallestStep = 512;
  constexpr size_t kLargest = size_t{1} << 62;
  if (size > kLargest) return size;
  const auto step = static_cast<int64_t>(std::max(std::bit_floor(size) / 8, kSmallestStep));
  return RoundUp(std::max<int64_t>(static_cast<int64_t>(size), 1), step);
}

}  // namespace

void Pool::BeginRun(const void* stream, int device) {
  if (stream != stream_ || device != device_) spare_.clear();
  for (auto each = spare_.begin(); each != spare_.end();) {
    std::erase_if(each->second, [&](const std::unique_ptr<Block>& block) { return block->last_run != run_; });
    each = each->second.empty() ? spare_.erase(each) : std::next(each);
  }
  stream_ = stream;
  device_ = device;
  ++run_;
}

ge::MemBlock* Pool::Malloc(size_t size) {
  size = SizeClass(size);
  std::vector<std::unique_ptr<Block>>& blocks = spare_[size];
  if (blocks.empty()) return new Block(*this, AllocateBytes(device_, size), size);
  Block* block = blocks.back().release();
  blocks.pop_back();
  block->AddCount();
  return block;
}

void Pool::Free(ge::MemBlock* block) {
  std::unique_ptr<Block> own(static_cast<Block*>(block));
  own->last_run = run_;
  spare_[block->GetSize()].push_back(std::move(own));
}

void Pool::Place(Value& value) {
  BlockHold block(Malloc(value.Bytes()));
  value.data = block->GetAddr();
  value.on_host = false;
  value.owner = std::move(block);
}

BlockHold TakeBlock(ge::Allocator& allocator, size_t size) {
  BlockHold block(allocator.Malloc(size));
  if (block == nullptr) Refuse("the external allocator did not give {} bytes", size);
  try {
    if (block->GetSize() < size) Refuse("it has {} bytes, but {} were asked for", block->GetSize(), size);
    RequireDeviceMemory(block->GetAddr(), size);
  } catch (const Error& error) {
    Blame("the external allocator's block", error);
  }
  return block;
}

}  // namespace foothill::graph
