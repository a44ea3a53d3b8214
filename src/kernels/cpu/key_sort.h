#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/sort.h"

// Puts rows in order through unsigned keys, so that each algorithm exists once for each width of element.
namespace foothill::kernels {

template <class T>
using KeyOf = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;

inline constexpr int64_t kLongestCounted = 128;

// The vector loops, which depend on the dtype and the instruction set.
template <class Key>
struct KeyRoutines {
  void (*make)(const void* values, int64_t count, SortOrder direction, Key* keys);
  Key (*least)(const Key* keys, int64_t count);
  // Sorts up to kLongestCounted keys, from a buffer of that length.
  void (*sort_short)(const Key* keys, int64_t count, int64_t* order);
};

template <class Key>
class KeySorter {
 public:
  KeySorter(const KeyRoutines<Key>& routines, SortOrder direction) : routines_(routines), direction_(direction) {}

  // Gives the positions of the first `kept` values in order. Equal values stay in the order in which they stand.
  void Order(const void* values, int64_t count, int64_t kept, int64_t* order) const;

 private:
  int64_t First(const Key* values, int64_t count) const;
  void FirstFew(const Key* values, int64_t count, int64_t kept, int64_t* order) const;
  template <class Position>
  void SortByRadix(const Key* values, int64_t count, int64_t kept, int64_t* order) const;

  const KeyRoutines<Key>& routines_;
  SortOrder direction_;
};

}  // namespace foothill::kernels
