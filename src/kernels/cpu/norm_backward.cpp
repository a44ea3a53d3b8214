#include <algorithm>

#include "base/integers.h"
#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/rows.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"
#include "kernels/norm.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/norm_backward.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/statistics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

enum Operand : uint8_t { kGradient, kX, kMean, kRstd, kWeight, kXGradient, kWeightGradient, kBiasGradient };

// `column_sums` are the running gradients of weight and bias, `pitch` apart, unless the rows are weighed.
void BackwardRows(const RowBlock& block, const NormBackwardParams& params, float* column_sums, int64_t pitch) {
  const int64_t length = block.first_length;
  const bool centred = block.data[kMean] != nullptr;
  for (int64_t row = 0; row < block.rows; ++row) {
    const float* gradient = block.Row<const float>(kGradient, row);
    const float* x = block.Row<const float>(kX, row);
    const float* weight = block.Row<const float>(kWeight, row);
    const F32 mean = centred ? *block.Row<const float>(kMean, row) : 0;
    const float rstd = *block.Row<const float>(kRstd, row);
    const float* column_weights = params.weighs_rows ? nullptr : weight;
    const auto weighed = [=](int64_t i, auto access) HWY_ATTR {
      return column_weights != nullptr ? access.Load(gradient + i) * access.Load(column_weights + i)
                                       : access.Load(gradient + i);
    };
    const double total = centred ? TotalOf<F32>(length, weighed) : 0;
    const double along = rstd * TotalOf<F32>(length, [=](int64_t i, auto access) HWY_ATTR {
                           return weighed(i, access) * (access.Load(x + i) - mean);
                         });

    float* out = block.Row<float>(kXGradient, row);
    const F32 scale = params.weighs_rows && weight != nullptr ? rstd * *weight : rstd;
    const F32 offset = total / length;
    const F32 slope = -along / length;
    const bool is_frozen = params.is_frozen;
    ForEachVector<F32>(length, [=](int64_t i, auto access) HWY_ATTR {
      const F32 normal = (access.Load(x + i) - mean) * rstd;
      const F32 given = access.Load(gradient + i);
      const F32 pulled = weighed(i, access);
      if (out != nullptr) access.Store((is_frozen ? pulled : Fma(normal, slope, pulled - offset)) * scale, out + i);
      if (column_sums == nullptr) return;
      access.Store(Fma(given, normal, access.Load(column_sums + i)), column_sums + i);
      access.Store(given + access.Load(column_sums + pitch + i), column_sums + pitch + i);
    });
    if (float* sum = block.Row<float>(kWeightGradient, row)) *sum = along;
    if (float* sum = block.Row<float>(kBiasGradient, row)) *sum = total;
  }
}

void RunNormBackward(const Call& call) {
  constexpr double kNanosecondsPerElement = 0.25;
  const auto& params = call.Params<NormBackwardParams>();
  if (params.weighs_rows) {
    return ForEachRowBlock(call, DT_FLOAT, kNanosecondsPerElement,
                           [&](const RowBlock& block) { BackwardRows(block, params, nullptr, 0); });
  }
  constexpr int64_t kMostParts = 32;
  constexpr int64_t kFewestPartRows = 32;
  const int64_t length = call.inputs[kX].Shape().back();
  const int64_t pitch = RoundUp(length, 16);
  const int64_t parts = std::min(kMostParts, CeilDiv(call.inputs[kRstd].Count(), kFewestPartRows));
  const Scratch scratch(parts * 2 * pitch * sizeof(float));
  auto* const sums = scratch.As<float>();
  std::fill_n(sums, parts * 2 * pitch, 0.0F);
  ForEachRowBlock(
      {call.inputs, call.outputs.first(1), call.params, call.overflow}, DT_FLOAT, kNanosecondsPerElement,
      [&](const RowBlock& block) { BackwardRows(block, params, sums + block.part * 2 * pitch, pitch); }, parts);
  for (int64_t part = 1; part < parts; ++part) {
    for (int64_t i = 0; i < 2 * pitch; i += F32::kLanes)
      (F32::Load(sums + i) + F32::Load(sums + part * 2 * pitch + i)).Store(sums + i);
  }
  for (const int index : {0, 1}) {
    const View& out = call.outputs[1 + index];
    if (!out.Present()) continue;
    Transfer(Converter(DT_FLOAT, out.dtype, call.overflow), Tile::Of(sums + index * pitch, DT_FLOAT, 0),
             out.TileAt(0, 0, out.strides[0]), 1, length);
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

const Kernel kNormBackward = {.name = "NormBackward",
                              .run =
                                  [](const Call& call) {
                                    FOOTHILL_DISPATCH(RunNormBackward)
                                    (call);
                                  },
                              .converts = true,
                              .in_place = true};

}  // namespace foothill::kernels
#endif
