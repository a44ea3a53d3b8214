#include "level0/pooling.h"

#include "foothill/level0/layout.h"
#include "level0/step.h"

namespace l0op {
namespace {

using kernels::PoolParams;

op::Shape Resized(const aclTensor* x, int64_t height, int64_t width) {
  return {x->GetViewShape()[0], x->GetViewShape()[1], height, width};
}

op::Shape GridShape(const aclTensor* x, const PoolParams& params) {
  return Resized(x, params.axes[0].positions, params.axes[1].positions);
}

op::Shape ImageShape(const aclTensor* x, const PoolParams& params) {
  return Resized(x, params.axes[0].pixels, params.axes[1].pixels);
}

op::Shape Flattened(const op::Shape& shape) { return {shape[0], shape[1], shape[2] * shape[3]}; }

const aclTensor* Apply(const kernels::Kernel& kernel, const PoolParams& params, const aclTensor* x,
                       const op::Shape& shape, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(shape, x->GetDataType());
  plan.Record(kernel, params, {plan.OperandOf(x)}, {plan.OperandOf(result)});
  return result;
}

}  // namespace

Maxima MaxPool(const aclTensor* images, const PoolParams& params, DType place_dtype, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const op::Shape shape = GridShape(images, params);
  const Maxima maxima = {plan.NewTensor(shape, images->GetDataType()),
                         place_dtype != DT_UNDEFINED ? plan.NewTensor(shape, place_dtype) : nullptr};
  PoolParams in_lane = params;
  in_lane.lane = IsFloat(images->GetDataType()) ? DT_FLOAT : DT_INT64;
  plan.Record(kernels::kMaxPool, in_lane, {plan.OperandOf(images)},
              {plan.OperandOf(maxima.values), plan.OperandOf(maxima.places)});
  return maxima;
}

const aclTensor* MaxPoolBackward(const aclTensor* gradient, const aclTensor* places, const PoolParams& params,
                                 aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const op::Shape grid = Flattened(gradient->GetViewShape());
  const op::Shape shape = ImageShape(gradient, params);
  const aclTensor* result = plan.NewTensor(Flattened(shape), gradient->GetDataType());
  plan.Record(kernels::kMaxPoolBackward, params,
              {plan.OperandOf(Reshape(gradient, grid, executor)), plan.OperandOf(Reshape(places, grid, executor))},
              {plan.OperandOf(result)});
  return Reshape(result, shape, executor);
}

const aclTensor* AveragePool(const aclTensor* images, const PoolParams& params, aclOpExecutor* executor) {
  return Apply(kernels::kAveragePool, params, images, GridShape(images, params), executor);
}

const aclTensor* AveragePoolBackward(const aclTensor* gradient, const PoolParams& params, aclOpExecutor* executor) {
  return Apply(kernels::kAveragePoolBackward, params, gradient, ImageShape(gradient, params), executor);
}

const aclTensor* ResizeNearest(const aclTensor* images, int64_t height, int64_t width, aclOpExecutor* executor) {
  return Apply(kernels::kResizeNearest, {}, images, Resized(images, height, width), executor);
}

}  // namespace l0op
