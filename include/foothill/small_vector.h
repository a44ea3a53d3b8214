#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace foothill {

// A vector that holds its first N elements in place. Unused places are neither initialised nor copied.
template <class T, size_t N>
class SmallVector {
 public:
  using value_type = T;
  using size_type = size_t;
  using reference = T&;
  using const_reference = const T&;
  using iterator = T*;
  using const_iterator = const T*;

  // Not defaulted, so that value initialisation does not clear the places.
  SmallVector() {}  // NOLINT(modernize-use-equals-default)
  explicit SmallVector(size_t count, const T& value = T()) { resize(count, value); }
  SmallVector(std::initializer_list<T> values) { assign(values.begin(), values.end()); }
  template <class It, class = std::enable_if_t<!std::is_integral_v<It>>>
  SmallVector(It first, It last) {
    assign(first, last);
  }
  SmallVector(const SmallVector& other) { assign(other.begin(), other.end()); }
  SmallVector(SmallVector&& other) noexcept { Take(other); }
  ~SmallVector() { Release(); }

  SmallVector& operator=(const SmallVector& other) {
    if (this != &other) assign(other.begin(), other.end());
    return *this;
  }
  SmallVector& operator=(SmallVector&& other) noexcept {
    if (this != &other) {
      Release();
      Take(other);
    }
    return *this;
  }

  size_t size() const { return size_; }
  size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }
  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  const T* cbegin() const { return begin(); }
  const T* cend() const { return end(); }
  auto rbegin() const { return std::make_reverse_iterator(end()); }
  auto rend() const { return std::make_reverse_iterator(begin()); }
  T& operator[](size_t i) { return data_[i]; }
  const T& operator[](size_t i) const { return data_[i]; }
  T& front() { return data_[0]; }
  const T& front() const { return data_[0]; }
  T& back() { return data_[size_ - 1]; }
  const T& back() const { return data_[size_ - 1]; }

  void reserve(size_t count) {
    if (count > capacity_) Grow(count);
  }
  void clear() {
    std::destroy(begin(), end());
    size_ = 0;
  }
  void resize(size_t count, T value = T()) {
    reserve(count);
    while (size_ > count) pop_back();
    for (; size_ < count; ++size_) new (end()) T(value);
  }
  template <class It, class = std::enable_if_t<!std::is_integral_v<It>>>
  void assign(It first, It last) {
    clear();
    for (; first != last; ++first) emplace_back(*first);
  }
  void assign(size_t count, T value) {
    clear();
    resize(count, std::move(value));
  }
  template <class... Args>
  T& emplace_back(Args&&... args) {
    if (size_ == capacity_) return GrowWith(T(std::forward<Args>(args)...));
    T* added = new (end()) T(std::forward<Args>(args)...);
    ++size_;
    return *added;
  }
  void push_back(const T& value) { emplace_back(value); }
  void push_back(T&& value) { emplace_back(std::move(value)); }
  void pop_back() { data_[--size_].~T(); }
  T* insert(const T* position, const T& value) { return insert(position, &value, &value + 1); }
  template <class It, class = std::enable_if_t<!std::is_integral_v<It>>>
  T* insert(const T* position, It first, It last) {
    const ptrdiff_t at = position - data_;
    const size_t old_size = size_;
    for (; first != last; ++first) emplace_back(*first);
    std::rotate(data_ + at, data_ + old_size, end());
    return data_ + at;
  }
  T* erase(const T* position) { return erase(position, position + 1); }
  T* erase(const T* first, const T* last) {
    T* gap = data_ + (first - data_);
    const T* new_end = std::move(gap + (last - first), end(), gap);
    while (end() != new_end) pop_back();
    return gap;
  }

  friend bool operator==(const SmallVector& a, const SmallVector& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }
  friend bool operator!=(const SmallVector& a, const SmallVector& b) { return !(a == b); }

 private:
  T* Places() { return reinterpret_cast<T*>(places_); }

  void Release() {
    std::destroy(begin(), end());
    if (data_ != Places()) std::allocator<T>().deallocate(data_, capacity_);
  }
  void Take(SmallVector& other) {
    const bool in_place = other.data_ == other.Places();
    if (in_place) {
      std::uninitialized_move(other.begin(), other.end(), Places());
      std::destroy(other.begin(), other.end());
    }
    data_ = in_place ? Places() : std::exchange(other.data_, other.Places());
    size_ = std::exchange(other.size_, 0);
    capacity_ = std::exchange(other.capacity_, N);
  }
  __attribute__((noinline)) void Grow(size_t capacity) {
    T* larger = std::allocator<T>().allocate(capacity);
    std::uninitialized_move(begin(), end(), larger);
    Release();
    data_ = larger;
    capacity_ = capacity;
  }
  // Takes the new element by value, because it may have been built from one that is about to move.
  __attribute__((noinline)) T& GrowWith(T value) {
    Grow(2 * capacity_ + 1);
    T* added = new (end()) T(std::move(value));
    ++size_;
    return *added;
  }

  T* data_ = Places();
  size_t size_ = 0;
  size_t capacity_ = N;
  alignas(T) unsigned char places_[N * sizeof(T)];  // NOLINT(bugprone-sizeof-expression)
};

}  // namespace foothill
