#include "foothill/level0/layout.h"
#include "foothill/level0/math.h"
#include "graph/lowering.h"
#include "level0/matmul.h"
#include "level0/views.h"
#include "level2/matmul/checks.h"

namespace foothill::graph {
namespace {

void GiveProduct(Lowering& node, int most_rank, bool transposes_x1, bool transposes_x2) {
  const aclTensor* x1 = node.Input("x1");
  const aclTensor* x2 = node.Input("x2");
  const aclTensor* bias = node.Input("bias");
  node.RequireTypes(level2::kFloats, {x1, x2, bias});
  const auto factor = [&](const aclTensor* x, bool transposed) {
    node.RequireRank(x, 2, most_rank);
    return transposed ? l0op::MovedAxis(x, RankOf(x) - 1, RankOf(x) - 2, node) : x;
  };
  const aclTensor* left = factor(x1, transposes_x1);
  const auto right = l0op::Weights::Of(factor(x2, transposes_x2), ACL_ERROR_GE_PARAM_INVALID, node);
  level2::RequireProductShape(node, x1, left->GetViewShape(), x2, right.shape);
  node.Give(l0op::Product(left, right, {bias}, node.RequireCommonType(x1, x2), node));
}

}  // namespace

void LowerMatMul(Lowering& node) {
  GiveProduct(node, 2, node.Get<bool>("transpose_x1"), node.Get<bool>("transpose_x2"));
}

void LowerBatchMatMul(Lowering& node) { GiveProduct(node, 6, node.Get<bool>("adj_x1"), node.Get<bool>("adj_x2")); }

void LowerTrace(Lowering& node) {
  node.RequireTypes(level2::kStandard, {node.Input("x")});
  node.Give(l0op::Reshape(l0op::Trace(node.Input("x"), node), op::Shape(), node));
}

}  // namespace foothill::graph
