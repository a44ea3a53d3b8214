#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace foothill::kernels {

// A thread's working memory, aligned to a cache line and not cleared. Lifetimes must nest, as those of locals do. The
// memory stays with the thread for the next kernel, so taking it costs nothing.
class Scratch {
 public:
  explicit Scratch(int64_t bytes);
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::byte* data() const { return data_; }
  template <class T>
  T* As() const {
    return reinterpret_cast<T*>(data_);
  }

 private:
  struct Stack;

  Stack* stack_;
  std::byte* data_;
};

// std::fill_n would store 16 bytes at a time outside the per-target code.
inline void ClearFloats(float* data, int64_t count) { std::memset(data, 0, count * sizeof(float)); }

}  // namespace foothill::kernels
