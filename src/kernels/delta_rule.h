#pragma once

#include <cstdint>

#include "kernels/kernel.h"

namespace foothill::kernels {

// For each token in turn, and each head's state S:
//   S = S * exp(decay) * exp(key decay), along the keys' axis
//   S = S + beta * (value - S @ key) * key^T
//   out = scale * S @ query
// T tokens belong to B sequences. Each of M key heads serves a group of the N value heads.
enum DeltaRuleInput : uint8_t {
  kDeltaQuery,     // [T, M, D]
  kDeltaKey,       // [T, M, D]
  kDeltaValue,     // [T, N, E]
  kDeltaBeta,      // [T, N, 1]
  kDeltaDecay,     // [T, N, 1], optional
  kDeltaKeyDecay,  // [T, N, D], optional
  kDeltaLengths,   // [B] of INT32
  kDeltaSlots,     // [T] of INT32: where the state after each token goes
  // [B] of INT32, optional. A sequence starts from the state in the slot of this one of its tokens, counted from 1, or
  // else in that of its first.
  kDeltaAccepted,
};

// Params: the scale, a float. Outputs: out [T, N, E], and the states [slots, N, E, D], which it also reads.
extern const Kernel kDeltaRule;

}  // namespace foothill::kernels
