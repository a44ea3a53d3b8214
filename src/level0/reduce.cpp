#include "level0/reduce.h"

#include "foothill/level0/layout.h"
#include "foothill/level0/math.h"
#include "kernels/reduce.h"
#include "level0/constants.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

using kernels::Opcode;

double IdentityOf(Opcode opcode) {
#define FOOTHILL_IDENTITY(name, identity) \
  if (opcode == Opcode::k##name) return identity;
  FOOTHILL_REDUCTIONS(FOOTHILL_IDENTITY)
#undef FOOTHILL_IDENTITY
  Fail(kStepFailed, "{} is not a reduction", TraitsOf(opcode).name);
}

}  // namespace

const aclTensor* Reduce(Opcode opcode, const aclTensor* x, AxisSet axes, bool keep_axes, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const Operand input = plan.OperandOf(x);
  // A count of 2^32 true values must not wrap to false.
  const DType lane = input.dtype == DT_BOOL ? DT_INT64 : kernels::LaneOf(input.dtype);
  if (!kNumericTypes.Has(input.dtype) || !TraitsOf(opcode).lanes.Has(lane))
    Fail(kStepFailed, "{} cannot reduce {}", TraitsOf(opcode).name, input.dtype);
  const op::Shape shape = ReducedShape(x->GetViewShape(), axes, keep_axes);
  if (x->IsEmpty()) return Full(shape, Constant(IdentityOf(opcode), input.dtype, executor), executor);
  const aclTensor* result = plan.NewTensor(shape, input.dtype);
  Operand output = plan.OperandOf(result);
  static_cast<kernels::Layout&>(output) = kernels::Layout::Dense(ReducedShape(x->GetViewShape(), axes, true));
  plan.Record(kernels::kReduce, kernels::ReduceParams{opcode, lane}, {input}, {output});
  return result;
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
