#include "kernels/cpu/key_sort.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/integers.h"
#include "kernels/cpu/scratch.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kChunk = 256;

template <class Key, class Position>
struct Entry {
  Key key;
  Position position;

  bool operator<(const Entry& other) const {
    return key < other.key || (key == other.key && position < other.position);
  }
};

}  // namespace

template <class Key>
void KeySorter<Key>::Order(const void* values, int64_t count, int64_t kept, int64_t* order) const {
  // Only the size of the values matters from here on.
  const auto* elements = static_cast<const Key*>(values);
  if (kept == 1) {
    *order = First(elements, count);
  } else if (count <= kLongestCounted) {
    Key keys[kLongestCounted] = {};
    int64_t whole[kLongestCounted];
    routines_.make(values, count, direction_, keys);
    routines_.sort_short(keys, count, whole);
    std::copy_n(whole, kept, order);
  } else if (kept <= count / 16) {
    FirstFew(elements, count, kept, order);
  } else if (count <= UINT32_MAX) {
    SortByRadix<uint32_t>(elements, count, kept, order);
  } else {
    SortByRadix<uint64_t>(elements, count, kept, order);
  }
}

template <class Key>
int64_t KeySorter<Key>::First(const Key* values, int64_t count) const {
  Key buffers[2][kChunk];
  Key* keys = buffers[0];
  Key* best_keys = buffers[1];
  Entry<Key, int64_t> best = {};
  for (int64_t first = 0; first < count; first += kChunk) {
    const int64_t length = std::min(kChunk, count - first);
    routines_.make(values + first, length, direction_, keys);
    const Key least = routines_.least(keys, length);
    if (first != 0 && least >= best.key) continue;
    best = {least, first};
    std::swap(keys, best_keys);
  }
  return best.position + (std::find(best_keys, best_keys + kChunk, best.key) - best_keys);
}

// Among the least keys of the groups, the one in place `kept` bounds the answer. Few groups reach below that bound, so
// few keys are looked at one by one.
template <class Key>
void KeySorter<Key>::FirstFew(const Key* values, int64_t count, int64_t kept, int64_t* order) const {
  using Candidate = Entry<Key, int64_t>;
  const int64_t group = std::min<int64_t>(kChunk, std::bit_floor<uint64_t>(count / kept / 2));
  const int64_t groups = CeilDiv(count, group);
  const Scratch group_memory(groups * sizeof(Candidate));
  const Scratch candidate_memory(kept * group * sizeof(Candidate));
  auto* const leaders = group_memory.As<Candidate>();
  auto* const candidates = candidate_memory.As<Candidate>();
  Key keys[kChunk];
  const auto load = [&](int64_t first) {
    const int64_t length = std::min(group, count - first);
    routines_.make(values + first, length, direction_, keys);
    return length;
  };
  for (int64_t index = 0; index < groups; ++index)
    leaders[index] = {routines_.least(keys, load(index * group)), index * group};
  std::nth_element(leaders, leaders + kept - 1, leaders + groups);
  const Key bound = leaders[kept - 1].key;
  Candidate* end = candidates;
  for (const Candidate* leader = leaders; leader != leaders + kept; ++leader) {
    for (int64_t i = 0, length = load(leader->position); i < length; ++i) {
      if (keys[i] <= bound) *end++ = {keys[i], leader->position + i};
    }
  }
  std::nth_element(candidates, candidates + kept - 1, end);
  std::sort(candidates, candidates + kept);
  std::transform(candidates, candidates + kept, order, [](const Candidate& each) { return each.position; });
}

// From the lowest digit up, over only those bits in which the keys differ.
template <class Key>
template <class Position>
void KeySorter<Key>::SortByRadix(const Key* values, int64_t count, int64_t kept, int64_t* order) const {
  using Item = Entry<Key, Position>;
  const Scratch memory(2 * count * sizeof(Item));
  Item* from = memory.As<Item>();
  Item* to = from + count;
  Key* const keys = reinterpret_cast<Key*>(to);
  routines_.make(values, count, direction_, keys);
  const Key least = routines_.least(keys, count);
  Key differing = 0;
  for (int64_t i = 0; i < count; ++i) {
    from[i] = {keys[i] - least, static_cast<Position>(i)};
    differing |= keys[i] - least;
  }

  constexpr int kWidestDigit = 11;
  const int lowest = differing == 0 ? 0 : std::countr_zero(differing);
  const int bits = std::bit_width(differing) - lowest;
  const int passes = CeilDiv(bits, count < 2048 ? 8 : kWidestDigit);
  const int width = passes == 0 ? 0 : CeilDiv(bits, passes);
  const Key mask = (Key{1} << width) - 1;
  Position starts[1 << kWidestDigit];
  for (int pass = 0, shift = lowest; pass < passes; ++pass, shift += width) {
    std::fill_n(starts, mask + 1, 0);
    for (int64_t i = 0; i < count; ++i) ++starts[from[i].key >> shift & mask];
    std::exclusive_scan(starts, starts + mask + 1, starts, Position{0});
    for (int64_t i = 0; i < count; ++i) {
      const Item item = from[i];
      to[starts[item.key >> shift & mask]++] = item;
    }
    std::swap(from, to);
  }
  std::transform(from, from + kept, order, [](const Item& item) { return item.position; });
}

template class KeySorter<uint32_t>;
template class KeySorter<uint64_t>;

}  // namespace foothill::kernels
