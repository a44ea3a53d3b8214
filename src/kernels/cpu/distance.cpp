#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/rows.h"
#include "kernels/loss.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/distance.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/statistics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

void SquaredDistances(const RowBlock& block) {
  for (int64_t row = 0; row < block.rows; ++row) {
    const float* a = block.Row<const float>(0, row);
    const float* b = block.Row<const float>(1, row);
    *block.Row<float>(2, row) = TotalOf<F32>(block.first_length, [=](int64_t i, auto access) HWY_ATTR {
      const F32 difference = access.Load(a + i) - access.Load(b + i);
      return difference * difference;
    });
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

const Kernel kSquaredDistance = {
    .name = "SquaredDistance",
    .run = [](const Call& call) { ForEachRowBlock(call, DT_FLOAT, 0.1, FOOTHILL_DISPATCH(SquaredDistances)); },
    .converts = true};

}  // namespace foothill::kernels
#endif
