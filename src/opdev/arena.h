#pragma once

#include <cstddef>
#include <new>
#include <type_traits>

namespace foothill::opdev {

// Memory that lives as long as one executor. A typical call fits in the arena itself.
class Arena {
 public:
  Arena() {}  // NOLINT(modernize-use-equals-default): a defaulted one would let the buffer be cleared
  ~Arena() { Reset(); }
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  void* Allocate(size_t bytes) {
    bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes > static_cast<size_t>(end_ - next_)) Extend(bytes);
    next_ += bytes;
    return next_ - bytes;
  }

  // Default-initialised: members without an initialiser are left as they are.
  template <class T>
  T* New() {
    static_assert(alignof(T) <= kAlignment);
    T* object = new (Allocate(sizeof(T))) T;
    if constexpr (!std::is_trivially_destructible_v<T>) {
      cleanups_ =
          new (Allocate(sizeof(Cleanup))) Cleanup{cleanups_, object, [](void* old) { static_cast<T*>(old)->~T(); }};
    }
    return object;
  }

  // Room for `count` objects, which the caller constructs.
  template <class T>
  T* Reserve(size_t count) {
    static_assert(std::is_trivially_destructible_v<T>);
    return static_cast<T*>(Allocate(count * sizeof(T)));
  }

  void Reset();

 private:
  static constexpr size_t kAlignment = 16;

  struct Cleanup {
    Cleanup* next;
    void* object;
    void (*destroy)(void*);
  };
  struct alignas(kAlignment) Chunk {
    Chunk* next;
  };

  void Extend(size_t bytes);

  std::byte* next_ = buffer_;
  std::byte* end_ = buffer_ + sizeof(buffer_);
  Cleanup* cleanups_ = nullptr;
  Chunk* chunks_ = nullptr;
  alignas(kAlignment) std::byte buffer_[8192];
};

}  // namespace foothill::opdev
