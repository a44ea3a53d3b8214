#pragma once

#include "level0/norm.h"

// Normalisation of each channel over all other axes. Statistics and weights have one element for each channel.
namespace l0op {

struct Moments {
  const aclTensor* mean;
  const aclTensor* variance;  // divided by the number of elements, not by one less
};

// Of `x` once its channels come first: a row for each channel.
NormShape ChannelRows(const aclTensor* x, int channel_axis, aclOpExecutor* executor);

// Writes the result to `y`, and returns the moments of `x` in FLOAT. Weight and bias may be null.
Moments BatchNormTraining(const NormInputs& inputs, int channel_axis, double epsilon, const aclTensor* y,
                          aclOpExecutor* executor);

// The same with given moments. Weight and bias are needed.
void BatchNormInference(const NormInputs& inputs, int channel_axis, const Moments& moments, double epsilon,
                        const aclTensor* y, aclOpExecutor* executor);

// 1 / sqrt(variance + epsilon), in FLOAT.
const aclTensor* Rstd(const aclTensor* variance, double epsilon, aclOpExecutor* executor);

}  // namespace l0op
