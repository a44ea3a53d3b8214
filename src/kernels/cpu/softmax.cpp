#include "kernels/softmax.h"

#include <algorithm>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/rows.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/softmax.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// A NaN may be missed here; it reaches the whole row through the sum.
template <class T>
HWY_INLINE T LargestOf(const T* row, int64_t length) {
  using V = Vec<T>;
  V chains[2] = {-INFINITY, -INFINITY};
  for (; length >= 2 * V::kLanes; length -= 2 * V::kLanes, row += 2 * V::kLanes) {
    chains[0] = Larger(chains[0], V::Load(row));
    chains[1] = Larger(chains[1], V::Load(row + V::kLanes));
  }
  V largest = Larger(chains[0], chains[1]);
  ForEachVector<V>(
      length, [&](int64_t i, auto access) HWY_ATTR { largest = Larger(largest, access.Load(row + i, -INFINITY)); });
  return largest.Largest();
}

template <class T>
HWY_INLINE void SoftmaxRow(const T* in, T* out, int64_t length) {
  using V = Vec<T>;
  const V largest = LargestOf(in, length);
  // Short sums in the lanes and a long one in double keep the error independent of the row's length.
  constexpr int64_t kChunk = 64 * V::kLanes;
  double total = 0;
  for (int64_t first = 0; first < length; first += kChunk) {
    V sum = 0;
    ForEachVector<V>(std::min(kChunk, length - first), [&](int64_t i, auto access) HWY_ATTR {
      const V power = Exp(access.Load(in + first + i, largest) - largest);
      access.Store(power, out + first + i);
      sum = sum + access.Pad(power, 0);
    });
    total += sum.Sum();
  }
  const V scale = 1 / total;
  ForEachVector<V>(length,
                   [&](int64_t i, auto access) HWY_ATTR { access.Store(access.Load(out + i) * scale, out + i); });
}

template <class T>
void SoftmaxRows(const RowBlock& block, int64_t length) {
  for (int64_t row = 0; row < block.rows; ++row) SoftmaxRow(block.Row<const T>(0, row), block.Row<T>(1, row), length);
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

void RunSoftmax(const Call& call) {
  const DType lane = call.Params<SoftmaxParams>().lane;
  const auto rows = lane == DT_FLOAT ? FOOTHILL_DISPATCH(SoftmaxRows<float>) : FOOTHILL_DISPATCH(SoftmaxRows<double>);
  const int64_t length = call.inputs[0].Shape().back();
  ForEachRowBlock(call, {lane, lane}, 0.25, [&](const RowBlock& block) { rows(block, length); });
}

}  // namespace

const Kernel kSoftmax = {.name = "Softmax", .run = RunSoftmax, .converts = true, .in_place = true};

}  // namespace foothill::kernels
#endif
