#include "kernels/scan.h"

#include <complex>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/rows.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/scan.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

template <int kDistance = 1>
HWY_INLINE F32 RunningSums(F32 terms) {
  if constexpr (kDistance >= F32::kLanes) {
    return terms;
  } else {
    const hn::RebindToSigned<F32::D> words;
    const auto earlier = hn::IndicesFromVec(F32::D(), hn::Max(hn::Iota(words, -kDistance), hn::Zero(words)));
    return RunningSums<2 * kDistance>(terms +
                                      Select(F32::First(kDistance), 0, F32(hn::TableLookupLanes(terms.raw, earlier))));
  }
}

// The total of the earlier vectors is carried in double, so the error does not grow with the row.
void SumFloatRow(const float* in, float* out, int64_t length) {
  const auto last = hn::IndicesFromVec(F32::D(), hn::Set(hn::RebindToSigned<F32::D>(), F32::kLanes - 1));
  double total = 0;
  ForEachVector<F32>(length, [&](int64_t i, auto access) HWY_ATTR {
    const F32 sums = RunningSums(access.Load(in + i));
    access.Store(sums + total, out + i);
    total += hn::GetLane(hn::TableLookupLanes(sums.raw, last));
  });
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

template <class T, class Total = T>
void SumRow(const T* in, T* out, int64_t length) {
  Total total = 0;
  for (int64_t i = 0; i < length; ++i) out[i] = static_cast<T>(total += in[i]);
}

template <class T>
void SumRows(const Call& call, void (*sum_row)(const T*, T*, int64_t)) {
  const DType lane = call.Params<ScanParams>().lane;
  const int64_t length = call.inputs[0].Shape().back();
  ForEachRowBlock(call, {lane, lane}, 0.4, [&](const RowBlock& block) {
    for (int64_t row = 0; row < block.rows; ++row) sum_row(block.Row<const T>(0, row), block.Row<T>(1, row), length);
  });
}

void RunCumsum(const Call& call) {
  switch (call.Params<ScanParams>().lane) {
    case DT_FLOAT:
      return SumRows(call, FOOTHILL_DISPATCH(SumFloatRow));
    case DT_DOUBLE:
      return SumRows(call, SumRow<double>);
    case DT_INT32:
      return SumRows(call, SumRow<int32_t>);
    case DT_COMPLEX64:
      return SumRows(call, SumRow<std::complex<float>, std::complex<double>>);
    case DT_COMPLEX128:
      return SumRows(call, SumRow<std::complex<double>>);
    default:
      return SumRows(call, SumRow<int64_t>);
  }
}

}  // namespace

const Kernel kCumsum = {.name = "Cumsum", .run = RunCumsum, .converts = true, .in_place = true};

}  // namespace foothill::kernels
#endif
