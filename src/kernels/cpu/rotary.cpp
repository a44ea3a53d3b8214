#include "kernels/rotary.h"

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/rows.h"
#include "kernels/cpu/scratch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/rotary.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

struct Row {
  const float* x;
  const float* cos;
  const float* sin;
  float* out;
};

// Turns the `half` elements from `first` with the `half` after them. Both are read before either is written.
HWY_INLINE void TurnHalves(Row row, int64_t first, int64_t half) {
  ForEachVector<F32>(half, [=](int64_t i, auto access) HWY_ATTR {
    const int64_t low = first + i;
    const int64_t high = low + half;
    const F32 a = access.Load(row.x + low);
    const F32 b = access.Load(row.x + high);
    access.Store(Fma(a, access.Load(row.cos + low), -b * access.Load(row.sin + low)), row.out + low);
    access.Store(Fma(b, access.Load(row.cos + high), a * access.Load(row.sin + high)), row.out + high);
  });
}

HWY_INLINE void TurnNeighbours(Row row, int64_t length) {
#if HWY_TARGET == HWY_SCALAR
  for (int64_t first = 0; first < length; first += 2) TurnHalves(row, first, 1);
#else
  ForEachVector<F32>(length, [=](int64_t i, auto access) HWY_ATTR {
    const F32 x = access.Load(row.x + i);
    const F32 partner = hn::Reverse2(F32::D(), hn::OddEven(hn::Neg(x.raw), x.raw));
    access.Store(Fma(x, access.Load(row.cos + i), partner * access.Load(row.sin + i)), row.out + i);
  });
#endif
}

void SeparateNeighbours(const float* __restrict x, float* __restrict halves, int64_t half) {
  for (int64_t i = 0; i < half; ++i) {
    halves[i] = x[2 * i];
    halves[half + i] = x[2 * i + 1];
  }
}

void TurnRows(const RowBlock& block, Pairing pairing) {
  const int64_t length = block.first_length;
  for (int64_t index = 0; index < block.rows; ++index) {
    Row row = {block.Row<const float>(0, index), block.Row<const float>(1, index), block.Row<const float>(2, index),
               block.Row<float>(3, index)};
    if (pairing == Pairing::kHalves) {
      TurnHalves(row, 0, length / 2);
    } else if (pairing == Pairing::kNeighbours) {
      TurnNeighbours(row, length);
    } else if (pairing == Pairing::kQuarters) {
      for (const int64_t first : {int64_t{0}, length / 2}) TurnHalves(row, first, length / 4);
    } else {
      const Scratch halves(length * sizeof(float));
      SeparateNeighbours(row.x, halves.As<float>(), length / 2);
      row.x = halves.As<float>();
      TurnHalves(row, 0, length / 2);
    }
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

void RunRotary(const Call& call) {
  const auto rows = FOOTHILL_DISPATCH(TurnRows);
  ForEachRowBlock(call, DT_FLOAT, 0.1, [&](const RowBlock& block) { rows(block, call.Params<Pairing>()); });
}

}  // namespace

const Kernel kRotary = {.name = "Rotary", .run = RunRotary, .converts = true, .in_place = true};

}  // namespace foothill::kernels
#endif
