#pragma once

#include "aclnn/opdev/op_executor.h"
#include "kernels/random.h"

namespace l0op {

// Where a run of random numbers starts. If the tensors are given, the first replaces the seed and the second is added
// to the offset whenever the step runs.
struct Seed {
  foothill::kernels::RandomSource source;
  const aclTensor* stored_seed = nullptr;
  const aclTensor* stored_offset = nullptr;
};

// The source of `params` is taken from `seed`.
const aclTensor* Random(const Seed& seed, foothill::kernels::RandomParams params, const op::Shape& shape,
                        op::DataType dtype, aclOpExecutor* executor);
// The INT64 numbers below `count` in a random order.
const aclTensor* Shuffled(foothill::kernels::RandomSource source, int64_t count, aclOpExecutor* executor);
// INT64 [rows, samples] from weights [rows, categories].
const aclTensor* Multinomial(const Seed& seed, const aclTensor* weights, int64_t samples, bool with_replacement,
                             aclOpExecutor* executor);
// x * scale where the bit of `mask` is set, and 0 elsewhere. The mask is padded to 128 bits.
const aclTensor* Dropout(const aclTensor* x, const aclTensor* mask, float scale, aclOpExecutor* executor);

}  // namespace l0op
