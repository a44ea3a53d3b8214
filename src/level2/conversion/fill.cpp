#include <cmath>

#include "aclnnop/aclnn_arange.h"
#include "aclnnop/aclnn_eye.h"
#include "aclnnop/aclnn_fill_scalar.h"
#include "aclnnop/aclnn_fill_tensor.h"
#include "aclnnop/aclnn_linspace.h"
#include "aclnnop/aclnn_ones.h"
#include "aclnnop/aclnn_zero.h"
#include "level0/assemble.h"
#include "level0/constants.h"
#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

void Fill(const Call& call, const aclTensor* target, const aclTensor* value) {
  call.Store(l0op::Expanded(value, target->GetViewShape(), call), target);
}

// Checks that `out` has room for exactly the range. Returns whether that is one of integers.
bool RequireRange(const Call& call, const aclScalar* start, const aclScalar* end, const aclScalar* step,
                  const aclTensor* out) {
  const double from = call.RequireReal(start);
  const double to = call.RequireReal(end);
  const double by = call.RequireReal(step);
  if (!std::isfinite(to - from) || !(by > 0 ? from <= to : by < 0 && from >= to))
    Refuse("a step of {} does not lead from {} to {}", by, from, to);
  // For INT64, PyTorch truncates the start and the step, and torch-npu counts with all three truncated.
  const bool truncates = out->GetDataType() == DT_INT64 && std::trunc(by) != 0;
  const bool is_whole = IsIntegerOrBool(start->GetDataType()) && IsIntegerOrBool(step->GetDataType());
  double count = std::ceil((to - from) / by);
  if (is_whole && IsIntegerOrBool(end->GetDataType())) {
    const __int128 distance = __int128{end->ToInt64()} - start->ToInt64();
    count = static_cast<double>(distance / step->ToInt64() + (distance % step->ToInt64() != 0 ? 1 : 0));
  }
  // A caller whose scalars are FLOAT may have counted in that precision.
  const bool fits_in_float =
      step->GetDataType() == DT_FLOAT &&
      std::ceil((end->ToFloat() - start->ToFloat()) / step->ToFloat()) == static_cast<double>(out->Numel());
  const bool fits_truncated =
      truncates && (!is_whole || !IsIntegerOrBool(end->GetDataType())) &&
      std::ceil((std::trunc(to) - std::trunc(from)) / std::trunc(by)) == static_cast<double>(out->Numel());
  if (count != static_cast<double>(out->Numel()) && !fits_in_float && !fits_truncated) {
    Refuse("{} has {} element{}, but the range from {} to {} in steps of {} has {}", call.Describe(out), out->Numel(),
           out->Numel() == 1 ? "" : "s", from, to, by, count);
  }
  return is_whole || truncates;
}

}  // namespace

FOOTHILL_OPERATOR(InplaceFillScalar, kStandard | From(Family::k910B, kWideUnsigned.On(Family::k910B)),
                  (aclTensor * selfRef, const aclScalar* value), (selfRef, value)) {
  call.RequireTypes({selfRef});
  Fill(call, selfRef, l0op::Constant(value, selfRef->GetDataType(), call));
}

FOOTHILL_OPERATOR(InplaceZero, kStandard | Everywhere({DT_UINT16}) | kFloat8 | kFloat4, (aclTensor * selfRef),
                  (selfRef)) {
  call.RequireTypes({selfRef});
  Fill(call, selfRef, l0op::Constant(0, selfRef->GetDataType(), call));
}

FOOTHILL_OPERATOR(InplaceOne, kStandard | Everywhere({DT_UINT16}), (const aclTensor* selfRef), (selfRef)) {
  call.RequireTypes({selfRef});
  Fill(call, selfRef, l0op::Constant(1, selfRef->GetDataType(), call));
}

FOOTHILL_OPERATOR(InplaceFillTensor, kStandard | kWideUnsigned, (aclTensor * selfRef, const aclTensor* value),
                  (selfRef, value)) {
  call.RequireTypes({selfRef, value});
  call.RequireShape(value, {});
  Fill(call, selfRef, l0op::Reshape(value, op::Shape(), call));
}

FOOTHILL_OPERATOR(Eye, kOrdered, (int64_t n, int64_t m, aclTensor* out), (n, m, out)) {
  call.RequireTypes({out});
  call.RequireRank(out, 2, 2);
  call.RequireShape(out, {n, m});
  Fill(call, out, l0op::Constant(0, out->GetDataType(), call));
  Fill(call, l0op::Diagonal(out, call), l0op::Constant(1, out->GetDataType(), call));
}

FOOTHILL_OPERATOR(Arange, kReals | kIntegers,
                  (const aclScalar* start, const aclScalar* end, const aclScalar* step, aclTensor* out),
                  (start, end, step, out)) {
  call.RequireTypes({out});
  const aclTensor* result = l0op::Blank({out->Numel()}, out->GetDataType(), call);
  if (RequireRange(call, start, end, step, out)) {
    l0op::WriteSequence(start->ToInt64(), step->ToInt64(), result, call);
  } else {
    l0op::WriteSequence(start->ToDouble(), step->ToDouble(), result, call);
  }
  call.Store(l0op::Reshape(result, out->GetViewShape(), call), out);
}

FOOTHILL_OPERATOR(Linspace, kReals | kIntegers,
                  (const aclScalar* start, const aclScalar* end, int64_t steps, aclTensor* out),
                  (start, end, steps, out)) {
  call.RequireTypes({out});
  call.RequireShape(out, {steps});
  const auto bound = [&](const aclScalar* scalar) {
    return IsFloat(out->GetDataType()) ? call.RequireReal(scalar) : std::trunc(call.RequireReal(scalar));
  };
  const double step = steps > 1 ? (bound(end) - bound(start)) / static_cast<double>(steps - 1) : 0;
  // Each half counts from its own end, so that both ends are exact.
  const int64_t front = steps == 1 ? 1 : steps / 2;
  const aclTensor* result = l0op::Blank({steps}, out->GetDataType(), call);
  l0op::WriteSequence(bound(start), step, l0op::Narrowed(result, 0, 0, front, 1, call), call);
  l0op::WriteSequence(bound(end), -step, l0op::Narrowed(result, 0, steps - 1, steps - front, -1, call), call);
  call.Store(result, out);
}

}  // namespace foothill::level2
