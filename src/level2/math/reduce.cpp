#include "level0/reduce.h"
#include "aclnn/opdev/data_type_utils.h"
#include "aclnnop/aclnn_all.h"
#include "aclnnop/aclnn_amax.h"
#include "aclnnop/aclnn_amin.h"
#include "aclnnop/aclnn_any.h"
#include "aclnnop/aclnn_cumsum.h"
#include "aclnnop/aclnn_linalg_vector_norm.h"
#include "aclnnop/aclnn_max.h"
#include "aclnnop/aclnn_mean.h"
#include "aclnnop/aclnn_min.h"
#include "aclnnop/aclnn_norm.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "aclnnop/aclnn_trace.h"
#include "foothill/level0/math.h"
#include "level0/rows.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

using kernels::kInfinity;
using kernels::LaneOf;
using kernels::Opcode;
using level0::AxisSet;

double TermsPerResult(const aclTensor* self, AxisSet axes) {
  double terms = 1;
  for (int axis = 0; axis < RankOf(self); ++axis) terms *= axes[axis] ? self->GetViewShape()[axis] : 1;
  return terms;
}

void Fold(const Call& call, const kernels::ReduceParams& params, const aclTensor* self, AxisSet axes, bool keep,
          const aclTensor* out) {
  call.RequireShape(out, level0::ReducedShape(self->GetViewShape(), axes, keep));
  call.Store(l0op::Reduce(params, self, axes, keep, out->GetDataType(), call), out);
}

void RequireTerms(const Call& call, const aclTensor* self, AxisSet axes) {
  if (TermsPerResult(self, axes) == 0)
    Refuse("{} is empty along a reduced axis, so it has no extreme there", call.Describe(self));
}

void RecordExtreme(const Call& call, Opcode opcode, const aclTensor* self, const aclIntArray* dim, bool keep,
                   const aclTensor* out) {
  call.RequireTypes({self});
  call.RequireSameType(self, {out});
  const AxisSet axes = call.RequireReducedAxes(dim, self);
  RequireTerms(call, self, axes);
  Fold(call, {opcode, LaneOf(self->GetDataType())}, self, axes, keep, out);
}

void RecordTruth(const Call& call, Opcode opcode, const aclTensor* self, const aclIntArray* dim, bool keep,
                 const aclTensor* out) {
  call.RequireTypes({self});
  call.RequireTypes(kMaskTypes, {out});
  // A lone term meets no other, so it is not yet 0 or 1.
  Fold(call, {.opcode = opcode, .lane = LaneOf(self->GetDataType()), .after = {Opcode::kNe, 0}}, self,
       call.RequireReducedAxes(dim, self), keep, out);
}

void RecordVectorNorm(const Call& call, const aclTensor* self, const aclScalar* order, const aclIntArray* dim,
                      bool keep, const aclTensor* out) {
  call.RequireTypes({self, out});
  const AxisSet axes = call.RequireReducedAxes(dim, self);
  const double p = call.RequireReal(order);
  if (p < 0 || p == kInfinity) RequireTerms(call, self, axes);
  Fold(call, l0op::NormOfOrder(p, LaneOf(op::PromoteType(self->GetDataType(), out->GetDataType()))), self, axes, keep,
       out);
}

}  // namespace

FOOTHILL_OPERATOR(ReduceSum, kStandard,
                  (const aclTensor* self, const aclIntArray* dims, bool keepDims, aclDataType dtype, aclTensor* out),
                  (self, dims, keepDims, dtype, out)) {
  call.RequireTypes({self, out});
  call.RequireType(out, call.RequireType("dtype", dtype));
  const level0::AxisSet axes = call.RequireReducedAxes(dims, self);
  call.RequireShape(out, level0::ReducedShape(self->GetViewShape(), axes, keepDims));
  call.Store(l0op::Reduce(kernels::Opcode::kAdd, l0op::Cast(self, out->GetDataType(), call), axes, keepDims, call),
             out);
}

FOOTHILL_OPERATOR(Trace, kStandard, (const aclTensor* self, aclTensor* out), (self, out)) {
  call.RequireRank(self, 2, 2);
  call.RequireRank(out, 0, 0);
  call.RequireTypes({self});
  call.RequireType(out, IsIntegerOrBool(self->GetDataType()) ? DT_INT64 : self->GetDataType());
  call.Store(l0op::Trace(self, call), out);
}

FOOTHILL_OPERATOR(Mean, kStandard,
                  (const aclTensor* self, const aclIntArray* dim, bool keepDim, aclDataType dtype, aclTensor* out),
                  (self, dim, keepDim, dtype, out)) {
  call.RequireTypes({self, out});
  const DType type = call.RequireType("dtype", dtype);
  call.RequireType(out, type);
  const AxisSet axes = call.RequireReducedAxes(dim, self);
  // As in PyTorch, floats are not rounded to a 16-bit dtype before they are summed.
  const DType lane = IsIntegerOrBool(type) ? DT_DOUBLE : LaneOf(type);
  Fold(call, {.opcode = Opcode::kAdd, .lane = lane, .after = {Opcode::kDiv, TermsPerResult(self, axes)}},
       IsIntegerOrBool(type) ? l0op::Cast(self, type, call) : self, axes, keepDim, out);
}

FOOTHILL_OPERATOR(Norm, kReals,
                  (const aclTensor* self, const aclScalar* pScalar, const aclIntArray* dim, bool keepdim,
                   aclTensor* out),
                  (self, pScalar, dim, keepdim, out)) {
  RecordVectorNorm(call, self, pScalar, dim, keepdim, out);
}

FOOTHILL_OPERATOR(LinalgVectorNorm, kReals,
                  (const aclTensor* self, const aclScalar* ord, const aclIntArray* dims, bool keepDims,
                   const aclDataType dtype, aclTensor* out),
                  (self, ord, dims, keepDims, dtype, out)) {
  call.RequireType(out, call.RequireType("dtype", dtype));
  RecordVectorNorm(call, self, ord, dims, keepDims, out);
}

FOOTHILL_OPERATOR(Max, kOrdered, (const aclTensor* self, aclTensor* out), (self, out)) {
  RecordExtreme(call, Opcode::kMaximum, self, nullptr, false, out);
}

FOOTHILL_OPERATOR(Amax, kOrdered, (const aclTensor* self, const aclIntArray* dim, bool keepDim, aclTensor* out),
                  (self, dim, keepDim, out)) {
  RecordExtreme(call, Opcode::kMaximum, self, dim, keepDim, out);
}

FOOTHILL_OPERATOR(Min, kOrdered, (const aclTensor* self, aclTensor* out), (self, out)) {
  RecordExtreme(call, Opcode::kMinimum, self, nullptr, false, out);
}

FOOTHILL_OPERATOR(Amin, kOrdered, (const aclTensor* self, const aclIntArray* dim, bool keepDim, aclTensor* out),
                  (self, dim, keepDim, out)) {
  RecordExtreme(call, Opcode::kMinimum, self, dim, keepDim, out);
}

FOOTHILL_OPERATOR(All, kOrdered, (const aclTensor* self, const aclIntArray* dim, bool keepdim, aclTensor* out),
                  (self, dim, keepdim, out)) {
  RecordTruth(call, Opcode::kLogicalAnd, self, dim, keepdim, out);
}

FOOTHILL_OPERATOR(Any, kOrdered, (const aclTensor* self, const aclIntArray* dim, bool keepdim, aclTensor* out),
                  (self, dim, keepdim, out)) {
  RecordTruth(call, Opcode::kLogicalOr, self, dim, keepdim, out);
}

FOOTHILL_OPERATOR(Cumsum, kStandard, (const aclTensor* self, int64_t dim, aclDataType dtype, aclTensor* out),
                  (self, dim, dtype, out)) {
  call.RequireTypes({self});
  const DType type = call.RequireType("dtype", dtype);
  call.StoreAlike(l0op::Cumsum(l0op::Cast(self, type, call), Call::RequireAxis("dim", dim, self), call), out);
}

}  // namespace foothill::level2
