#pragma once

#include <cstdint>

#include "kernels/random.h"

namespace foothill::kernels {

// One block of a source's random words, from Philox4x32-10 (Salmon et al., 2011). The key is the seed. The counter's
// upper half is the offset, and its lower half counts on from 64 times the block's number.
struct RandomBlock {
  static constexpr int kCounters = 64;
  static constexpr int kWords = 4 * kCounters;
  static constexpr int kWideWords = kWords / 2;

  RandomBlock(const RandomSource& source, uint64_t number);

  uint64_t Wide(int i) const { return uint64_t{words[kWideWords + i]} << 32 | words[i]; }
  // In [0, 1).
  double Fraction(int i) const { return static_cast<double>(static_cast<int64_t>(Wide(i) >> 11)) * 0x1p-53; }
  uint64_t Below(uint64_t count, int i) const { return static_cast<unsigned __int128>(Wide(i)) * count >> 64; }

  alignas(64) uint32_t words[kWords];  // the first word of every counter's result, then the second, and so on
};

}  // namespace foothill::kernels
