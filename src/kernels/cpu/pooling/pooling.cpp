#include "kernels/pooling.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/matmul/slide.h"
#include "kernels/cpu/pooling/bands.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/pooling/pooling.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

struct Windows {
  explicit Windows(const Call& call)
      : params(call.Params<PoolParams>()), down(WindowsAlong(params, 0)), across(WindowsAlong(params, 1)) {}

  Span PixelRowsOf(Span positions) const {
    Span rows = {params.axes[0].pixels, 0};
    for (const PoolWindow& window : std::span(down).subspan(positions.begin, positions.size())) {
      if (window.count == 0) continue;
      const int64_t last = window.first + (window.count - 1) * params.axes[0].dilation;
      rows = {std::min(rows.begin, window.first), std::max(rows.end, last + 1)};
    }
    return rows;
  }

  // Without dilation.
  Span PositionRowsOf(Span pixels) const {
    const auto count_while = [&](auto holds) { return std::ranges::partition_point(down, holds) - down.begin(); };
    return {count_while([&](const PoolWindow& window) { return window.first + window.count <= pixels.begin; }),
            count_while([&](const PoolWindow& window) { return window.first < pixels.end; })};
  }

  // Which of the pixel rows of the windows at `position` lie in the band, counted from their first.
  Span TapsIn(const Band& band, int64_t position) const {
    return Inside(down[position].first - band.rows.begin, params.axes[0].dilation, down[position].count,
                  band.rows.size());
  }

  float DivisorOf(int64_t y, int64_t x) const {
    return params.divisor != 0 ? params.divisor : down[y].extent * across[x].extent;
  }

  const PoolParams& params;
  std::vector<PoolWindow> down;
  std::vector<PoolWindow> across;
};

template <class T>
HWY_INLINE T* RowOf(const Band& band, int64_t row) {
  return reinterpret_cast<T*>(band.data) + (row - band.rows.begin) * band.width * hn::MaxLanes(hn::ScalableTag<T>());
}

template <class T, bool kPlaces>
void TakeMaxima(const Windows& windows, const BandStep& step, T lowest) {
  const hn::ScalableTag<T> d;
  const hn::RebindToSigned<decltype(d)> places_tag;
  using Place = hn::TFromD<decltype(places_tag)>;
  constexpr int64_t kLanes = hn::MaxLanes(d);
  const auto& [height, width] = windows.params.axes;
  const bool by_taps = windows.params.places_are_taps;
  const int64_t places_per_row = by_taps ? width.taps : width.pixels;
  const auto place_step_down = hn::Set(places_tag, (by_taps ? 1 : height.dilation) * places_per_row);
  const auto place_step_across = hn::Set(places_tag, by_taps ? 1 : width.dilation);
  const int64_t step_down = height.dilation * step.source.width * kLanes;
  const int64_t step_across = width.dilation * kLanes;
  const bool is_first = step.is_first;

  for (int64_t y = step.target.rows.begin; y < step.target.rows.end; ++y) {
    const Span taps = windows.TapsIn(step.source, y);
    if (taps.empty() && !is_first) continue;
    const PoolWindow down = windows.down[y];
    const T* top =
        RowOf<const T>(step.source, taps.empty() ? step.source.rows.begin : down.first + taps.begin * height.dilation);
    const int64_t skipped = taps.begin * (by_taps ? 1 : height.dilation) * places_per_row;
    T* maxima = RowOf<T>(step.target, y);
    Place* places = kPlaces ? RowOf<Place>({step.target.rows, step.target.width, step.places}, y) : nullptr;
    for (const PoolWindow across : windows.across) {
      const int64_t corner = down.place * places_per_row + across.place;
      auto best = is_first ? hn::Set(d, lowest) : hn::Load(d, maxima);
      auto best_place = is_first || !kPlaces ? hn::Set(places_tag, corner) : hn::Load(places_tag, places);
      auto row_place = hn::Set(places_tag, corner + skipped);
      for (int64_t row = 0; row < taps.size(); ++row) {
        const T* line = top + row * step_down + across.first * kLanes;
        auto place = row_place;
        for (int64_t col = 0; col < across.count; ++col) {
          const auto value = hn::Load(d, line + col * step_across);
          const auto wins = hn::Or(hn::Gt(value, best), hn::Not(hn::Eq(value, value)));
          best = hn::IfThenElse(wins, value, best);
          best_place = hn::IfThenElse(hn::RebindMask(places_tag, wins), place, best_place);
          place = hn::Add(place, place_step_across);
        }
        row_place = hn::Add(row_place, place_step_down);
      }
      hn::Store(best, d, maxima);
      maxima += kLanes;
      if constexpr (kPlaces) {
        hn::Store(best_place, places_tag, places);
        places += kLanes;
      }
    }
  }
}

void TakeMeans(const Windows& windows, const BandStep& step) {
  for (int64_t y = step.target.rows.begin; y < step.target.rows.end; ++y) {
    const Span taps = windows.TapsIn(step.source, y);
    if (taps.empty() && !step.is_first && !step.is_last) continue;
    float* means = RowOf<float>(step.target, y);
    for (int64_t x = 0; x < step.target.width; ++x, means += F32::kLanes) {
      const PoolWindow across = windows.across[x];
      F32 sum = step.is_first ? 0 : F32::Load(means);
      for (int64_t tap = taps.begin; tap < taps.end; ++tap) {
        const float* line = RowOf<const float>(step.source, windows.down[y].first + tap) + across.first * F32::kLanes;
        F32 line_sum = 0;
        for (int64_t col = 0; col < across.count; ++col) line_sum = line_sum + F32::Load(line + col * F32::kLanes);
        sum = sum + line_sum;
      }
      (step.is_last ? sum / windows.DivisorOf(y, x) : sum).Store(means);
    }
  }
}

void SpreadMeans(const Windows& windows, const BandStep& step) {
  if (step.is_first)
    std::fill(RowOf<float>(step.target, step.target.rows.begin), RowOf<float>(step.target, step.target.rows.end), 0.0F);
  for (int64_t y = step.source.rows.begin; y < step.source.rows.end; ++y) {
    const Span taps = windows.TapsIn(step.target, y);
    const float* gradients = RowOf<const float>(step.source, y);
    for (int64_t x = 0; x < step.source.width; ++x) {
      const PoolWindow across = windows.across[x];
      const F32 share = F32::Load(gradients + x * F32::kLanes) / windows.DivisorOf(y, x);
      for (int64_t tap = taps.begin; tap < taps.end; ++tap) {
        float* pixel = RowOf<float>(step.target, windows.down[y].first + tap) + across.first * F32::kLanes;
        for (int64_t col = 0; col < across.count; ++col, pixel += F32::kLanes) (F32::Load(pixel) + share).Store(pixel);
      }
    }
  }
}

void RunMaxPool(const Call& call) {
  const Windows windows(call);
  const auto rows = [&](Span positions) { return windows.PixelRowsOf(positions); };
  if (windows.params.lane == DT_FLOAT) {
    const auto take = call.outputs[1].Present() ? TakeMaxima<float, true> : TakeMaxima<float, false>;
    return ForEachBand(call, DT_FLOAT, F32::kLanes, rows,
                       [&](const BandStep& step) { take(windows, step, -INFINITY); });
  }
  const DType dtype = call.outputs[0].dtype;
  const int64_t lowest = kSignedTypes.Has(dtype) ? INT64_MIN >> (64 - BitsOf(dtype)) : 0;
  ForEachBand(call, DT_INT64, F64::kLanes, rows,
              [&](const BandStep& step) { TakeMaxima<int64_t, false>(windows, step, lowest); });
}

void RunAveragePool(const Call& call) {
  const Windows windows(call);
  ForEachBand(
      call, DT_FLOAT, F32::kLanes, [&](Span positions) { return windows.PixelRowsOf(positions); },
      [&](const BandStep& step) { TakeMeans(windows, step); });
}

void RunAveragePoolBackward(const Call& call) {
  const Windows windows(call);
  ForEachBand(
      call, DT_FLOAT, F32::kLanes, [&](Span pixels) { return windows.PositionRowsOf(pixels); },
      [&](const BandStep& step) { SpreadMeans(windows, step); });
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

const Kernel kMaxPool = {.name = "MaxPool",
                         .run =
                             [](const Call& call) {
                               FOOTHILL_DISPATCH(RunMaxPool)
                               (call);
                             },
                         .converts = true};
const Kernel kAveragePool = {.name = "AveragePool",
                             .run =
                                 [](const Call& call) {
                                   FOOTHILL_DISPATCH(RunAveragePool)
                                   (call);
                                 },
                             .converts = true};
const Kernel kAveragePoolBackward = {.name = "AveragePoolBackward",
                                     .run =
                                         [](const Call& call) {
                                           FOOTHILL_DISPATCH(RunAveragePoolBackward)
                                           (call);
                                         },
                                     .converts = true};

}  // namespace foothill::kernels
#endif
