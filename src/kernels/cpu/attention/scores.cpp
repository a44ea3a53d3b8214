#include "kernels/cpu/attention/scores.h"

#include <algorithm>
#include <cmath>

#include "kernels/cpu/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/attention/scores.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/math-inl.h"
#include "kernels/cpu/statistics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

using Words = hn::RebindToUnsigned<F32::D>;

// The first and the last position at which a condition holds.
template <class Condition>
HWY_INLINE Span SpanWhere(const float* values, int64_t count, const Condition& holds) {
  const auto any_in = [&](int64_t at) HWY_ATTR { return !hn::AllFalse(F32::D(), holds(F32::Load(values + at)).raw); };
  const auto holds_at = [&](int64_t at) HWY_ATTR { return !hn::AllFalse(F32::D(), holds(F32(values[at])).raw); };
  Span span = {0, count};
  while (span.size() >= F32::kLanes && !any_in(span.begin)) span.begin += F32::kLanes;
  while (!span.empty() && !holds_at(span.begin)) ++span.begin;
  while (span.size() >= F32::kLanes && !any_in(span.end - F32::kLanes)) span.end -= F32::kLanes;
  while (!span.empty() && !holds_at(span.end - 1)) --span.end;
  return span;
}

ShiftSummary FinishShifts(float* __restrict shifts, int64_t count, bool biased, float scale,
                          const uint8_t* __restrict flags) {
  if (biased && scale != 1) {
    for (int64_t i = 0; i < count; ++i) shifts[i] *= scale;
  }
  if (biased && flags != nullptr) {
    for (int64_t i = 0; i < count; ++i) shifts[i] = flags[i] != 0 ? -INFINITY : shifts[i];
  } else if (flags != nullptr) {
    for (int64_t i = 0; i < count; ++i) shifts[i] = flags[i] != 0 ? -INFINITY : 0;
  }
  const Span visible = SpanWhere(shifts, count, [](F32 shift) HWY_ATTR { return shift != -INFINITY; });
  const Span moved = SpanWhere(shifts + visible.begin, visible.size(), [](F32 shift) HWY_ATTR { return shift != 0; });
  return {visible, moved.empty()};
}

// A hidden key stays hidden even if it holds NaN, as the unused part of a cache may.
HWY_INLINE F32 Shifted(F32 score, F32 shift) { return Select(shift == -INFINITY, shift, score + shift); }

// exp(x) for x <= 0. Weights too small to matter become 0, since subnormal ones would slow the product that follows.
HWY_INLINE F32 WeightOf(F32 x) {
  const auto is_negligible = x < -80;
  const auto [n, r, tail] = SplitExp(Select(is_negligible, 0, x));
  return Select(is_negligible, 0, ScaleByPowerOfTwo(Fma(Fma(tail, r, 1), r, 1), n));
}

HWY_INLINE void ClearOutside(float* row, Span visible, Span keys) {
  if (visible.empty()) visible = {keys.begin, keys.begin};
  for (const Span gap : {Span{keys.begin, visible.begin}, Span{visible.end, keys.end}})
    ForEachVector<F32>(gap.size(), [=](int64_t i, auto access) HWY_ATTR { access.Store(F32(0), row + gap.begin + i); });
}

HWY_INLINE void Scale(float* values, F32 factor, int64_t count) {
  ForEachVector<F32>(
      count, [=](int64_t i, auto access) HWY_ATTR { access.Store(access.Load(values + i) * factor, values + i); });
}

void Weigh(const Strip& strip, FloatRows scores, const RunningSoftmax& running, int64_t value_size) {
  float offsets[Strip::kMostRows];
  float corrections[Strip::kMostRows];
  for (int64_t row = 0; row < strip.rows; ++row) {
    const Span visible = strip.visible[row];
    float largest = running.largest[row];
    if (!visible.empty()) {
      float* line = scores[row] + visible.begin;
      const float* shifts = strip.shifts[row];
      const auto shifted = [=](int64_t i, auto access) HWY_ATTR {
        const F32 score = Shifted(access.Load(line + i), access.Load(shifts + visible.begin + i));
        access.Store(score, line + i);
        return score;
      };
      largest = std::max(largest, shifts != nullptr ? LargestOf<F32>(visible.size(), shifted)
                                                    : LargestOf<F32>(visible.size(), Elements<float>{line}));
    }
    offsets[row] = largest == -INFINITY ? 0 : largest;
    corrections[row] = running.largest[row] - offsets[row];
    running.largest[row] = largest;
  }
  ForEachVector<F32>(strip.rows, [&](int64_t i, auto access) HWY_ATTR {
    access.Store(WeightOf(access.Load(corrections + i)), corrections + i);
  });
  for (int64_t row = 0; row < strip.rows; ++row) {
    const Span visible = strip.visible[row];
    ClearOutside(scores[row], visible, strip.keys);
    if (visible.empty()) continue;
    float* line = scores[row] + visible.begin;
    const F32 offset = offsets[row];
    F32 total = 0;
    ForEachVector<F32>(visible.size(), [&](int64_t i, auto access) HWY_ATTR {
      const F32 weight = WeightOf(access.Load(line + i, -INFINITY) - offset);
      access.Store(weight, line + i);
      total = total + weight;
    });
    running.total[row] = running.total[row] * corrections[row] + total.Sum();
    if (corrections[row] != 1) Scale(running.sums[row], corrections[row], value_size);
  }
}

void Reweigh(const Strip& strip, FloatRows scores, const float* largest, const float* total) {
  for (int64_t row = 0; row < strip.rows; ++row) {
    const Span visible = strip.visible[row];
    ClearOutside(scores[row], visible, strip.keys);
    if (visible.empty()) continue;
    float* line = scores[row] + visible.begin;
    const float* shifts = strip.shifts[row];
    const F32 offset = total[row] != 0 ? largest[row] : 0;
    const F32 scale = total[row] != 0 ? 1 / total[row] : 0;
    ForEachVector<F32>(visible.size(), [=](int64_t i, auto access) HWY_ATTR {
      F32 score = access.Load(line + i, -INFINITY);
      if (shifts != nullptr) score = Shifted(score, access.Load(shifts + visible.begin + i));
      access.Store(WeightOf(score - offset) * scale, line + i);
    });
  }
}

void Differentiate(const Strip& strip, FloatRows weights, const float* means, FloatRows gradient) {
  for (int64_t row = 0; row < strip.rows; ++row) {
    const float* weight = weights[row] + strip.keys.begin;
    float* line = gradient[row] + strip.keys.begin;
    const F32 mean = means[row];
    ForEachVector<F32>(strip.keys.size(), [=](int64_t i, auto access) HWY_ATTR {
      const F32 share = access.Load(weight + i);
      access.Store(Select(share == 0, 0, share * (access.Load(line + i) - mean)), line + i);
    });
  }
}

float Dot(const float* a, const float* b, int64_t count) {
  return TotalOf<F32>(count, [=](int64_t i, auto access) HWY_ATTR { return access.Load(a + i) * access.Load(b + i); });
}

void Drop(float* values, int64_t count, const View& bits, int64_t first_bit, float factor) {
  const auto* bytes = bits.As<const uint8_t>();
  const int64_t stride = bits.strides[0];
  const auto lane_bits = hn::Shl(hn::Set(Words(), 1), hn::Iota(Words(), 0));
  const int64_t last_byte = (first_bit + count - 1) >> 3;
  ForEachVector<F32>(count, [=](int64_t i, auto access) HWY_ATTR {
    const int64_t bit = first_bit + i;
    uint32_t word = 0;
    for (int byte = 0; byte < (F32::kLanes + 14) / 8; ++byte)
      word |= uint32_t{bytes[std::min((bit >> 3) + byte, last_byte) * stride]} << 8 * byte;
    const Mask<float> kept = {hn::RebindMask(F32::D(), hn::TestBit(hn::Set(Words(), word >> (bit & 7)), lane_bits))};
    access.Store(Select(kept, access.Load(values + i) * factor, 0), values + i);
  });
}

void Blend(float* to, float to_factor, const float* from, float from_factor, int64_t count) {
  if (from == nullptr) return Scale(to, to_factor, count);
  ForEachVector<F32>(count, [=](int64_t i, auto access) HWY_ATTR {
    access.Store(Fma(access.Load(to + i), to_factor, access.Load(from + i) * from_factor), to + i);
  });
}

constexpr ScoreRoutines kScoreRoutines = {FinishShifts, Weigh, Reweigh, Differentiate, Dot, Drop, Blend};

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

const ScoreRoutines& GetScoreRoutines() { return *FOOTHILL_DISPATCH(kScoreRoutines); }

}  // namespace foothill::kernels
#endif
