// Folds over a row of adjacent floats. Include this after hwy/foreach_target.h.

#if defined(FOOTHILL_KERNELS_CPU_STATISTICS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTHILL_KERNELS_CPU_STATISTICS_INL_H_
#undef FOOTHILL_KERNELS_CPU_STATISTICS_INL_H_
#else
#define FOOTHILL_KERNELS_CPU_STATISTICS_INL_H_
#endif

#include <algorithm>
#include <cmath>
#include <utility>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {

// The largest of term(position, access). A NaN may be missed.
template <class V, class Term>
HWY_INLINE typename V::Scalar LargestOf(int64_t length, const Term& term) {
  V even = -INFINITY;
  V odd = -INFINITY;
  int64_t done = 0;
  for (; done + 2 * V::kLanes <= length; done += 2 * V::kLanes) {
    even = Larger(even, term(done, WholeAccess<V>()));
    odd = Larger(odd, term(done + V::kLanes, WholeAccess<V>()));
  }
  ForEachVector<V>(length - done, [&](int64_t i, auto access)
                                      HWY_ATTR { even = Larger(even, access.Pad(term(done + i, access), -INFINITY)); });
  return Larger(even, odd).Largest();
}

template <class V>
struct Both {
  V first;
  V second;
};

// Two running sums. Short sums in the lanes and a long one in double keep the error independent of the length.
template <class V>
class Totals {
 public:
  HWY_INLINE Totals() : even_{0, 0}, odd_{0, 0} {}

  // Adds the two vectors that terms(position, access) gives.
  template <class Terms>
  HWY_INLINE void Add(int64_t length, const Terms& terms) {
    const auto add = [&](Both<V> & sums, int64_t position, auto access) HWY_ATTR __attribute__((always_inline)) {
      const Both<V> more = terms(position, access);
      sums = {sums.first + access.Pad(more.first, 0), sums.second + access.Pad(more.second, 0)};
    };
    for (int64_t done = 0; done < length;) {
      if (pending_ >= kChunk) Flush();
      const int64_t end = std::min(done + kChunk, length);
      pending_ += end - done;
      for (; done + 2 * V::kLanes <= end; done += 2 * V::kLanes) {
        add(even_, done, WholeAccess<V>());
        add(odd_, done + V::kLanes, WholeAccess<V>());
      }
      ForEachVector<V>(end - done, [&](int64_t i, auto access) HWY_ATTR { add(even_, done + i, access); });
      done = end;
    }
  }

  HWY_INLINE std::pair<double, double> Flush() {
    totals_ = {totals_.first + (even_.first + odd_.first).Sum(), totals_.second + (even_.second + odd_.second).Sum()};
    even_ = odd_ = {0, 0};
    pending_ = 0;
    return totals_;
  }

 private:
  static constexpr int64_t kChunk = 64 * V::kLanes;

  Both<V> even_;
  Both<V> odd_;
  int64_t pending_ = 0;
  std::pair<double, double> totals_;
};

// The sum of term(position, access).
template <class V, class Term>
HWY_INLINE double TotalOf(int64_t length, const Term& term) {
  Totals<V> totals;
  totals.Add(length, [&](int64_t i, auto access) HWY_ATTR { return Both<V>{term(i, access), 0}; });
  return totals.Flush().first;
}

// The term that is a row's own elements.
template <class T>
struct Elements {
  const T* row;

  template <class Access>
  HWY_INLINE Vec<T> operator()(int64_t position, Access access) const {
    return access.Load(row + position);
  }
};
template <class T>
Elements(const T*) -> Elements<T>;

}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
