#pragma once

#include <cstdint>

#include "kernels/kernel.h"

namespace foothill::kernels {

enum class Reduction : uint8_t { kNone, kMean, kSum };

struct LikelihoodParams {
  Reduction reduction;
  int64_t ignored;  // a target that counts for nothing
};

// The negative log-likelihood. Inputs: targets [N], the classes' weights [C], and log-probabilities [N, C].
// Outputs: the loss, [N] or reduced to [1], and the targets' total weight [1].
extern const Kernel kLikelihood;

// Inputs: targets, weights, the gradient of the loss as [N], and the total weight. Writes each target's element of
// [N, C], and leaves the others alone.
extern const Kernel kLikelihoodBackward;

// Inputs: two tensors of one shape. Output: the sum of their squared differences along the last axis, [..., 1].
extern const Kernel kSquaredDistance;

}  // namespace foothill::kernels
