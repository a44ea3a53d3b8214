#pragma once

#include <bitset>
#include <span>

#include "aclnn/opdev/common_types.h"
#include "kernels/view.h"

// Axis arguments, which may count from the end. As in PyTorch, a tensor of rank 0 accepts the axes 0 and -1. Each
// function throws an Error with `code`, in which `name` is the argument's.
namespace foothill::level0 {

using AxisSet = std::bitset<kernels::kMaxRank>;
using AxisList = SmallVector<int64_t, kernels::kMaxRank>;

int ResolveAxis(int64_t axis, int rank, const char* name, int code);
// In the order given. An axis must not repeat.
AxisList ResolveAxes(std::span<const int64_t> axes, int rank, const char* name, int code);
// No axes means all of them.
AxisSet ResolveReducedAxes(std::span<const int64_t> axes, int rank, const char* name, int code);
AxisList ResolvePermutation(std::span<const int64_t> axes, int rank, const char* name, int code);

op::Shape ReducedShape(const op::Shape& shape, AxisSet axes, bool keep_axes);

}  // namespace foothill::level0
