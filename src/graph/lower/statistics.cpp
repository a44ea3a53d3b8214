// Sums, softmax and norms.
#include <algorithm>

#include "foothill/level0/layout.h"
#include "foothill/level0/math.h"
#include "graph/lowering.h"
#include "level0/assemble.h"
#include "level0/batch_norm.h"
#include "level0/constants.h"
#include "level0/elementwise.h"
#include "level0/norm.h"
#include "level0/softmax.h"
#include "level0/views.h"

namespace foothill::graph {
namespace {

using kernels::Opcode;

std::span<const int64_t> AxesFrom(const aclTensor* x, int first) {
  return std::span<const int64_t>(x->GetViewShape()).subspan(first);
}

// One value for each row, where a row is the axes from `first` on.
const aclTensor* Statistic(const Lowering& node, const aclTensor* x, int first, DType dtype) {
  op::Shape shape = x->GetViewShape();
  for (int axis = first; axis < RankOf(x); ++axis) shape[axis] = 1;
  return l0op::Blank(shape, dtype, node);
}

const aclTensor* Scaled(const Lowering& node, const aclTensor* x, double factor) {
  return l0op::Elementwise(Opcode::kMul, DT_FLOAT, {x, l0op::Constant(factor, DT_FLOAT, node)}, node);
}

}  // namespace

void LowerReduceSum(Lowering& node) {
  const aclTensor* x = node.Input("x");
  node.RequireTypes(level2::kStandard, {x});
  const aclIntArray axes = node.Integers("axes");
  const bool keeps_all = axes.Size() == 0 && node.Get<bool>("noop_with_empty_axes");
  node.Give(keeps_all ? x : l0op::ReduceSumOp(x, &axes, node.Get<bool>("keep_dims"), node));
}

void LowerSoftmaxV2(Lowering& node) {
  const aclTensor* x = node.Input("x");
  node.RequireTypes(level2::kReals, {x});
  const bool widens = node.Get<bool>("half_to_float") && SizeOf(x->GetDataType()) == 2;
  const DType dtype = widens ? DT_FLOAT : x->GetDataType();
  const aclIntArray given = node.List("axes");
  level0::AxisList axes = level0::ResolveAxes(given, RankOf(x), "axes", ACL_ERROR_GE_PARAM_INVALID);
  if (given.Size() == 1)
    return node.Give(l0op::Softmax(x, axes.empty() ? 0 : static_cast<int>(axes[0]), false, dtype, node));
  std::ranges::sort(axes);
  if (axes.empty() || axes.back() - axes.front() + 1 != std::ssize(axes))
    Refuse("axes is {}, but must be one axis or several neighbouring ones", given);
  op::Shape merged = opdev::ShapeOf(AxesFrom(x, 0).first(axes.front()));
  merged.AppendDim(opdev::ShapeOf(AxesFrom(x, static_cast<int>(axes.front())).first(axes.size())).GetShapeSize());
  for (const int64_t extent : AxesFrom(x, static_cast<int>(axes.back()) + 1)) merged.AppendDim(extent);
  const aclTensor* result =
      l0op::Softmax(l0op::Reshape(x, merged, node), static_cast<int>(axes.front()), false, dtype, node);
  node.Give(l0op::Reshape(result, x->GetViewShape(), node));
}

void LowerLayerNorm(Lowering& node) {
  const aclTensor* x = node.Input("x");
  const aclTensor* gamma = node.Input("gamma");
  const aclTensor* beta = node.Input("beta");
  node.RequireTypes(level2::kFloats, {x, gamma, beta});
  node.RequireRank(x, 1, kernels::kMaxRank);
  const int first = Lowering::RequireAxis("begin_norm_axis", node.Get<int64_t>("begin_norm_axis"), x);
  const int first_weighted = Lowering::RequireAxis("begin_params_axis", node.Get<int64_t>("begin_params_axis"), x);
  const auto along_row = [&](const aclTensor* weights) {
    node.RequireShape(weights, opdev::ShapeOf(AxesFrom(x, first_weighted)));
    const aclTensor* shaped = l0op::Reshape(weights, opdev::ShapeOf(AxesFrom(x, first_weighted)), node);
    return l0op::Expanded(shaped, opdev::ShapeOf(AxesFrom(x, std::min(first, first_weighted))), node);
  };
  l0op::NormShape shape = l0op::NormShape::OfLastAxes(x->GetViewShape(), RankOf(x) - first);
  if (first_weighted < first)
    shape.weights = opdev::ShapeOf(AxesFrom(x, first_weighted).first(first - first_weighted)).AppendDim(shape.row[0]);
  const l0op::NormOutputs outputs = {.y = l0op::Blank(x->GetViewShape(), x->GetDataType(), node),
                                     .mean = Statistic(node, x, first, gamma->GetDataType()),
                                     .variance = Statistic(node, x, first, gamma->GetDataType())};
  l0op::Norm(shape, {x, along_row(gamma), along_row(beta)}, {node.Get<float>("epsilon")}, outputs, node);
  for (const aclTensor* result : {outputs.y, outputs.mean, outputs.variance}) node.Give(result);
}

void LowerRmsNorm(Lowering& node) {
  const aclTensor* x = node.Input("x");
  const aclTensor* gamma = node.Input("gamma");
  node.RequireTypes(level2::kFloats, {x, gamma});
  node.RequireRank(x, 1, kernels::kMaxRank);
  node.RequireRank(gamma, 1, RankOf(x));
  const int first = RankOf(x) - RankOf(gamma);
  node.RequireShape(gamma, opdev::ShapeOf(AxesFrom(x, first)));
  const l0op::NormOutputs outputs = {.y = l0op::Blank(x->GetViewShape(), x->GetDataType(), node),
                                     .rstd = Statistic(node, x, first, DT_FLOAT)};
  l0op::Norm(l0op::NormShape::OfLastAxes(x->GetViewShape(), RankOf(gamma)), {x, gamma},
             {.epsilon = node.Get<float>("epsilon"), .centred = false}, outputs, node);
  node.Give(outputs.y);
  node.Give(outputs.rstd);
}

void LowerBatchNorm(Lowering& node) {
  const aclTensor* x = node.Input("x");
  const l0op::Moments given = {node.Input("mean"), node.Input("variance")};
  node.RequireTypes(level2::kFloats, {x});
  node.RequireRank(x, 2, 5);
  const bool labelled_last = node.Choice("data_format", {"NHWC", "NCHW"}) == 0;
  const ge::Format format = node.FormatOf("x");
  const bool channels_last = format == ge::FORMAT_NHWC || (format != ge::FORMAT_NCHW && labelled_last);
  const int axis = channels_last ? RankOf(x) - 1 : 1;
  const op::Shape channels = {x->GetViewShape()[axis]};
  for (const aclTensor* values : {node.Input("scale"), node.Input("offset"), given.mean, given.variance}) {
    if (values == nullptr) continue;
    node.RequireType(values, DT_FLOAT);
    node.RequireShape(values, channels);
  }

  const bool trains = node.Get<bool>("is_training");
  const double share = node.Get<float>("exponential_avg_factor");
  if ((!trains || share != 1) && (given.mean == nullptr || given.variance == nullptr))
    Refuse("mean and variance are needed, unless is_training is true and exponential_avg_factor is 1");
  if (trains && x->IsEmpty()) Refuse("{} is empty, so it has no statistics", node.Describe(x));
  const l0op::NormInputs inputs = {x, node.Input("scale"), node.Input("offset")};
  const double epsilon = node.Get<float>("epsilon");
  const aclTensor* y = l0op::Blank(x->GetViewShape(), x->GetDataType(), node);
  if (!trains) l0op::BatchNormInference(inputs, axis, given, epsilon, y, node);
  const l0op::Moments used = trains ? l0op::BatchNormTraining(inputs, axis, epsilon, y, node) : given;
  l0op::Moments running = given;
  if (trains) {
    const auto count = static_cast<double>(x->Numel() / channels[0]);
    const auto blended = [&](const aclTensor* old, const aclTensor* batch, double correction) {
      const aclTensor* fresh = Scaled(node, batch, share * correction);
      return share == 1 ? fresh : l0op::Axpy(fresh, old, static_cast<float>(1 - share), node);
    };
    running = {blended(given.mean, used.mean, 1),
               blended(given.variance, used.variance, count / std::max(count - 1, 1.0))};
  }
  node.Give(y);
  for (const aclTensor* result : {running.mean, running.variance, used.mean, used.variance}) node.Give(result);
  node.Give(l0op::Full({1}, l0op::Constant(0, DT_FLOAT, node), node));
}

}  // namespace foothill::graph
