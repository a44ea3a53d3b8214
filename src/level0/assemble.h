#pragma once

#include <span>

#include "aclnn/opdev/op_executor.h"

// Steps that put a new tensor together from pieces. The planner has the pieces written straight to where the result
// goes. The caller has checked the shapes, and resolved the axes.
namespace l0op {

// A tensor whose elements later steps write.
const aclTensor* Blank(const op::Shape& shape, op::DataType dtype, aclOpExecutor* executor);
// A copy of `x` that later steps may write to.
const aclTensor* Clone(const aclTensor* x, aclOpExecutor* executor);

// `length` positions along an axis, read from `start` on and `step` apart.
struct Stretch {
  int64_t start;
  int64_t length;
  int64_t step = 1;
};
using Stretches = foothill::SmallVector<Stretch, 3>;

// Along each axis, the result is that axis's stretches of `x`, end to end. An axis without any stays whole.
const aclTensor* Spliced(const aclTensor* x, std::span<const Stretches> axes, aclOpExecutor* executor);

// Each part is cast to `dtype`. Empty parts may have any shape.
const aclTensor* Concatenated(std::span<const aclTensor* const> parts, int axis, const op::Shape& shape,
                              op::DataType dtype, aclOpExecutor* executor);

// `shape` has the rank of `x`, and a multiple of each extent. The whole axis repeats, or else each entry in turn.
const aclTensor* Repeated(const aclTensor* x, const op::Shape& shape, bool each_entry, aclOpExecutor* executor);

// `x` lies at `before` in a tensor of `shape`, whose other elements are `value`.
const aclTensor* Padded(const aclTensor* x, const op::Shape& before, const op::Shape& shape, const aclTensor* value,
                        aclOpExecutor* executor);

// One triangle of the last two axes, with zeros in the other.
const aclTensor* Triangle(const aclTensor* x, bool upper, int64_t diagonal, aclOpExecutor* executor);

// Writes start + i * step to a tensor of rank 1.
void WriteSequence(double start, double step, const aclTensor* target, aclOpExecutor* executor);
void WriteSequence(int64_t start, int64_t step, const aclTensor* target, aclOpExecutor* executor);

}  // namespace l0op
