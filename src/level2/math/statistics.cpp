#include <algorithm>

#include "aclnnop/aclnn_logsumexp.h"
#include "aclnnop/aclnn_std.h"
#include "aclnnop/aclnn_std_mean_correction.h"
#include "aclnnop/aclnn_var.h"
#include "aclnnop/aclnn_var_mean.h"
#include "level0/reduce.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

using level0::AxisSet;

// Stores a result that still has its reduced axes.
void StoreReduced(const Call& call, const aclTensor* result, AxisSet axes, bool keep, const aclTensor* out) {
  const op::Shape shape = level0::ReducedShape(result->GetViewShape(), axes, keep);
  call.RequireShape(out, shape);
  call.Store(l0op::Reshape(result, shape, call), out);
}

// In two passes, because the mean of the squares less the square of the mean cancels. `mean_out` may be null.
void RecordSpread(const Call& call, const aclTensor* self, const aclIntArray* dim, int64_t correction, bool keep,
                  bool root, const aclTensor* out, const aclTensor* mean_out) {
  call.RequireTypes({self, out, mean_out});
  const AxisSet axes = call.RequireReducedAxes(dim, self);
  double terms = 1;
  for (int axis = 0; axis < RankOf(self); ++axis) terms *= axes[axis] ? self->GetViewShape()[axis] : 1;
  const DType lane = LaneOf(self->GetDataType());
  const aclTensor* mean = l0op::Reduce({.opcode = Opcode::kAdd, .lane = lane, .after = {Opcode::kDiv, terms}}, self,
                                       axes, true, lane, call);
  const aclTensor* variance =
      l0op::Reduce({.opcode = Opcode::kAdd,
                    .lane = lane,
                    .before = {Opcode::kSquare},
                    .after = {Opcode::kDiv, std::max(0.0, terms - static_cast<double>(correction))}},
                   l0op::Elementwise(Opcode::kSub, lane, {self, mean}, call), axes, true, lane, call);
  StoreReduced(call, root ? l0op::Elementwise(Opcode::kSqrt, lane, {variance}, call) : variance, axes, keep, out);
  if (mean_out != nullptr) StoreReduced(call, mean, axes, keep, mean_out);
}

}  // namespace

FOOTHILL_OPERATOR(VarCorrection, kReals,
                  (const aclTensor* self, const aclIntArray* dim, int64_t correction, bool keepdim, aclTensor* out),
                  (self, Optional(dim), correction, keepdim, out)) {
  RecordSpread(call, self, dim, correction, keepdim, false, out, nullptr);
}

FOOTHILL_OPERATOR(VarMean, kReals,
                  (const aclTensor* self, const aclIntArray* dim, int64_t correction, bool keepdim, aclTensor* varOut,
                   aclTensor* meanOut),
                  (self, Optional(dim), correction, keepdim, varOut, meanOut)) {
  RecordSpread(call, self, dim, correction, keepdim, false, varOut, meanOut);
}

FOOTHILL_OPERATOR(Std, kReals,
                  (const aclTensor* self, const aclIntArray* dim, const int64_t correction, bool keepdim,
                   aclTensor* out),
                  (self, Optional(dim), correction, keepdim, out)) {
  RecordSpread(call, self, dim, correction, keepdim, true, out, nullptr);
}

FOOTHILL_OPERATOR(StdMeanCorrection, kReals,
                  (const aclTensor* self, const aclIntArray* dim, int64_t correction, bool keepdim, aclTensor* stdOut,
                   aclTensor* meanOut),
                  (self, Optional(dim), correction, keepdim, stdOut, meanOut)) {
  RecordSpread(call, self, dim, correction, keepdim, true, stdOut, meanOut);
}

FOOTHILL_OPERATOR(LogSumExp, kOrdered, (const aclTensor* self, const aclIntArray* dim, bool keepDim, aclTensor* out),
                  (self, dim, keepDim, out)) {
  call.RequireTypes({self});
  call.RequireTypes(kReals, {out});
  const AxisSet axes = call.RequireReducedAxes(dim, self);
  const DType lane = self->GetDataType() == DT_DOUBLE ? DT_DOUBLE : LaneOf(out->GetDataType());
  const auto apply = [&](Opcode opcode, Tensors operands) { return l0op::Elementwise(opcode, lane, operands, call); };
  const aclTensor* largest = l0op::Reduce(Opcode::kMaximum, l0op::Cast(self, lane, call), axes, true, call);
  // Subtracting an infinity from itself would give NaN.
  const aclTensor* is_finite =
      apply(Opcode::kLt, {apply(Opcode::kAbs, {largest}), l0op::Constant(kernels::kInfinity, lane, call)});
  const aclTensor* shift = apply(Opcode::kWhere, {is_finite, largest, l0op::Constant(0, lane, call)});
  const aclTensor* sum =
      l0op::Reduce(Opcode::kAdd, apply(Opcode::kExp, {apply(Opcode::kSub, {self, shift})}), axes, true, call);
  StoreReduced(call, apply(Opcode::kAdd, {apply(Opcode::kLog, {sum}), shift}), axes, keepDim, out);
}

}  // namespace foothill::level2
