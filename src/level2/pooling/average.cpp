#include "aclnnop/aclnn_adaptive_avg_pool2d.h"
#include "aclnnop/aclnn_adaptive_avg_pool2d_backward.h"
#include "aclnnop/aclnn_avgpool2d.h"
#include "aclnnop/aclnn_avgpool2d_backward.h"
#include "level0/pooling.h"
#include "level2/matmul/checks.h"
#include "level2/operator.h"
#include "level2/pooling/checks.h"

namespace foothill::level2 {
namespace {

using kernels::PoolParams;

PoolParams RequireAveraging(const Call& call, const aclTensor* self, const Windows& windows, bool counts_padding,
                            int64_t divisor, int8_t cube_math_type) {
  call.RequireTypes({self});
  RequireCubeMathType(call, cube_math_type, self, self);
  PoolParams params = RequirePooling(RequireImages(call, self), windows);
  params.counts_padding = counts_padding;
  params.divisor = divisor;
  return params;
}

PoolParams RequireAdaptive(const Call& call, const aclTensor* self, Pair grid) {
  call.RequireTypes({self});
  const Pair size = PlaneOf(RequireImages(call, self));
  PoolParams params;
  for (const int index : {0, 1}) params.axes[index] = {{size[index], grid[index]}, 0, true};
  return params;
}

void RecordMeans(const Call& call, const aclTensor* self, const PoolParams& params, const aclTensor* out) {
  call.RequireSameType(self, {out});
  const aclTensor* means = RequireImagesLike(call, out, self, GridOf(params));
  call.Store(l0op::AveragePool(RequireImages(call, self), params, call), means);
}

void RecordGradient(const Call& call, const aclTensor* gradient, const aclTensor* self, const PoolParams& params,
                    const aclTensor* out) {
  call.RequireSameType(self, {gradient, out});
  const aclTensor* images = RequireImagesLike(call, out, self, PlaneOf(RequireImages(call, self)));
  call.Store(l0op::AveragePoolBackward(RequireImagesLike(call, gradient, self, GridOf(params)), params, call), images);
}

}  // namespace

FOOTHILL_OPERATOR(AvgPool2d, kFloats,
                  (const aclTensor* self, const aclIntArray* kernelSize, const aclIntArray* strides,
                   const aclIntArray* paddings, bool ceilMode, bool countIncludePad, int64_t divisorOverride,
                   int8_t cubeMathType, aclTensor* out),
                  (self, kernelSize, strides, paddings, ceilMode, countIncludePad, divisorOverride, cubeMathType,
                   out)) {
  const Windows windows = RequireWindows(call, kernelSize, strides, paddings, nullptr, ceilMode);
  RecordMeans(call, self, RequireAveraging(call, self, windows, countIncludePad, divisorOverride, cubeMathType), out);
}

FOOTHILL_OPERATOR(AvgPool2dBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclIntArray* kernelSize,
                   const aclIntArray* stride, const aclIntArray* padding, bool ceilMode, bool countIncludePad,
                   int64_t divisorOverride, int8_t cubeMathType, aclTensor* gradInput),
                  (gradOutput, self, kernelSize, stride, padding, ceilMode, countIncludePad, divisorOverride,
                   cubeMathType, gradInput)) {
  const Windows windows = RequireWindows(call, kernelSize, stride, padding, nullptr, ceilMode);
  RecordGradient(call, gradOutput, self,
                 RequireAveraging(call, self, windows, countIncludePad, divisorOverride, cubeMathType), gradInput);
}

FOOTHILL_OPERATOR(AdaptiveAvgPool2d, kFloats, (const aclTensor* self, const aclIntArray* outputSize, aclTensor* out),
                  (self, outputSize, out)) {
  if (outputSize->Size() != 2) Refuse("outputSize is {}, but must have 2 values", *outputSize);
  RecordMeans(call, self, RequireAdaptive(call, self, RequirePair(call, outputSize, 1)), out);
}

FOOTHILL_OPERATOR(AdaptiveAvgPool2dBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, aclTensor* out), (gradOutput, self, out)) {
  call.RequireTypes({gradOutput});
  RecordGradient(call, gradOutput, self, RequireAdaptive(call, self, PlaneOf(RequireImages(call, gradOutput))), out);
}

}  // namespace foothill::level2
