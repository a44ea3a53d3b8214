#include "kernels/cpu/scratch.h"

#include <pthread.h>
#include <sys/mman.h>

#include <bit>
#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

#include "base/integers.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kPage = 4096;
constexpr int64_t kHugePage = 2 << 20;
constexpr int64_t kLargestKept = 32 << 20;

struct Free {
  void operator()(std::byte* data) const { std::free(data); }
};

struct Block {
  std::unique_ptr<std::byte, Free> data;
  int64_t size = 0;
};

Block Allocate(int64_t bytes) {
  // Packed panels must not collide in the L2 cache, which small pages leave to chance.
  const int64_t alignment = bytes > kHugePage / 8 ? kHugePage : kPage;
  Block block;
  block.size = RoundUp(bytes < kHugePage ? std::bit_ceil<uint64_t>(bytes) : bytes, alignment);
  block.data.reset(static_cast<std::byte*>(std::aligned_alloc(alignment, block.size)));
  if (!block.data) throw std::bad_alloc();
  if (alignment == kHugePage) madvise(block.data.get(), block.size, MADV_HUGEPAGE);
  return block;
}

}  // namespace

struct Scratch::Stack {
  std::vector<Block> blocks;
  size_t depth = 0;

  // Not a thread_local object: those of the main thread die before exit handlers, which may still launch kernels.
  static Stack* OfThisThread() {
    static const pthread_key_t key = [] {
      pthread_key_t created{};
      pthread_key_create(&created, [](void* stack) { delete static_cast<Stack*>(stack); });
      return created;
    }();
    auto* stack = static_cast<Stack*>(pthread_getspecific(key));
    if (stack == nullptr) pthread_setspecific(key, stack = new Stack);
    return stack;
  }
};

Scratch::Scratch(int64_t bytes) : stack_(Stack::OfThisThread()) {
  if (stack_->depth == stack_->blocks.size()) stack_->blocks.emplace_back();
  Block& block = stack_->blocks[stack_->depth];
  if (block.size < bytes) block = Allocate(bytes);
  data_ = block.data.get();
  ++stack_->depth;
}

Scratch::~Scratch() {
  Block& block = stack_->blocks[--stack_->depth];
  if (block.size > kLargestKept) block = Block();
}

}  // namespace foothill::kernels
