#include "kernels/softmax.h"

#include <cmath>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/rows.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/softmax.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/math-inl.h"
#include "kernels/cpu/statistics-inl.h"

// A NaN that the search for the largest element misses reaches the whole row through the sum.
HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

template <class T>
HWY_INLINE T LogOfTotalPower(const T* in, int64_t length, Vec<T> largest, RowPrefetcher prefetch) {
  return std::log(TotalOf<Vec<T>>(length, [=](int64_t i, auto access) HWY_ATTR {
    prefetch(i);
    return Exp(access.Load(in + i, largest) - largest);
  }));
}

template <class T>
HWY_FLATTEN void SoftmaxRows(const RowBlock& block, bool logarithm) {
  const int64_t length = block.first_length;
  using V = Vec<T>;
  for (int64_t row = 0; row < block.rows; ++row) {
    const T* in = block.Row<const T>(0, row);
    T* out = block.Row<T>(1, row);
    const RowPrefetcher prefetch(block, row);
    const V largest = LargestOf<V>(length, Elements{in});
    if (logarithm) {
      const V log = LogOfTotalPower(in, length, largest, prefetch);
      ForEachVector<V>(
          length, [=](int64_t i, auto access) HWY_ATTR { access.Store(access.Load(in + i) - largest - log, out + i); });
      continue;
    }
    const V scale = 1 / TotalOf<V>(length, [=](int64_t i, auto access) HWY_ATTR {
                      prefetch(i);
                      const V power = Exp(access.Load(in + i, largest) - largest);
                      access.Store(power, out + i);
                      return power;
                    });
    ForEachVector<V>(length,
                     [=](int64_t i, auto access) HWY_ATTR { access.Store(access.Load(out + i) * scale, out + i); });
  }
}

template <class T>
HWY_FLATTEN void SoftmaxBackwardRows(const RowBlock& block, bool logarithm) {
  const int64_t length = block.first_length;
  using V = Vec<T>;
  for (int64_t row = 0; row < block.rows; ++row) {
    const T* gradient = block.Row<const T>(0, row);
    const T* result = block.Row<const T>(1, row);
    T* out = block.Row<T>(2, row);
    const V total = TotalOf<V>(length, [=](int64_t i, auto access) HWY_ATTR {
      const V given = access.Load(gradient + i);
      return logarithm ? given : given * access.Load(result + i);
    });
    ForEachVector<V>(length, [=](int64_t i, auto access) HWY_ATTR {
      const V given = access.Load(gradient + i);
      const V y = access.Load(result + i);
      access.Store(logarithm ? Fma(Exp(y), -total, given) : (given - total) * y, out + i);
    });
  }
}

void CrossEntropyRows(const RowBlock& block) {
  const int64_t length = block.first_length;
  for (int64_t row = 0; row < block.rows; ++row) {
    const float* logits = block.Row<const float>(0, row);
    const float* labels = block.Row<const float>(1, row);
    float* gradient = block.Row<float>(3, row);
    const F32 largest = LargestOf<F32>(length, Elements{logits});
    const F32 log = LogOfTotalPower(logits, length, largest, {block, row});
    *block.Row<float>(2, row) = -TotalOf<F32>(length, [=](int64_t i, auto access) HWY_ATTR {
      const F32 log_share = access.Load(logits + i, largest) - largest - log;
      const F32 label = access.Load(labels + i);
      access.Store(Exp(log_share) - label, gradient + i);
      return label * log_share;
    });
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

using RowsFunction = void (*)(const RowBlock&, bool logarithm);

void RunInLane(const Call& call, RowsFunction floats, RowsFunction doubles) {
  const auto& params = call.Params<SoftmaxParams>();
  const RowsFunction rows = params.lane == DT_FLOAT ? floats : doubles;
  ForEachRowBlock(call, params.lane, 0.25, [&](const RowBlock& block) { rows(block, params.logarithm); });
}

void RunSoftmax(const Call& call) {
  RunInLane(call, FOOTHILL_DISPATCH(SoftmaxRows<float>), FOOTHILL_DISPATCH(SoftmaxRows<double>));
}

void RunSoftmaxBackward(const Call& call) {
  RunInLane(call, FOOTHILL_DISPATCH(SoftmaxBackwardRows<float>), FOOTHILL_DISPATCH(SoftmaxBackwardRows<double>));
}

void RunCrossEntropy(const Call& call) {
  const auto rows = FOOTHILL_DISPATCH(CrossEntropyRows);
  ForEachRowBlock(call, DT_FLOAT, 0.5, [&](const RowBlock& block) { rows(block); });
}

}  // namespace

const Kernel kSoftmax = {.name = "Softmax", .run = RunSoftmax, .converts = true, .in_place = true};
const Kernel kSoftmaxBackward = {
    .name = "SoftmaxBackward", .run = RunSoftmaxBackward, .converts = true, .in_place = true};
const Kernel kSoftmaxCrossEntropy = {
    .name = "SoftmaxCrossEntropy", .run = RunCrossEntropy, .converts = true, .in_place = true};

}  // namespace foothill::kernels
#endif
