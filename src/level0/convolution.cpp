#include "level0/convolution.h"

#include <optional>
#include <utility>

#include "foothill/level0/layout.h"
#include "level0/constants.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

using kernels::ConvolutionParams;
using kernels::SlideAxis;

Operand AsVolumes(const aclTensor* images, aclOpExecutor* executor) {
  while (RankOf(images) < 5) images = Unsqueezed(images, 2, executor);
  return PlanOf(executor).OperandOf(images);
}

Operand Reshaped(const aclTensor* x, const op::Shape& shape, aclOpExecutor* executor) {
  return PlanOf(executor).OperandOf(x != nullptr ? Reshape(x, shape, executor) : nullptr);
}

Operand AsRows(const aclTensor* filters, const ConvolutionParams& params, aclOpExecutor* executor) {
  const op::Shape& shape = filters->GetViewShape();
  return Reshaped(filters, {shape[0], shape[1] * params.Taps()}, executor);
}

// The shape of `input`, with other channels and other extents.
op::Shape ResultShape(const aclTensor* input, int64_t channels, const ConvolutionParams& params,
                      int64_t SlideAxis::*extent) {
  op::Shape shape = {input->GetViewShape()[0], channels};
  for (const SlideAxis& axis : std::span(params.axes).last(RankOf(input) - 2)) shape.AppendDim(axis.*extent);
  return shape;
}

// Without a stride, a transposed convolution of single channels is a plain one with its filters reversed.
std::optional<ConvolutionParams> AsPlainDepthwise(const aclTensor* filters, ConvolutionParams params) {
  if (filters->GetViewShape()[0] != params.groups || filters->GetViewShape()[1] != 1) return {};
  for (SlideAxis& axis : params.axes) {
    axis.padding = (axis.taps - 1) * axis.dilation - axis.padding;
    if (axis.stride != 1 || axis.padding < 0 || axis.positions == 0) return {};
    std::swap(axis.pixels, axis.positions);
  }
  return params;
}

}  // namespace

const aclTensor* Convolution(const aclTensor* images, const aclTensor* filters, const aclTensor* bias,
                             const ConvolutionParams& params, DType dtype, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const op::Shape shape = ResultShape(images, filters->GetViewShape()[0], params, &SlideAxis::positions);
  const aclTensor* result = plan.NewTensor(op::Shape{shape[0], shape[1], params.Positions()}, dtype);
  plan.Record(kernels::kConvolution, params,
              {AsVolumes(images, executor), AsRows(filters, params, executor), Reshaped(bias, {shape[1]}, executor)},
              {plan.OperandOf(result)});
  return Reshape(result, shape, executor);
}

const aclTensor* TransposedConvolution(const aclTensor* grids, const aclTensor* filters, const aclTensor* bias,
                                       const ConvolutionParams& params, aclOpExecutor* executor) {
  if (const auto plain = AsPlainDepthwise(filters, params)) {
    for (int axis = 2; axis < RankOf(filters); ++axis) {
      const int64_t taps = filters->GetViewShape()[axis];
      filters = Narrowed(filters, axis, taps - 1, taps, -1, executor);
    }
    return Convolution(grids, filters, bias, *plain, DT_FLOAT, executor);
  }
  Plan& plan = PlanOf(executor);
  const op::Shape shape = ResultShape(grids, filters->GetViewShape()[1] * params.groups, params, &SlideAxis::pixels);
  const aclTensor* result = plan.NewTensor(shape, DT_FLOAT);
  plan.Record(kernels::kTransposedConvolution, params,
              {Reshaped(grids, {shape[0], grids->GetViewShape()[1], params.Positions()}, executor),
               AsRows(filters, params, executor), Reshaped(bias, {shape[1]}, executor)},
              {AsVolumes(result, executor)});
  return result;
}

const aclTensor* FilterGradient(const aclTensor* images, const aclTensor* gradient, const op::Shape& shape,
                                const ConvolutionParams& params, DType dtype, aclOpExecutor* executor) {
  if (images->IsEmpty() || gradient->IsEmpty()) return Full(shape, Constant(0, dtype, executor), executor);
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(op::Shape{shape[0], shape[1] * params.Taps()}, dtype);
  plan.Record(kernels::kFilterGradient, params,
              {AsVolumes(images, executor),
               Reshaped(gradient, {gradient->GetViewShape()[0], shape[0], params.Positions()}, executor)},
              {plan.OperandOf(result)});
  return Reshape(result, shape, executor);
}

const aclTensor* Im2col(const aclTensor* images, const ConvolutionParams& params, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const op::Shape& shape = images->GetViewShape();
  const aclTensor* result =
      plan.NewTensor(op::Shape{shape[0], shape[1] * params.Taps(), params.Positions()}, images->GetDataType());
  plan.Record(kernels::kIm2col, params, {plan.OperandOf(images)}, {plan.OperandOf(result)});
  return result;
}

}  // namespace l0op
