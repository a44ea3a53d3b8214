#include "foothill/level0/shape.h"

#include <algorithm>

#include "foothill/level0/layout.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

const aclTensor* Squeeze(const aclTensor* x, std::span<const int64_t> axes, aclOpExecutor* executor) {
  const op::Shape& shape = x->GetViewShape();
  AxisSet dropped = ResolveReducedAxes(axes, PlanOf(executor).OperandOf(x).rank, "axes", kStepFailed);
  for (int axis = 0; axis < RankOf(x); ++axis) dropped[axis] = dropped[axis] && shape[axis] == 1;
  return Reshape(x, ReducedShape(shape, dropped, false), executor);
}

const aclTensor* Unsqueeze(const aclTensor* x, std::span<const int64_t> axes, aclOpExecutor* executor) {
  const size_t rank = RankOf(x) + axes.size();
  if (rank > kernels::kMaxRank) Fail(kStepFailed, "the result would have more than {} axes", kernels::kMaxRank);
  const AxisList added = ResolveAxes(axes, static_cast<int>(rank), "axes", kStepFailed);
  op::Shape shape;
  const int64_t* extent = x->GetViewShape().begin();
  for (size_t axis = 0; axis < rank; ++axis) shape.AppendDim(std::ranges::count(added, axis) != 0 ? 1 : *extent++);
  return Reshape(x, shape, executor);
}

}  // namespace

const aclTensor* BroadcastTo(const aclTensor* x, const aclIntArray* shape, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x, shape},
                  [&](Plan& /*plan*/) { return Contiguous(Expanded(x, opdev::ShapeOf(*shape), executor), executor); });
}

const aclTensor* SqueezeNd(const aclTensor* x, const aclIntArray* axes, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x, axes}, [&](Plan& /*plan*/) { return Squeeze(x, *axes, executor); });
}

const aclTensor* SqueezeNd(const aclTensor* x, int64_t axis, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& /*plan*/) { return Squeeze(x, {&axis, 1}, executor); });
}

const aclTensor* UnsqueezeNd(const aclTensor* x, const aclIntArray* axes, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x, axes}, [&](Plan& /*plan*/) { return Unsqueeze(x, *axes, executor); });
}

const aclTensor* UnsqueezeNd(const aclTensor* x, int64_t axis, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& /*plan*/) { return Unsqueeze(x, {&axis, 1}, executor); });
}

}  // namespace l0op
