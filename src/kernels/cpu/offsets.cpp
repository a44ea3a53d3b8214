#include "kernels/cpu/offsets.h"

#include <cstring>

#include "kernels/cpu/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/offsets.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// Without a branch, so that the compiler vectorises it where `step` is known to be 1.
template <class T>
HWY_INLINE bool Convert(const IndexRun& run, int64_t step, int64_t stride, const int64_t* bases, int64_t* offsets) {
  const std::byte* const data = run.indices.data;
  const int64_t last = run.extent - 1;
  const int64_t wrap = run.counts_from_end ? run.extent : 0;
  int64_t signs = 0;
  for (int64_t i = 0, count = run.count; i < count; ++i) {
    T index;
    std::memcpy(&index, data + i * step * int64_t{sizeof(T)}, sizeof(T));
    const int64_t position = index + (index < 0 ? wrap : 0);
    signs |= position | (last - position);
    offsets[i] = bases[i] + position * stride;
  }
  return signs >= 0;
}

template <class T>
bool OffsetsOf(const IndexRun& run, const int64_t* bases, int64_t* offsets) {
  if (run.indices.col_stride != 1) return Convert<T>(run, run.indices.col_stride, run.stride, bases, offsets);
  return run.stride == 1 ? Convert<T>(run, 1, 1, bases, offsets) : Convert<T>(run, 1, run.stride, bases, offsets);
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

bool ToOffsets(const IndexRun& run, const int64_t* bases, int64_t* offsets) {
  return (run.indices.dtype == DT_INT32 ? FOOTHILL_DISPATCH(OffsetsOf<int32_t>)
                                        : FOOTHILL_DISPATCH(OffsetsOf<int64_t>))(run, bases, offsets);
}

}  // namespace foothill::kernels
#endif
