#include "kernels/norm.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/rows.h"
#include "kernels/cpu/scratch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/norm.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/statistics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

enum Operand : uint8_t { kX, kAddend, kWeight, kBias, kSum, kY, kMean, kVariance, kRstd };

struct Moments {
  float mean;
  float variance;
  float rstd;
};

HWY_INLINE Moments MomentsOf(const float* x, int64_t length, const NormParams& params) {
  if (params.is_frozen) return {0, 0, 1};
  const auto moments_about = [=](float centre) HWY_ATTR {
    Totals<F32> totals;
    totals.Add(length, [=](int64_t i, auto access) HWY_ATTR {
      const F32 deviation = access.Load(x + i) - centre;
      return Both<F32>{deviation, deviation * deviation};
    });
    const auto [sum, squares] = totals.Flush();
    const double offset = params.centred ? sum / length : 0;
    return std::pair<float, float>(centre + offset, std::max(squares / length - offset * offset, 0.0));
  };
  auto [mean, variance] = moments_about(0);
  // The difference above cancels unless the mean is small beside the spread, as it usually is.
  if (params.centred && !(4 * mean * mean <= variance && variance < INFINITY))
    std::tie(mean, variance) = moments_about(mean);
  return {mean, variance, 1 / std::sqrt(static_cast<float>(variance + params.epsilon))};
}

HWY_INLINE void ScaleElements(const float* x, const float* weight, const float* bias, Moments moments, float* y,
                              int64_t length, RowPrefetcher prefetch) {
  ForEachVector<F32>(length, [=](int64_t i, auto access) HWY_ATTR {
    prefetch(i);
    F32 value = (access.Load(x + i) - moments.mean) * moments.rstd;
    if (weight != nullptr) value = value * access.Load(weight + i);
    if (bias != nullptr) value = value + access.Load(bias + i);
    access.Store(value, y + i);
  });
}

HWY_INLINE void ScaleRuns(const float* x, const float* weight, const float* bias, Moments moments, float* y,
                          int64_t length, int64_t run) {
  for (int64_t index = 0, first = 0; first < length; ++index, first += run) {
    const F32 scale = weight != nullptr ? moments.rstd * weight[index] : moments.rstd;
    const F32 shift = bias != nullptr ? bias[index] : 0;
    ForEachVector<F32>(run, [=](int64_t i, auto access) HWY_ATTR {
      access.Store(Fma(access.Load(x + first + i) - moments.mean, scale, shift), y + first + i);
    });
  }
}

HWY_FLATTEN void NormRows(const RowBlock& block, const NormParams& params) {
  const int64_t length = block.first_length;
  const Scratch buffer(block.data[kAddend] != nullptr ? length * sizeof(float) : 0);
  auto* const sum = buffer.As<float>();
  for (int64_t row = 0; row < block.rows; ++row) {
    const float* x = block.Row<const float>(kX, row);
    float* y = block.Row<float>(kY, row);
    if (const float* addend = block.Row<const float>(kAddend, row)) {
      ForEachVector<F32>(length, [=](int64_t i, auto access)
                                     HWY_ATTR { access.Store(access.Load(x + i) + access.Load(addend + i), sum + i); });
      x = sum;
    }
    const Moments moments = MomentsOf(x, length, params);
    const float* weight = block.Row<const float>(kWeight, row);
    const float* bias = block.Row<const float>(kBias, row);
    if (params.run == 1) {
      ScaleElements(x, weight, bias, moments, y, length, {block, row});
    } else {
      ScaleRuns(x, weight, bias, moments, y, length, params.run);
    }
    // llama.cpp may give both outputs one address, and then it wants y.
    if (float* out = block.Row<float>(kSum, row); out != nullptr && out != y) std::copy_n(sum, length, out);
    if (float* mean = block.Row<float>(kMean, row)) *mean = moments.mean;
    if (float* variance = block.Row<float>(kVariance, row)) *variance = moments.variance;
    if (float* rstd = block.Row<float>(kRstd, row)) *rstd = moments.rstd;
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

void RunNorm(const Call& call) {
  const auto rows = FOOTHILL_DISPATCH(NormRows);
  ForEachRowBlock(call, DT_FLOAT, 0.15, [&](const RowBlock& block) { rows(block, call.Params<NormParams>()); });
}

}  // namespace

const Kernel kNorm = {.name = "Norm", .run = RunNorm, .converts = true, .in_place = true};

}  // namespace foothill::kernels
#endif
