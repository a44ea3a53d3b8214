// Folds over a row of adjacent floats. Include this after hwy/foreach_target.h.

#if defined(FOOTHILL_KERNELS_CPU_STATISTICS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTHILL_KERNELS_CPU_STATISTICS_INL_H_
#undef FOOTHILL_KERNELS_CPU_STATISTICS_INL_H_
#else
#define FOOTHILL_KERNELS_CPU_STATISTICS_INL_H_
#endif

#include <algorithm>
#include <cmath>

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

// The sum of term(position, access). Short sums in the lanes and a long one in double keep the error independent of
// the row's length.
template <class V, class Term>
HWY_INLINE double TotalOf(int64_t length, const Term& term) {
  constexpr int64_t kChunk = 64 * V::kLanes;
  double total = 0;
  for (int64_t done = 0; done < length;) {
    const int64_t end = std::min(done + kChunk, length);
    V even = 0;
    V odd = 0;
    for (; done + 2 * V::kLanes <= end; done += 2 * V::kLanes) {
      even = even + term(done, WholeAccess<V>());
      odd = odd + term(done + V::kLanes, WholeAccess<V>());
    }
    ForEachVector<V>(end - done,
                     [&](int64_t i, auto access) HWY_ATTR { even = even + access.Pad(term(done + i, access), 0); });
    total += (even + odd).Sum();
    done = end;
  }
  return total;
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
