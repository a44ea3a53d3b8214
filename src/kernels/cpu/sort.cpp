#include "kernels/sort.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/key_sort.h"
#include "kernels/cpu/rows.h"
#include "kernels/cpu/scratch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/sort.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// The plain loops here are vectorised by the compiler, for each instruction set.

// Unsigned keys that are ordered as the values are. Both zeros have one key, and so have all NaNs.
template <class T, class Key>
void MakeKeys(const void* values, int64_t count, SortOrder order, Key* keys) {
  constexpr Key kSignBit = Key{1} << (8 * sizeof(Key) - 1);
  const Key flip = order.descending ? ~Key{0} : 0;
  const Key nan = order.nan_first && !order.descending ? kSignBit : ~kSignBit;
  for (int64_t i = 0; i < count; ++i) {
    const T value = static_cast<const T*>(values)[i];
    Key key = std::bit_cast<Key>(value);
    if constexpr (std::is_floating_point_v<T>) {
      // Negating, where inverting would do, keeps the trailing zeros of widened floats for the sort to skip.
      const Key magnitude = key & ~kSignBit;
      key = magnitude > std::bit_cast<Key>(std::numeric_limits<T>::infinity()) ? nan
            : value < 0                                                        ? -magnitude
                                                                               : magnitude;
    }
    keys[i] = key ^ (std::is_signed_v<T> ? kSignBit : 0) ^ flip;
  }
}

template <class Key>
Key LeastKey(const Key* keys, int64_t count) {
  Key least = ~Key{0};
  for (int64_t i = 0; i < count; ++i) least = std::min(least, keys[i]);
  return least;
}

// Each key's place is the number of keys that come before it. Nothing here can be mispredicted.
template <class Key>
void SortByCounting(const Key* keys, int64_t count, int64_t* order) {
  Key places[kLongestCounted] = {};
  const auto padded = static_cast<Key>((count + 15) / 16 * 16);
  for (Key other = 0; other < static_cast<Key>(count); ++other) {
    const Key key = keys[other];
    for (Key i = 0; i < padded; ++i) places[i] += (key < keys[i]) | ((key == keys[i]) & (other < i));
  }
  for (int64_t i = 0; i < count; ++i) order[places[i]] = i;
}

template <class T>
constexpr KeyRoutines<KeyOf<T>> kKeyRoutines = {MakeKeys<T, KeyOf<T>>, LeastKey<KeyOf<T>>, SortByCounting<KeyOf<T>>};

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

int64_t KeptBy(const Call& call) { return call.outputs[call.outputs[0].Present() ? 0 : 1].Shape().back(); }

double NanosecondsPerElement(const Call& call) {
  return KeptBy(call) == 1 ? 0.2 : 1 + 8.0 * KeptBy(call) / call.inputs[0].Shape().back();
}

template <class T>
void SortRows(const Call& call) {
  const auto& params = call.Params<SortParams>();
  const int64_t length = call.inputs[0].Shape().back();
  const int64_t kept = KeptBy(call);
  const KeySorter<KeyOf<T>> sorter(*FOOTHILL_DISPATCH(kKeyRoutines<T>), params.order);
  // Values are only moved, so an infinity among them has not overflowed.
  const Call exact = {call.inputs, call.outputs, call.params, Overflow::kInfNan};
  ForEachRowBlock(exact, {params.lane, params.lane, DT_INT64}, NanosecondsPerElement(call), [&](const RowBlock& block) {
    const Scratch own_order(block.data[2] == nullptr ? kept * sizeof(int64_t) : 0);
    for (int64_t row = 0; row < block.rows; ++row) {
      const T* values = block.Row<const T>(0, row);
      int64_t* order = block.data[2] == nullptr ? own_order.As<int64_t>() : block.Row<int64_t>(2, row);
      sorter.Order(values, length, kept, order);
      if (block.data[1] != nullptr)
        std::transform(order, order + kept, block.Row<T>(1, row), [=](int64_t position) { return values[position]; });
    }
  });
}

void RunSort(const Call& call) {
  switch (call.Params<SortParams>().lane) {
    case DT_FLOAT:
      return SortRows<float>(call);
    case DT_DOUBLE:
      return SortRows<double>(call);
    case DT_INT32:
      return SortRows<int32_t>(call);
    case DT_INT64:
      return SortRows<int64_t>(call);
    default:
      return SortRows<uint64_t>(call);
  }
}

int64_t EstimateSort(const Call& call) { return 100 + call.inputs[0].Count() * NanosecondsPerElement(call); }

}  // namespace

const Kernel kSort = {.name = "Sort", .run = RunSort, .estimate = EstimateSort, .converts = true};

}  // namespace foothill::kernels
#endif
