#include "kernels/cpu/matmul/micro_kernels.h"

#include <algorithm>
#include <utility>

#include "kernels/cpu/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/matmul/micro_kernels.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/matmul/load-inl.h"

#if HWY_TARGET == HWY_AVX3
// Highway has no target with the BF16 dot. The compiler never chooses that instruction itself, so the kernels that do
// not name it still run on every AVX-512 machine.
HWY_PUSH_ATTRIBUTES(HWY_TARGET_STR ",avx512bf16")
#else
HWY_BEFORE_NAMESPACE();
#endif
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

constexpr int kPanelVectors = kVectorRegisters / 8;

enum class Form : uint8_t { kPlain, kPairs, kIndirect };

template <bool kPairs>
HWY_INLINE F32 Step(F32 a, F32 b, F32 sum) {
#if HWY_TARGET == HWY_AVX3
  if constexpr (kPairs) {
    return F32::Raw{
        _mm512_dpbf16_ps(sum.raw.raw, reinterpret_cast<__m512bh>(a.raw.raw), reinterpret_cast<__m512bh>(b.raw.raw))};
  }
#endif
  return Fma(a, b, sum);
}

HWY_NOINLINE void StorePartial(F32::Raw sum, float* to, int64_t count, bool adds) {
  (adds ? F32(sum) + F32::Load(to, count) : F32(sum)).Store(to, count);
}

template <int kRows, int kVectors, DType kType, Form kForm>
void MultiplyPanel(const MicroJob& job) {
  F32::Raw sums[kRows * kVectors];
#pragma GCC unroll 24
  for (auto& sum : sums) sum = hn::Zero(F32::D());

  const float* a[kRows];
#pragma GCC unroll 6
  for (int row = 0; row < kRows; ++row)
    a[row] = kForm == Form::kIndirect ? job.a.data + job.row_offsets[row] : job.a[row];
  const auto* b = static_cast<const StoredFloat<kType>*>(job.b);
  uintptr_t ahead = job.ahead;
  int64_t step = 0;
  do {
    if (kForm != Form::kIndirect) __builtin_prefetch(reinterpret_cast<const void*>(ahead), 0, 2);
    if (kType != DT_FLOAT && kVectors * F32::kLanes > 32)
      __builtin_prefetch(reinterpret_cast<const void*>(ahead + 64), 0, 2);
    ahead += job.ahead_step;
    F32::Raw line[kVectors];
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) line[v] = LoadAsFloats<kType>(b + v * F32::kLanes).raw;
    b += job.b_stride;
    const int64_t at = kForm == Form::kIndirect ? job.step_offsets[step] : step;
#pragma GCC unroll 6
    for (int row = 0; row < kRows; ++row) {
      float element;
      std::memcpy(&element, a[row] + at, sizeof element);
      const F32 factor = hn::Set(F32::D(), element);
      F32::Raw* row_sums = sums + row * kVectors;
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) row_sums[v] = Step<kForm == Form::kPairs>(factor, line[v], row_sums[v]).raw;
    }
  } while (++step < job.depth);

  const FloatRows target = job.sums;
  const int64_t last_lanes = job.last_lanes;
  const bool adds = job.adds;
#pragma GCC unroll 24
  for (int i = 0; i < kRows * kVectors; ++i) {
    float* to = target[i / kVectors] + i % kVectors * F32::kLanes;
    const F32 sum = sums[i];
    if (i % kVectors + 1 < kVectors || last_lanes == F32::kLanes) {
      (adds ? sum + F32::Load(to) : sum).Store(to);
    } else if (HWY_TARGET == HWY_AVX3) {
      (adds ? sum + F32::Load(to, last_lanes) : sum).Store(to, last_lanes);
    } else {
      StorePartial(sum.raw, to, last_lanes, adds);
    }
  }
}

template <int kVectors, DType kType, Form kForm = Form::kPlain>
constexpr MicroKernels::ByRows kByRows = []<int... kRow>(std::integer_sequence<int, kRow...>) {
  return MicroKernels::ByRows{MultiplyPanel<kRow + 1, kVectors, kType, kForm>...};
}
(std::make_integer_sequence<int, MicroKernels::kRows>());

template <Form kForm>
constexpr MicroKernels::ByVectors kByVectors = []<int... kVector>(std::integer_sequence<int, kVector...>) {
  return MicroKernels::ByVectors{kByRows<kVector + 1, DT_FLOAT, kForm>...};
}
(std::make_integer_sequence<int, kPanelVectors>());

constexpr MicroKernels kMicroKernels = {
    .lanes = F32::kLanes,
    .panel_cols = kPanelVectors * F32::kLanes,
    .floats = kByVectors<Form::kPlain>,
#if HWY_TARGET == HWY_AVX3
    .pairs = kByVectors<Form::kPairs>,
#endif
    .indirect = kByVectors<Form::kIndirect>,
    .float16s = kByRows<kPanelVectors, DT_FLOAT16>,
    .bfloat16s = kByRows<kPanelVectors, DT_BF16>,
};

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

const MicroKernels& GetMicroKernels() { return *FOOTHILL_DISPATCH(kMicroKernels); }

void MultiplyByPanel(MicroJob job, int64_t rows, int64_t cols, DType panel_dtype) {
  const MicroKernels& kernels = GetMicroKernels();
  const bool is_indirect = job.step_offsets != nullptr;
  const int64_t last_vector = (cols - 1) / kernels.lanes;
  const MicroKernels::ByRows& by_rows = panel_dtype == DT_FLOAT16 ? kernels.float16s
                                        : panel_dtype == DT_BF16
                                            ? kernels.bfloat16s
                                            : (is_indirect ? kernels.indirect : kernels.floats)[last_vector];
  job.last_lanes = cols - last_vector * kernels.lanes;
  if (job.ahead_step == 0) job.ahead = reinterpret_cast<uintptr_t>(job.b);
  for (int64_t height = 0; rows > 0; rows -= height) {
    height = StripHeight(rows);
    by_rows[height - 1](job);
    job.a = job.a.At(height, 0);
    job.sums = job.sums.At(height, 0);
    if (is_indirect) job.row_offsets += height;
  }
}

bool HasPairDot() {
#if HWY_ARCH_X86
  return GetSettings().isa == Isa::kAvx512 && __builtin_cpu_supports("avx512bf16");
#else
  return false;
#endif
}

}  // namespace foothill::kernels
#endif
