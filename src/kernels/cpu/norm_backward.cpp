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

// One piece of a row. A row that has weights for its columns is a single piece.
struct Piece {
  const float* gradient;
  const float* x;
  const float* weights;  // null for ones
  float* out;

  template <class Access>
  HWY_INLINE F32 Weighed(int64_t i, Access access) const {
    return weights != nullptr ? access.Load(gradient + i) * access.Load(weights + i) : access.Load(gradient + i);
  }
};

// Unless the rows are weighed, `column_sums` are the running gradients of weight and bias, `pitch` apart.
template <bool kWeighsRows>
HWY_FLATTEN void BackwardRows(const RowBlock& block, bool is_frozen, float* column_sums, int64_t pitch) {
  const int64_t length = block.first_length / block.pieces;
  const bool centred = block.data[kMean] != nullptr;
  for (int64_t row = 0; row < block.rows; ++row) {
    const float* weight = block.Row<const float>(kWeight, row);
    const F32 mean = centred ? *block.Row<const float>(kMean, row) : 0;
    const float rstd = *block.Row<const float>(kRstd, row);
    const auto piece_at = [&](int64_t index) {
      return Piece{block.Row<const float>(kGradient, row, index), block.Row<const float>(kX, row, index),
                   kWeighsRows ? nullptr : weight, block.Row<float>(kXGradient, row, index)};
    };
    Totals<F32> totals;
    for (int64_t index = 0; index < block.pieces; ++index) {
      const Piece piece = piece_at(index);
      totals.Add(length, [&](int64_t i, auto access) HWY_ATTR {
        const F32 pulled = piece.Weighed(i, access);
        return Both<F32>{pulled, pulled * (access.Load(piece.x + i) - mean)};
      });
    }
    const auto [sum, products] = totals.Flush();
    const double total = centred ? sum : 0;
    const double along = rstd * products;

    const F32 scale = kWeighsRows && weight != nullptr ? rstd * *weight : rstd;
    const F32 offset = total / block.first_length;
    const F32 slope = -along / block.first_length;
    for (int64_t index = 0; index < block.pieces; ++index) {
      const Piece piece = piece_at(index);
      ForEachVector<F32>(length, [&](int64_t i, auto access) HWY_ATTR {
        const F32 normal = (access.Load(piece.x + i) - mean) * rstd;
        const F32 given = access.Load(piece.gradient + i);
        const F32 pulled = piece.Weighed(i, access);
        if (piece.out != nullptr)
          access.Store((is_frozen ? pulled : Fma(normal, slope, pulled - offset)) * scale, piece.out + i);
        if (kWeighsRows) return;
        access.Store(Fma(given, normal, access.Load(column_sums + i)), column_sums + i);
        access.Store(given + access.Load(column_sums + pitch + i), column_sums + pitch + i);
      });
    }
    if (float* of_weight = block.Row<float>(kWeightGradient, row)) *of_weight = along;
    if (float* of_bias = block.Row<float>(kBiasGradient, row)) *of_bias = total;
  }
}

void RunNormBackward(const Call& call) {
  constexpr double kNanosecondsPerElement = 0.25;
  const auto& params = call.Params<NormBackwardParams>();
  if (params.weighs_rows) {
    return ForEachRowBlock(call, DT_FLOAT, kNanosecondsPerElement,
                           [&](const RowBlock& block) { BackwardRows<true>(block, params.is_frozen, nullptr, 0); },
                           {.takes_pieces = true});
  }
  constexpr int64_t kMostParts = 32;
  constexpr int64_t kFewestPartRows = 32;
  const int64_t length = call.inputs[kX].Shape().back();
  const int64_t pitch = RoundUp(length, 16);
  const int64_t parts = std::min(kMostParts, CeilDiv(call.inputs[kRstd].Count(), kFewestPartRows));
  const Scratch scratch(parts * 2 * pitch * sizeof(float));
  auto* const sums = scratch.As<float>();
  ClearFloats(sums, parts * 2 * pitch);
  ForEachRowBlock({call.inputs, call.outputs.first(1), call.params, call.overflow}, DT_FLOAT, kNanosecondsPerElement,
                  [&](const RowBlock& block) {
                    BackwardRows<false>(block, params.is_frozen, sums + block.part * 2 * pitch, pitch);
                  },
                  {parts});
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
