#pragma once

#include "aclnn/opdev/op_executor.h"
#include "base/dtype.h"
#include "kernels/convolution.h"

// Images are [N, C, ...] with one to three more axes, which are the last ones of `params`. The caller has checked that
// the shapes agree with it. A bias is null, or has one element for each channel of the result.
namespace l0op {

// Filters are [F, C / groups, taps...]. The result is rounded once, to `dtype`.
const aclTensor* Convolution(const aclTensor* images, const aclTensor* filters, const aclTensor* bias,
                             const foothill::kernels::ConvolutionParams& params, foothill::DType dtype,
                             aclOpExecutor* executor);

// Filters are [C, F / groups, taps...]. The result is FLOAT.
const aclTensor* TransposedConvolution(const aclTensor* grids, const aclTensor* filters, const aclTensor* bias,
                                       const foothill::kernels::ConvolutionParams& params, aclOpExecutor* executor);

// The gradient of the filters, of `shape`, from that of the convolution's result.
const aclTensor* FilterGradient(const aclTensor* images, const aclTensor* gradient, const op::Shape& shape,
                                const foothill::kernels::ConvolutionParams& params, foothill::DType dtype,
                                aclOpExecutor* executor);

// From [N, C, H, W] to [N, C * taps, positions].
const aclTensor* Im2col(const aclTensor* images, const foothill::kernels::ConvolutionParams& params,
                        aclOpExecutor* executor);

}  // namespace l0op
