#include "level0/elementwise.h"

#include "foothill/level0/layout.h"
#include "graph/lowering.h"
#include "level0/constants.h"

namespace foothill::graph {
namespace {

using kernels::Opcode;

DType RequireOperands(const Lowering& node) {
  const aclTensor* x1 = node.Input("x1");
  const aclTensor* x2 = node.Input("x2");
  node.RequireTypes({x1, x2});
  node.RequireBroadcast({x1, x2});
  return node.RequireCommonType(x1, x2);
}

void GiveBinary(Lowering& node, Opcode opcode, DType dtype, DType result_dtype) {
  node.Give(l0op::Elementwise(opcode, dtype, result_dtype, {node.Input("x1"), node.Input("x2")}, node));
}

void Arithmetic(Lowering& node, Opcode opcode) {
  const DType dtype = RequireOperands(node);
  GiveBinary(node, opcode, dtype, dtype);
}

void Comparison(Lowering& node, Opcode opcode) { GiveBinary(node, opcode, RequireOperands(node), DT_BOOL); }

Opcode QuotientIn(DType dtype) { return IsIntegerOrBool(dtype) ? Opcode::kTruncDiv : Opcode::kDiv; }

void Unary(Lowering& node, Opcode opcode, const level2::TypeTable& types) {
  const aclTensor* x = node.Input("x");
  node.RequireTypes(types, {x});
  node.Give(l0op::Elementwise(opcode, x->GetDataType(), {x}, node));
}

}  // namespace

void LowerAdd(Lowering& node) { Arithmetic(node, Opcode::kAdd); }
void LowerSub(Lowering& node) { Arithmetic(node, Opcode::kSub); }
void LowerMul(Lowering& node) { Arithmetic(node, Opcode::kMul); }
void LowerDiv(Lowering& node) { Arithmetic(node, QuotientIn(RequireOperands(node))); }

void LowerRealDiv(Lowering& node) {
  DType dtype = RequireOperands(node);
  DType result_dtype = node.Input("x1")->GetDataType();
  if (result_dtype == DT_BOOL) result_dtype = DT_FLOAT;
  if (IsFloat(result_dtype) && IsIntegerOrBool(dtype)) dtype = result_dtype;
  const aclTensor* quotient = l0op::Elementwise(QuotientIn(dtype), dtype, {node.Input("x1"), node.Input("x2")}, node);
  node.Give(l0op::Cast(quotient, result_dtype, node));
}

void LowerLess(Lowering& node) { Comparison(node, Opcode::kLt); }
void LowerGreater(Lowering& node) { Comparison(node, Opcode::kGt); }
void LowerEqual(Lowering& node) { Comparison(node, Opcode::kEq); }

void LowerRelu(Lowering& node) { Unary(node, Opcode::kRelu, level2::kReals | level2::kIntegers); }
void LowerSigmoid(Lowering& node) { Unary(node, Opcode::kSigmoid, level2::kReals | level2::kComplex); }
void LowerGelu(Lowering& node) { Unary(node, Opcode::kGelu, level2::kFloats); }

void LowerLogicalNot(Lowering& node) {
  const aclTensor* x = node.Input("x");
  node.RequireType(x, DT_BOOL);
  node.Give(l0op::Elementwise(Opcode::kEq, DT_BOOL, {x, l0op::Constant(0, DT_BOOL, node)}, node));
}

void LowerCast(Lowering& node) {
  const aclTensor* x = node.Input("x");
  node.RequireTypes({x});
  const DType dtype = node.RequireType("dst_type", static_cast<aclDataType>(node.Type("dst_type", kNumericTypes)));
  node.Give(l0op::Cast(x, dtype, node));
}

void LowerMaskedFill(Lowering& node) {
  const aclTensor* x = node.Input("x");
  const aclTensor* mask = node.Input("mask");
  const aclTensor* value = node.Input("value");
  node.RequireTypes({x, value});
  node.RequireType(mask, DT_BOOL);
  node.RequireShape(value, {});
  node.RequireBroadcast({x, mask});
  const aclTensor* fill = l0op::Cast(l0op::Reshape(value, op::Shape(), node), x->GetDataType(), node);
  node.Give(l0op::Elementwise(Opcode::kWhere, x->GetDataType(), {mask, fill, x}, node));
}

}  // namespace foothill::graph
