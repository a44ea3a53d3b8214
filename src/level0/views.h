#pragma once

#include <span>

#include "aclnn/opdev/op_executor.h"
#include "opdev/step.h"

// Strided views of a tensor's own memory. They record nothing, every step accepts them, and writing to one writes to
// the tensor. Axes must already be resolved.
namespace l0op {

const aclTensor* Permuted(const aclTensor* x, std::span<const int64_t> axes, aclOpExecutor* executor);
const aclTensor* MovedAxis(const aclTensor* x, int from, int to, aclOpExecutor* executor);
// `length` indices from `start`, `step` apart. A negative step runs backwards.
const aclTensor* Narrowed(const aclTensor* x, int axis, int64_t start, int64_t length, int64_t step,
                          aclOpExecutor* executor);
// One index of an axis, which is dropped.
const aclTensor* Selected(const aclTensor* x, int axis, int64_t index, aclOpExecutor* executor);
const aclTensor* Unsqueezed(const aclTensor* x, int axis, aclOpExecutor* executor);
// Of the last two axes.
const aclTensor* Diagonal(const aclTensor* x, aclOpExecutor* executor);
const aclTensor* Expanded(const aclTensor* x, const op::Shape& shape, aclOpExecutor* executor);

// The operand of a kernel that works on rows: `axis` comes last. A tensor of rank 0 is one row of one element.
foothill::opdev::Operand RowsAlong(const aclTensor* x, int axis, aclOpExecutor* executor);

// Expanded, for an operand that is about to be recorded.
void Expand(foothill::opdev::Operand& operand, std::span<const int64_t> shape);

}  // namespace l0op
