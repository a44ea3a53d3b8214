#pragma once

#include <cstddef>
#include <cstdint>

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

}  // namespace foothill::kernels
