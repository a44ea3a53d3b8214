#include "kernels/cpu/matmul/dot.h"

#include "kernels/cpu/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/matmul/dot.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/matmul/dot-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

template <DType kType>
struct FloatColumns {
  static constexpr int kVectors = 1;
  static constexpr bool kHasTail = true;

  const StoredFloat<kType>* data;
  int64_t stride;
  int64_t ahead;

  template <class Access>
  HWY_INLINE void Load(int64_t col, int64_t at, F32::Raw* to, Access access) const {
    const StoredFloat<kType>* from = data + col * stride + at;
    __builtin_prefetch(from + ahead);
    to[0] = LoadAsFloats<kType>(from, access).raw;
  }
};

template <DType kType>
void DotColumnsOf(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums, bool adds) {
  const auto* data = reinterpret_cast<const StoredFloat<kType>*>(b.data);
  const int64_t ahead = b.col_stride * ColumnsAhead(depth * sizeof *data);
  for (int64_t col = 0; col < cols; col += F32::kLanes) {
    const FloatColumns<kType> columns = {data + col * b.col_stride, b.col_stride, ahead};
    DotAllRows(a, rows, columns, depth, std::min(F32::kLanes, cols - col), sums.At(0, col), adds);
  }
}

void DotAnyColumns(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums, bool adds) {
  const auto dot = b.dtype == DT_FLOAT     ? DotColumnsOf<DT_FLOAT>
                   : b.dtype == DT_FLOAT16 ? DotColumnsOf<DT_FLOAT16>
                                           : DotColumnsOf<DT_BF16>;
  dot(a, rows, b, depth, cols, sums, adds);
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

void DotColumns(FloatRows a, int64_t rows, const Tile& b, int64_t depth, int64_t cols, FloatRows sums, bool adds) {
  FOOTHILL_DISPATCH(DotAnyColumns)(a, rows, b, depth, cols, sums, adds);
}

}  // namespace foothill::kernels
#endif
