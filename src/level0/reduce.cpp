#include "level0/reduce.h"

#include "foothill/level0/layout.h"
#include "foothill/level0/math.h"
#include "kernels/reduce.h"
#include "level0/constants.h"
#include "level0/elementwise.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

using kernels::kInfinity;
using kernels::Opcode;

double IdentityOf(Opcode opcode) {
#define FOOTHILL_IDENTITY(name, identity) \
  if (opcode == Opcode::k##name) return identity;
  FOOTHILL_REDUCTIONS(FOOTHILL_IDENTITY)
#undef FOOTHILL_IDENTITY
  Fail(kStepFailed, "{} is not a reduction", TraitsOf(opcode).name);
}

const aclTensor* FoldOfNothing(const kernels::ReduceParams& params, aclOpExecutor* executor) {
  const aclTensor* identity = Constant(IdentityOf(params.opcode), params.lane, executor);
  const auto [opcode, constant] = params.after;
  if (opcode == Opcode::kCast) return identity;
  if (TraitsOf(opcode).arity == 1) return Elementwise(opcode, params.lane, {identity}, executor);
  return Elementwise(opcode, params.lane, {identity, Constant(constant, params.lane, executor)}, executor);
}

}  // namespace

const aclTensor* Reduce(const kernels::ReduceParams& params, const aclTensor* x, AxisSet axes, bool keep_axes,
                        DType result_dtype, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const Operand input = plan.OperandOf(x);
  if (!kNumericTypes.Has(input.dtype) || !TraitsOf(params.opcode).lanes.Has(params.lane))
    Fail(kStepFailed, "{} cannot reduce {}", TraitsOf(params.opcode).name, input.dtype);
  const op::Shape shape = ReducedShape(x->GetViewShape(), axes, keep_axes);
  if (x->IsEmpty()) return Cast(Full(shape, FoldOfNothing(params, executor), executor), result_dtype, executor);
  const aclTensor* result = plan.NewTensor(shape, result_dtype);
  Operand output = plan.OperandOf(result);
  static_cast<kernels::Layout&>(output) = kernels::Layout::Dense(ReducedShape(x->GetViewShape(), axes, true));
  plan.Record(kernels::kReduce, params, {input}, {output});
  return result;
}

const aclTensor* Reduce(Opcode opcode, const aclTensor* x, AxisSet axes, bool keep_axes, aclOpExecutor* executor) {
  const DType dtype = x->GetDataType();
  // A count of 2^32 true values must not wrap to false.
  const DType lane = dtype == DT_BOOL && opcode == Opcode::kAdd ? DT_INT64 : kernels::LaneOf(dtype);
  return Reduce({opcode, lane}, x, axes, keep_axes, dtype, executor);
}

kernels::ReduceParams NormOfOrder(double order, DType lane) {
  if (order == 0) return {Opcode::kAdd, lane, {Opcode::kNe, 0}};
  if (order == 1) return {Opcode::kAdd, lane, {Opcode::kAbs}};
  if (order == 2) return {Opcode::kAdd, lane, {Opcode::kSquare}, {Opcode::kSqrt}};
  if (order == kInfinity) return {Opcode::kMaximum, lane, {Opcode::kAbs}};
  if (order == -kInfinity) return {Opcode::kMinimum, lane, {Opcode::kAbs}};
  return {Opcode::kAdd, lane, {Opcode::kAbsPow, order}, {Opcode::kPow, 1 / order}};
}

const aclTensor* ReduceSumOp(const aclTensor* x, const aclIntArray* axes, bool keepDims, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x, axes}, [&](Plan& plan) {
    return Reduce(Opcode::kAdd, x, ResolveReducedAxes(*axes, plan.OperandOf(x).rank, "axes", kStepFailed), keepDims,
                  executor);
  });
}

const aclTensor* Trace(const aclTensor* x, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& plan) {
    if (RankOf(x) != 2) Fail(kStepFailed, "{} is {}, which is not a matrix", plan.NameOf(x), x->GetViewShape());
    const DType dtype = IsIntegerOrBool(x->GetDataType()) ? DT_INT64 : x->GetDataType();
    return Reduce(Opcode::kAdd, Cast(Diagonal(x, executor), dtype, executor), AxisSet(1), true, executor);
  });
}

}  // namespace l0op
