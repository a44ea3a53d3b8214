#pragma once

#include "aclnn/opdev/op_executor.h"
#include "kernels/random.h"

namespace l0op {

const aclTensor* Random(const foothill::kernels::RandomParams& params, const op::Shape& shape, op::DataType dtype,
                        aclOpExecutor* executor);
// The INT64 numbers below `count` in a random order.
const aclTensor* Shuffled(foothill::kernels::RandomSource source, int64_t count, aclOpExecutor* executor);
// INT64 [rows, samples] from weights [rows, categories].
const aclTensor* Multinomial(foothill::kernels::RandomSource source, const aclTensor* weights, int64_t samples,
                             bool with_replacement, aclOpExecutor* executor);
// x * scale where the bit of `mask` is set, and 0 elsewhere. The mask is padded to 128 bits.
const aclTensor* Dropout(const aclTensor* x, const aclTensor* mask, float scale, aclOpExecutor* executor);

}  // namespace l0op
