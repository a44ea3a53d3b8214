#pragma once

#include "aclnn/opdev/op_executor.h"

// Steps that work along one axis, which must already be resolved.
namespace l0op {

const aclTensor* Cumsum(const aclTensor* x, int axis, aclOpExecutor* executor);

struct SortRequest {
  int axis;
  bool descending;
  int64_t kept;            // how many entries of each row, from its front
  bool nan_first = false;  // otherwise NaN is the largest value
  bool with_values = true;
  op::DataType position_dtype = ge::DT_INT64;
};

struct Sorted {
  const aclTensor* values;  // null if not asked for
  const aclTensor* positions;
};

// Equal values keep their order.
Sorted Sort(const aclTensor* x, const SortRequest& request, aclOpExecutor* executor);

}  // namespace l0op
