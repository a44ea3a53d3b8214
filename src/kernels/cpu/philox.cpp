#include "kernels/cpu/philox.h"

#include "kernels/cpu/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/philox.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Each word lies in the lower half of a 64-bit lane, where the multiplier reads it. The upper half may hold anything.
void FillBlock(const RandomSource& source, uint64_t number, uint32_t* words) {
  const hn::ScalableTag<uint64_t> d;
  const hn::Rebind<uint32_t, decltype(d)> narrow;
  using V = hn::Vec<decltype(d)>;
  const auto times = [&](V x, uint32_t factor) HWY_ATTR {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(d, (hn::GetLane(x) & 0xFFFFFFFF) * factor);
#else
    const hn::Repartition<uint32_t, decltype(d)> halves;
    return hn::MulEven(hn::BitCast(halves, x), hn::Set(halves, factor));
#endif
  };
  for (size_t first = 0; first < RandomBlock::kCounters; first += hn::Lanes(d)) {
    const V position = hn::Iota(d, number * RandomBlock::kCounters + first);
    V state[] = {position, hn::ShiftRight<32>(position), hn::Set(d, source.offset), hn::Set(d, source.offset >> 32)};
#pragma GCC unroll 10
    for (uint64_t round = 0; round < 10; ++round) {
      const V low = times(state[0], 0xD2511F53);
      const V high = times(state[2], 0xCD9E8D57);
      state[0] = hn::Xor(hn::ShiftRight<32>(high), hn::Xor(state[1], hn::Set(d, source.seed + round * 0x9E3779B9)));
      state[2] =
          hn::Xor(hn::ShiftRight<32>(low), hn::Xor(state[3], hn::Set(d, (source.seed >> 32) + round * 0xBB67AE85)));
      state[1] = high;
      state[3] = low;
    }
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k)
      hn::StoreU(hn::TruncateTo(narrow, state[k]), narrow, words + k * RandomBlock::kCounters + first);
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

RandomBlock::RandomBlock(const RandomSource& source, uint64_t number) {
  FOOTHILL_DISPATCH(FillBlock)(source, number, words);
}

}  // namespace foothill::kernels
#endif
