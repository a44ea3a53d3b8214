// The nodes that make or rearrange tensors without arithmetic.
#include "foothill/level0/shape.h"

#include <algorithm>

#include "aclnn/opdev/data_type_utils.h"
#include "foothill/level0/layout.h"
#include "graph/lowering.h"
#include "level0/assemble.h"
#include "level0/constants.h"
#include "level0/views.h"
#include "level2/conversion/checks.h"

namespace foothill::graph {
namespace {

aclIntArray RequireExtents(const Lowering& node, const char* port) {
  aclIntArray extents = node.Integers(port);
  if (std::ranges::any_of(extents, [](int64_t extent) { return extent < 0; }))
    Refuse("{} is {}, which has a negative extent", port, extents);
  return extents;
}

}  // namespace

void LowerIdentity(Lowering& node) { node.Give(node.Input("x")); }
void LowerZerosLike(Lowering& node) { node.Give(l0op::ZerosLike(node.Input("x"), node)); }

void LowerShape(Lowering& node) {
  const op::Shape& shape = node.Input("x")->GetViewShape();
  const DType dtype = node.Type("dtype", {DT_INT32, DT_INT64});
  if (dtype == DT_INT32 && std::ranges::any_of(shape, [](int64_t extent) { return extent > INT32_MAX; }))
    Refuse("the extents {} do not fit INT32\nSet dtype to DT_INT64.", shape);
  aclIntArray extents;
  extents.values.assign(shape.begin(), shape.end());
  node.Give(l0op::Cast(l0op::Constant(extents, node), dtype, node));
}

void LowerFill(Lowering& node) {
  node.RequireShape(node.Input("value"), {});
  node.Give(l0op::Full(opdev::ShapeOf(RequireExtents(node, "dims")), node.Input("value"), node));
}

void LowerReshape(Lowering& node) {
  const aclTensor* x = node.Input("x");
  const int64_t axis = node.Get<int64_t>("axis");
  const int64_t count = node.Get<int64_t>("num_axes");
  const int64_t first = axis < 0 ? axis + RankOf(x) + 1 : axis;
  if (first < 0 || first > RankOf(x) || count < -1 || count > RankOf(x) - first)
    Refuse("axis {} and num_axes {} do not fit {}", axis, count, node.Describe(x));
  const std::span<const int64_t> old = x->GetViewShape();
  op::Shape shape = opdev::ShapeOf(old.first(first));
  for (const int64_t extent : node.Integers("shape")) {
    // A tensor with elements can have no extent 0, so there it means the extent that the axis had.
    const bool keeps = extent == 0 && !x->IsEmpty() && shape.GetDimNum() < old.size();
    shape.AppendDim(keeps ? old[shape.GetDimNum()] : extent);
  }
  for (const int64_t extent : old.subspan(count == -1 ? old.size() : first + count)) shape.AppendDim(extent);
  node.Give(l0op::Reshape(x, shape, node));
}

void LowerTranspose(Lowering& node) {
  const aclIntArray order = node.Integers("perm");
  node.Give(l0op::Transpose(node.Input("x"), &order, node));
}

void LowerUnsqueeze(Lowering& node) {
  const aclIntArray axes = node.List("axes");
  node.Give(l0op::UnsqueezeNd(node.Input("x"), &axes, node));
}

void LowerBroadcastTo(Lowering& node) {
  const aclIntArray shape = RequireExtents(node, "shape");
  node.Give(l0op::BroadcastTo(node.Input("x"), &shape, node));
}

void LowerConcatV2(Lowering& node) {
  const std::vector<const aclTensor*> parts = node.Inputs("x");
  if (parts.empty()) Refuse("x needs at least one member");
  if (const int64_t count = node.Get<int64_t>("N"); count != 1 && count != std::ssize(parts))
    Refuse("N is {}, but x has {} members", count, parts.size());
  DType dtype = parts[0]->GetDataType();
  for (const aclTensor* part : parts) {
    node.RequireRank(part, std::max(RankOf(parts[0]), 1), std::max(RankOf(parts[0]), 1));
    dtype = op::PromoteType(dtype, node.RequireCommonType(parts[0], part));
  }
  const int axis = Lowering::RequireAxis("concat_dim", node.Integer("concat_dim"), parts[0]);
  node.Give(l0op::Concatenated(parts, axis, level2::RequireJoinedShape(node, parts, parts[0], axis), dtype, node));
}

void LowerSplit(Lowering& node) {
  const aclTensor* x = node.Input("x");
  node.RequireRank(x, 1, kernels::kMaxRank);
  const int axis = Lowering::RequireAxis("split_dim", node.Integer("split_dim"), x);
  const int64_t count = node.Get<int64_t>("num_split");
  if (count < 1 || count != static_cast<int64_t>(node.result_count()))
    Refuse("num_split is {}, but y has {} members", count, node.result_count());
  if (x->GetViewShape()[axis] % count != 0)
    Refuse("num_split is {}, which does not divide axis {} of {}", count, axis, node.Describe(x));
  const int64_t length = x->GetViewShape()[axis] / count;
  for (int64_t part = 0; part < count; ++part) node.Give(l0op::Narrowed(x, axis, part * length, length, 1, node));
}

}  // namespace foothill::graph
