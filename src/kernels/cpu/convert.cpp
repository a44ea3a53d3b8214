#include "kernels/cpu/convert.h"

#include <algorithm>
#include <cfloat>
#include <complex>
#include <limits>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/lanes.h"
#include "kernels/kernel.h"
#include "kernels/minifloat.h"

#ifndef FOOTHILL_CONVERT_TABLES
#define FOOTHILL_CONVERT_TABLES
namespace foothill::kernels {

// Every conversion goes through the lane types, so the code grows with the number of dtypes and not with its square.
struct Stages {
  Converter::Stage widen = nullptr;
  Converter::Stage narrow = nullptr;
  Converter::Stage saturate = nullptr;
};

struct LaneStages {
  Converter::Stage to_lane[kLaneCount];
  Converter::Stage to_bool;
};

struct StageTable {
  std::array<Stages, DT_MAX> by_type;
  std::array<LaneStages, kLaneCount> by_lane;
};

}  // namespace foothill::kernels
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/convert.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

template <class To, class From>
HWY_INLINE To Cast(From value) {
  if constexpr (kIsComplex<From> && !kIsComplex<To>) {
    return Cast<To>(value.real());
  } else if constexpr (kIsComplex<To> && !kIsComplex<From>) {
    return To(static_cast<typename To::value_type>(value));
  } else if constexpr (std::is_floating_point_v<From> && std::is_same_v<To, uint64_t>) {
    if (value < 0x1p63F) return Cast<int64_t>(value);
    return value < 0x1p64F ? static_cast<To>(value) : value > 0 ? UINT64_MAX : 0;
  } else if constexpr (std::is_floating_point_v<From> && std::is_integral_v<To>) {
    constexpr auto kLowest = static_cast<From>(std::numeric_limits<To>::min());
    const From inside = value >= kLowest && value < -kLowest ? value : value < 0 ? kLowest : 0;
    return value >= -kLowest ? std::numeric_limits<To>::max() : static_cast<To>(inside);
  } else {
    return static_cast<To>(value);
  }
}

template <class From, class To, To (*kConvert)(From) = Cast<To, From>>
void Each(const void* from, void* to, int64_t count) {
  for (int64_t i = 0; i < count; ++i) static_cast<To*>(to)[i] = kConvert(static_cast<const From*>(from)[i]);
}

template <class To, class From>
HWY_INLINE To NonZero(From value) {
  return value != From(0);
}
HWY_INLINE int32_t WidenInt4(uint8_t nibble) { return (nibble ^ 8) - 8; }
HWY_INLINE uint8_t NarrowInt4(int32_t value) { return value & 0xF; }

template <class Codec, int kParts = 1>
void WidenHalves(const void* from, void* to, int64_t count) {
  ForEachVector<F32>(count * kParts, [=](int64_t i, auto access) HWY_ATTR {
    access.Store(Codec::Widen(access.Load(static_cast<const uint16_t*>(from) + i)), static_cast<float*>(to) + i);
  });
}

template <class Codec, int kParts = 1>
void NarrowHalves(const void* from, void* to, int64_t count) {
  ForEachVector<F32>(count * kParts, [=](int64_t i, auto access) HWY_ATTR {
    access.Store(Codec::Narrow(access.Load(static_cast<const float*>(from) + i)), static_cast<uint16_t*>(to) + i);
  });
}

template <DType kType>
void Saturate(const void* from, void* to, int64_t count) {
  const F32 largest = kType == DT_FLOAT16 ? kFloat16Max : kType == DT_BF16 ? kBFloat16Max : FLT_MAX;
  ForEachVector<F32>(count, [=](int64_t i, auto access) HWY_ATTR {
    const F32 value = access.Load(static_cast<const float*>(from) + i);
    access.Store(Select(value == value, Smaller(Larger(value, -largest), largest), 0), static_cast<float*>(to) + i);
  });
}

template <DType kType>
void WidenMinifloats(const void* from, void* to, int64_t count) {
  const Minifloat& format = Minifloat::Of(kType);
  for (int64_t i = 0; i < count; ++i) static_cast<float*>(to)[i] = format.Decode(static_cast<const uint8_t*>(from)[i]);
}

template <DType kType>
void NarrowMinifloats(const void* from, void* to, int64_t count) {
  const Minifloat& format = Minifloat::Of(kType);
  for (int64_t i = 0; i < count; ++i) static_cast<uint8_t*>(to)[i] = format.Encode(static_cast<const float*>(from)[i]);
}

template <class Stored, class Lane>
constexpr Stages kIntegerStages = {Each<Stored, Lane>, Each<Lane, std::make_unsigned_t<Stored>>};
template <DType kType>
constexpr Stages kMinifloatStages = {WidenMinifloats<kType>, NarrowMinifloats<kType>};

template <class From, class... To>
constexpr LaneStages LaneStagesFrom(TypeList<To...> /*lanes*/) {
  return {{(std::is_same_v<From, To> ? nullptr : Each<From, To>)...}, Each<From, uint8_t, NonZero<uint8_t, From>>};
}

template <class... From>
constexpr std::array<LaneStages, kLaneCount> AllLaneStages(TypeList<From...> lanes) {
  return {LaneStagesFrom<From>(lanes)...};
}

constexpr StageTable kStageTable = [] {
  StageTable table = {.by_lane = AllLaneStages(Lanes())};
  auto& types = table.by_type;
  types[DT_BOOL] = {Each<uint8_t, int32_t, NonZero<int32_t, uint8_t>>};
  types[DT_INT4] = {Each<uint8_t, int32_t, WidenInt4>, Each<int32_t, uint8_t, NarrowInt4>};
  types[DT_INT8] = kIntegerStages<int8_t, int32_t>;
  types[DT_UINT8] = kIntegerStages<uint8_t, int32_t>;
  types[DT_INT16] = kIntegerStages<int16_t, int32_t>;
  types[DT_UINT16] = kIntegerStages<uint16_t, int32_t>;
  types[DT_UINT32] = kIntegerStages<uint32_t, int64_t>;
  types[DT_FLOAT] = {nullptr, nullptr, Saturate<DT_FLOAT>};
  types[DT_FLOAT16] = {WidenHalves<Float16Codec>, NarrowHalves<Float16Codec>, Saturate<DT_FLOAT16>};
  types[DT_BF16] = {WidenHalves<BFloat16Codec>, NarrowHalves<BFloat16Codec>, Saturate<DT_BF16>};
  types[DT_COMPLEX32] = {WidenHalves<Float16Codec, 2>, NarrowHalves<Float16Codec, 2>};
  types[DT_HIFLOAT8] = kMinifloatStages<DT_HIFLOAT8>;
  types[DT_FLOAT8_E5M2] = kMinifloatStages<DT_FLOAT8_E5M2>;
  types[DT_FLOAT8_E4M3FN] = kMinifloatStages<DT_FLOAT8_E4M3FN>;
  types[DT_FLOAT4_E2M1] = kMinifloatStages<DT_FLOAT4_E2M1>;
  types[DT_FLOAT4_E1M2] = kMinifloatStages<DT_FLOAT4_E1M2>;
  return table;
}();

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

void Converter::ChooseStages(DType from, DType to, Overflow overflow) {
  const StageTable& table = *FOOTHILL_DISPATCH(kStageTable);
  const Stage saturate = overflow == Overflow::kSaturate ? table.by_type[to].saturate : nullptr;
  if (from == to && saturate == nullptr) return;
  const LaneStages& lane = table.by_lane[LaneIndex(LaneOf(from))];
  const Stage across = to == DT_BOOL ? lane.to_bool : lane.to_lane[LaneIndex(LaneOf(to))];
  for (const Stage stage : {table.by_type[from].widen, across, saturate, table.by_type[to].narrow}) {
    if (stage != nullptr) stages_[stage_count_++] = stage;
  }
  from_size_ = std::max(SizeOf(from), 1);
  to_size_ = std::max(SizeOf(to), 1);
}

void Converter::RunStages(const void* from, void* to, int64_t count) const {
  constexpr int64_t kChunk = 256;
  alignas(64) std::byte buffers[2][kChunk * kWidestLane];
  for (int64_t done = 0; done < count; done += kChunk) {
    const void* source = static_cast<const std::byte*>(from) + done * from_size_;
    for (int stage = 0; stage < stage_count_; ++stage) {
      void* target = stage + 1 == stage_count_ ? static_cast<std::byte*>(to) + done * to_size_ : buffers[stage % 2];
      stages_[stage](source, target, std::min(kChunk, count - done));
      source = target;
    }
  }
}

}  // namespace foothill::kernels
#endif
