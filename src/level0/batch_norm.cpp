#include "level0/batch_norm.h"

#include "level0/assemble.h"
#include "level0/constants.h"
#include "level0/elementwise.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {

using kernels::Opcode;

NormShape ChannelRows(const aclTensor* x, int channel_axis, aclOpExecutor* executor) {
  const std::span<const int64_t> moved = MovedAxis(x, channel_axis, 0, executor)->GetViewShape();
  return {{moved[0]}, {moved[1], opdev::ShapeOf(moved.subspan(2)).GetShapeSize()}, {moved[0], 1}};
}

Moments BatchNormTraining(const NormInputs& inputs, int channel_axis, double epsilon, const aclTensor* y,
                          aclOpExecutor* executor) {
  const NormShape shape = ChannelRows(inputs.x, channel_axis, executor);
  const Moments moments = {Blank(shape.rows, DT_FLOAT, executor), Blank(shape.rows, DT_FLOAT, executor)};
  Norm(shape, {MovedAxis(inputs.x, channel_axis, 0, executor), inputs.weight, inputs.bias},
       {.epsilon = epsilon, .run = shape.row.GetShapeSize()},
       {.y = MovedAxis(y, channel_axis, 0, executor), .mean = moments.mean, .variance = moments.variance}, executor);
  return moments;
}

void BatchNormInference(const NormInputs& inputs, int channel_axis, const Moments& moments, double epsilon,
                        const aclTensor* y, aclOpExecutor* executor) {
  const aclTensor* scale =
      Elementwise(Opcode::kMul, DT_FLOAT, {Rstd(moments.variance, epsilon, executor), inputs.weight}, executor);
  const aclTensor* shift = Elementwise(Opcode::kSubScaled, DT_FLOAT, {inputs.bias, moments.mean, scale}, executor);
  const NormShape rows = ChannelRows(inputs.x, channel_axis, executor);
  const int64_t channels = rows.rows[0];
  const int64_t pixels = rows.row[1];
  const bool are_last = channel_axis + 1 == RankOf(inputs.x) || pixels == 1;
  const NormShape shape = are_last ? NormShape{{rows.row.GetShapeSize()}, {channels}, {channels}}
                                   : NormShape{{rows.row[0], channels}, {pixels}, {channels, 1}};
  Norm(shape, {inputs.x, scale, shift}, {.run = are_last ? 1 : pixels, .is_frozen = true}, {y}, executor);
}

const aclTensor* Rstd(const aclTensor* variance, double epsilon, aclOpExecutor* executor) {
  const aclTensor* sum =
      Elementwise(Opcode::kAdd, DT_FLOAT, {variance, Constant(epsilon, DT_FLOAT, executor)}, executor);
  return Elementwise(Opcode::kRsqrt, DT_FLOAT, {sum}, executor);
}

}  // namespace l0op
