#pragma once

#include "aclnn/opdev/op_executor.h"

namespace l0op {

// A tensor of rank 0 that holds the value, converted to `dtype`.
const aclTensor* Constant(const aclScalar* value, op::DataType dtype, aclOpExecutor* executor);
const aclTensor* Constant(const void* value, op::DataType value_dtype, op::DataType dtype, aclOpExecutor* executor);
template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
const aclTensor* Constant(T value, op::DataType dtype, aclOpExecutor* executor) {
  return Constant(&value, op::DataTypeOf<T>(), dtype, executor);
}

// An INT64 tensor of rank 1.
const aclTensor* Constant(const aclIntArray& values, aclOpExecutor* executor);

// A new tensor filled with the one element of `value`. Later steps may write to it.
const aclTensor* Full(const op::Shape& shape, const aclTensor* value, aclOpExecutor* executor);

}  // namespace l0op
