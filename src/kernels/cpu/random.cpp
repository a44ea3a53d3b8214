#include "kernels/random.h"

#include <algorithm>
#include <bit>
#include <numbers>

#include "base/integers.h"
#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/philox.h"
#include "kernels/cpu/transfer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/random.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// Each of these turns one block of words into values. The plain loops are vectorised by the compiler.

template <class T>
constexpr int kPerBlock = sizeof(RandomBlock::words) / sizeof(T);

template <class T>
HWY_INLINE T FractionOf(const RandomBlock& block, int i) {
  if constexpr (std::is_same_v<T, double>) return block.Fraction(i);
  return static_cast<float>(static_cast<int32_t>(block.words[i] >> 8)) * 0x1p-24F;
}

// By now `limit` is the largest result.
template <class T>
void DrawUniform(const RandomParams& params, const RandomBlock& block, void* results) {
  const auto low = static_cast<T>(params.location);
  const auto high = static_cast<T>(params.limit);
  const auto width = static_cast<T>(params.scale);
  for (int i = 0; i < kPerBlock<T>; ++i)
    static_cast<T*>(results)[i] = std::min(low + FractionOf<T>(block, i) * width, high);
}

// Box and Muller's transform.
template <class T>
void DrawNormal(const RandomParams& params, const RandomBlock& block, void* results) {
  using V = Vec<T>;
  T* const values = static_cast<T*>(results);
  for (int i = 0; i < kPerBlock<T>; ++i) values[i] = FractionOf<T>(block, i);
  for (T *first = values, *second = values + kPerBlock<T> / 2; second != values + kPerBlock<T>;
       first += V::kLanes, second += V::kLanes) {
    const V radius = Sqrt(Log(1 - V::Load(first)) * -2) * params.scale;
    const V angle = V::Load(second) * (2 * std::numbers::pi);
    Fma(radius, Cos(angle), V(params.location)).Store(first);
    Fma(radius, Sin(angle), V(params.location)).Store(second);
  }
}

void DrawInteger(const RandomParams& params, const RandomBlock& block, void* results) {
  for (int i = 0; i < RandomBlock::kWideWords; ++i)
    static_cast<uint64_t*>(results)[i] = params.first + block.Below(params.count, i);
}

// Of 31 bits, so that a probability of 1 has a threshold too.
uint32_t ThresholdOf(const RandomParams& params) { return static_cast<uint32_t>(params.location * 0x1p31); }

void DrawBits(const RandomParams& params, const RandomBlock& block, void* results) {
  constexpr int kBytes = RandomBlock::kWords / 8;
  const uint32_t threshold = ThresholdOf(params);
  int32_t bytes[kBytes] = {};
  for (int bit = 0; bit < 8; ++bit) {
    for (int i = 0; i < kBytes; ++i) bytes[i] = 2 * bytes[i] + (block.words[bit * kBytes + i] >> 1 < threshold);
  }
  std::copy_n(bytes, kBytes, static_cast<int32_t*>(results));
}

// From the same bits as a dropout mask, because torch-npu drops out in place this way, and both must agree.
void DrawBernoulli(const RandomParams& params, const RandomBlock& block, void* results) {
  int32_t bytes[RandomBlock::kWords / 8];
  DrawBits(params, block, bytes);
  auto* next = static_cast<int32_t*>(results);
  for (const int32_t byte : bytes) {
    for (const int32_t bit : {1, 2, 4, 8, 16, 32, 64, 128}) *next++ = (byte & bit) != 0 ? 1 : 0;
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

struct Drawer {
  void (*draw)(const RandomParams&, const RandomBlock&, void*);
  DType lane;
  int per_block = static_cast<int>(sizeof(RandomBlock::words)) / SizeOf(lane);
};

Drawer DrawerFor(Distribution distribution, DType dtype) {
  const bool wide = dtype == DT_DOUBLE;
  switch (distribution) {
    case Distribution::kUniform:
      return {wide ? FOOTHILL_DISPATCH(DrawUniform<double>) : FOOTHILL_DISPATCH(DrawUniform<float>),
              wide ? DT_DOUBLE : DT_FLOAT};
    case Distribution::kNormal:
      return {wide ? FOOTHILL_DISPATCH(DrawNormal<double>) : FOOTHILL_DISPATCH(DrawNormal<float>),
              wide ? DT_DOUBLE : DT_FLOAT};
    case Distribution::kInteger:
      return {FOOTHILL_DISPATCH(DrawInteger), DT_INT64};
    case Distribution::kBernoulli:
      return {FOOTHILL_DISPATCH(DrawBernoulli), DT_INT32};
    default:
      return {FOOTHILL_DISPATCH(DrawBits), DT_INT32, RandomBlock::kWords / 8};
  }
}

// The largest value of a float dtype that is below `limit`.
double LargestBelow(double limit, DType dtype) {
  static_assert(std::endian::native == std::endian::little);
  uint64_t bits = 0;
  double value = 0;
  const auto convert = [](const void* from, DType from_dtype, void* to, DType to_dtype) {
    Transfer(Converter(from_dtype, to_dtype), Tile::Of(from, from_dtype, 0), Tile::Of(to, to_dtype, 0), 1, 1);
  };
  convert(&limit, DT_DOUBLE, &bits, dtype);
  convert(&bits, dtype, &value, DT_DOUBLE);
  if (value < limit) return value;
  bits = value > 0 ? bits - 1 : (bits | uint64_t{1} << (BitsOf(dtype) - 1)) + 1;
  convert(&bits, dtype, &value, DT_DOUBLE);
  return value;
}

int64_t EstimateRandom(const Call& call) {
  return 200 + call.outputs[0].Count() * (call.Params<RandomParams>().distribution == Distribution::kBits ? 4 : 1);
}

void RunRandom(const Call& call) {
  RandomParams params = call.Params<RandomParams>();
  params.source = params.source.With(call.inputs[0], call.inputs[1]);
  const View& output = call.outputs[0];
  if (params.distribution == Distribution::kUniform) {
    params.limit = std::max(params.location, LargestBelow(params.limit, output.dtype));
  }
  const Drawer drawer = DrawerFor(params.distribution, output.dtype);
  const Converter store(drawer.lane, output.dtype, call.overflow);
  const int64_t count = output.Count();
  ParallelFor(CeilDiv(count, drawer.per_block), EstimateRandom(call), [&](int64_t begin, int64_t end) {
    alignas(64) std::byte values[sizeof(RandomBlock::words)];
    for (int64_t block = begin; block < end; ++block) {
      const int64_t first = block * drawer.per_block;
      drawer.draw(params, RandomBlock(params.source, block), values);
      Transfer(store, Tile::Of(values, drawer.lane, 0), output.TileAt(first, 0, 1), 1,
               std::min<int64_t>(drawer.per_block, count - first));
    }
  });
}

}  // namespace

const Kernel kRandom = {.name = "Random", .run = RunRandom, .estimate = EstimateRandom, .dense_only = true};

}  // namespace foothill::kernels
#endif
