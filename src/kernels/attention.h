#pragma once

#include <cstdint>

#include "kernels/kernel.h"

// out = dropout(softmax(scale * query @ key^T + bias_scale * bias)) @ value, computed in FLOAT. Each head of the keys
// and values serves a group of neighbouring query heads. A query that sees no key gives zeros.
namespace foothill::kernels {

struct AttentionParams {
  static constexpr int64_t kUnlimited = int64_t{1} << 60;

  float scale = 1;
  float bias_scale = 1;
  float keep_share = 1;  // what dropout keeps is divided by this
  // Query i sees the keys from i - before to i + after. With `aligns_ends`, i is shifted so that the last query of a
  // sequence stands at its last key.
  int64_t before = kUnlimited;
  int64_t after = kUnlimited;
  bool aligns_ends = false;
};

// B sequences have N heads of Q queries, and M heads of K keys. The four inputs after the value are optional.
enum AttentionInput : uint8_t {
  kQuery,    // [B, N, Q, D]
  kKey,      // [B, M, K, D]
  kValue,    // [B, M, K, E]
  kBias,     // [B, N, Q, K]; minus infinity hides a key
  kHidden,   // [B, N, Q, K] of bytes; any but 0 hides a key
  kLengths,  // [B, 2] of INT64: how many of a sequence's queries and keys exist
  kKept,     // a row of bytes with a bit for each of [B, N, Q, K], the lowest first; dropout keeps those that are set
  // Only for the gradient: that of the output, and three outputs of kAttention.
  kOutGradient,
  kAttended,
  kLargestScore,
  kTotalWeight,
};

// Outputs: out [B, N, Q, E], and optionally three statistics of each query's scores, [B, N, Q, any], which are repeated
// along their last axis: the largest, the sum of exp(score - largest), and the logarithm of the sum of exp(score).
extern const Kernel kAttention;

// Outputs: the gradients of query, key and value.
extern const Kernel kAttentionBackward;

}  // namespace foothill::kernels
