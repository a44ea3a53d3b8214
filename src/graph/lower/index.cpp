#include "foothill/level0/layout.h"
#include "graph/lowering.h"
#include "level0/assemble.h"
#include "level0/rows.h"
#include "level2/index/checks.h"

namespace foothill::graph {
namespace {

using kernels::Opcode;

void GiveSlices(Lowering& node, int64_t axis) {
  if (const int64_t batch_axes = node.Get<int64_t>("batch_dims"); batch_axes != 0)
    Refuse("batch_dims is {}, but Foothill supports only 0", batch_axes);
  node.Give(level2::RequireSlices(node, node.Input("x"), axis, node.Input("indices"), kernels::kMaxRank).Gather());
}

}  // namespace

// Indices are always validated.
void LowerGather(Lowering& node) { GiveSlices(node, 0); }
void LowerGatherV2(Lowering& node) { GiveSlices(node, node.Integer("axis")); }

void LowerGatherElements(Lowering& node) {
  l0op::Picks picks = level2::RequireElements(node, node.Input("x"), node.Get<int64_t>("dim"), node.Input("index"));
  node.Give(picks.AllowNegative().Gather());
}

void LowerScatterElements(Lowering& node) {
  constexpr Opcode kJoins[] = {Opcode::kCast, Opcode::kAdd, Opcode::kMul};
  const Opcode join = kJoins[node.Choice("reduction", {"none", "add", "mul"})];
  const aclTensor* data = node.Input("data");
  const aclTensor* indices = node.Input("indices");
  node.RequireTypes(level2::kStandard, {data, node.Input("updates")});
  l0op::Picks picks = level2::RequireElements(node, data, node.Get<int64_t>("axis"), indices);
  const aclTensor* updates = level2::CornerOf(node, node.Input("updates"), indices);
  const aclTensor* result = l0op::Clone(data, node);
  picks.AllowNegative().Scatter(join, l0op::Cast(updates, data->GetDataType(), node), result);
  node.Give(result);
}

// Without `sorted` any order will do, so the sorted one does.
void LowerTopKV2(Lowering& node) {
  const aclTensor* x = node.Input("x");
  node.RequireTypes(level2::kOrdered | level2::kWideUnsigned, {x});
  node.RequireRank(x, 1, kernels::kMaxRank);
  const int axis = Lowering::RequireAxis("dim", node.Get<int64_t>("dim"), x);
  const int64_t k = node.Integer("k");
  if (k < 0 || k > x->GetViewShape()[axis])
    Refuse("k is {}, but axis {} of {} has {} entries", k, axis, node.Describe(x), x->GetViewShape()[axis]);
  const l0op::Sorted sorted = l0op::Sort(x,
                                         {.axis = axis,
                                          .descending = node.Get<bool>("largest"),
                                          .kept = k,
                                          .position_dtype = node.Type("indices_dtype", {DT_INT32, DT_INT64})},
                                         node);
  node.Give(sorted.values);
  node.Give(sorted.positions);
}

}  // namespace foothill::graph
