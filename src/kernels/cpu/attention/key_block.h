#pragma once

#include <cstdint>

#include "kernels/cpu/attention/problem.h"

namespace foothill::kernels {

// A block of keys or of values, as the right operand of products with one strip of queries after another. If there are
// many queries it is widened into panels, once and only when needed; few queries read it where it lies.
class KeyBlock {
 public:
  enum class Use : uint8_t { kDots, kWeightedSums };

  static int64_t BufferFloats(int64_t size, int64_t queries);

  // A key has `size` elements.
  KeyBlock(Use use, int64_t size, int64_t queries, float* buffer);

  // `keys` has a row for each of `count` keys. Few queries wait on memory, so they prefetch as many rows of `next`.
  void MoveTo(const Tile& keys, int64_t count, const Tile& next);
  // For kDots: the dot products of the strip's rows of `a` with its keys. The few scores before those may be written
  // too.
  void Dot(FloatRows a, const Strip& strip, FloatRows scores);
  // For kWeightedSums: adds to each row of `sums` the strip's keys, weighted by that row of `weights`.
  void AddWeighted(FloatRows weights, const Strip& strip, FloatRows sums);

 private:
  void Pack();
  bool HasVectors() const;

  Use use_;
  int64_t size_;
  float* buffer_;  // null for few queries
  Tile keys_{};
  Tile next_{};
  int64_t count_ = 0;
  bool is_packed_ = false;
};

}  // namespace foothill::kernels
