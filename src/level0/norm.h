#pragma once

#include <array>

#include "aclnn/opdev/op_executor.h"
#include "kernels/norm.h"

namespace l0op {

// How a norm sees its tensors, whatever shapes they have themselves.
struct NormShape {
  op::Shape rows;     // the axes that count the rows
  op::Shape row;      // one axis, or two that need not merge
  op::Shape weights;  // of weight and bias, whose leading axes broadcast to `rows`

  // The last `count` axes of `shape` are a row, and the weights have one value for each of its elements.
  static NormShape OfLastAxes(const op::Shape& shape, int count);
};

// All but x may be null.
struct NormInputs {
  const aclTensor* x;
  const aclTensor* weight = nullptr;
  const aclTensor* bias = nullptr;
  const aclTensor* addend = nullptr;
};

// The tensors to write, of any float dtypes. All but y may be null.
struct NormOutputs {
  const aclTensor* y;
  const aclTensor* mean = nullptr;
  const aclTensor* rstd = nullptr;
  const aclTensor* variance = nullptr;
  const aclTensor* sum = nullptr;
};

void Norm(const NormShape& shape, const NormInputs& inputs, const foothill::kernels::NormParams& params,
          const NormOutputs& outputs, aclOpExecutor* executor);

// Mean and weight may be null.
struct NormBackwardInputs {
  const aclTensor* gradient;
  const aclTensor* x;
  const aclTensor* mean;
  const aclTensor* rstd;
  const aclTensor* weight;
};

// Writes the gradients of x, weight and bias, each of which may be null.
void NormBackward(const NormShape& shape, const NormBackwardInputs& inputs,
                  const foothill::kernels::NormBackwardParams& params, const std::array<const aclTensor*, 3>& gradients,
                  aclOpExecutor* executor);

}  // namespace l0op
