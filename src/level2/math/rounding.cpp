#include "aclnnop/aclnn_nan_to_num.h"
#include "aclnnop/aclnn_remainder.h"
#include "aclnnop/aclnn_trunc.h"
#include "kernels/opcodes.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kRemainderTypes = kReals | kIntegers;

void StoreRemainder(const Call& call, DType dtype, const aclTensor* a, const aclTensor* b, const aclTensor* out) {
  call.RequireCastable(dtype, out);
  // The quotient must be a whole number exactly, and DOUBLE holds far more of those.
  const DType lane = IsFloat(dtype) ? DT_DOUBLE : LaneOf(dtype);
  const aclTensor* quotient = l0op::Elementwise(Opcode::kFloorDiv, lane, {a, b}, call);
  const aclTensor* rest = l0op::Elementwise(Opcode::kSubScaled, lane, {a, b, quotient}, call);
  // An infinite divisor times a quotient of zero would give NaN.
  call.Store(l0op::Elementwise(Opcode::kWhere, lane, dtype, {quotient, rest, a}, call), out);
}

void RecordRemainder(const Call& call, const aclTensor* self, TensorOrScalar other, const aclTensor* out) {
  const DType dtype = other.RequireFits(call, self, out);
  if (IsComplex(dtype)) Refuse("other is complex, so there is no remainder");
  StoreRemainder(call, dtype, l0op::Cast(self, dtype, call), l0op::Cast(other.RoundedFor(dtype, call), dtype, call),
                 out);
}

}  // namespace

FOOTHILL_OPERATOR(RemainderTensorTensor, kRemainderTypes,
                  (const aclTensor* self, const aclTensor* other, aclTensor* out), (self, other, out)) {
  RecordRemainder(call, self, other, out);
}
FOOTHILL_INPLACE_BINARY(RemainderTensorTensor, kRemainderTypes)

FOOTHILL_OPERATOR(RemainderTensorScalar, kRemainderTypes,
                  (const aclTensor* self, const aclScalar* other, aclTensor* out), (self, other, out)) {
  RecordRemainder(call, self, other, out);
}
FOOTHILL_INPLACE_BINARY(RemainderTensorScalar, kRemainderTypes)

FOOTHILL_OPERATOR(RemainderScalarTensor, kRemainderTypes,
                  (const aclScalar* self, const aclTensor* other, aclTensor* out), (self, other, out)) {
  call.RequireReal(self);
  const DType dtype = TensorOrScalar(self).RequireFits(call, other, out);
  StoreRemainder(call, dtype, l0op::Constant(self, dtype, call), l0op::Cast(other, dtype, call), out);
}

FOOTHILL_OPERATOR(Trunc, kRemainderTypes, (const aclTensor* self, aclTensor* out), (self, out)) {
  call.RequireTypes({self});
  const DType dtype = self->GetDataType();
  call.StoreAlike(l0op::Elementwise(Opcode::kTruncDiv, dtype, {self, l0op::Constant(1, dtype, call)}, call), out);
}
FOOTHILL_INPLACE_UNARY(Trunc, kRemainderTypes)

FOOTHILL_OPERATOR(NanToNum, kFloats | kIntegers | kBool,
                  (const aclTensor* self, float nan, float posinf, float neginf, aclTensor* out),
                  (self, nan, posinf, neginf, out)) {
  call.RequireTypes({self});
  const DType dtype = self->GetDataType();
  if (!IsFloat(dtype)) return call.StoreAlike(self, out);
  const auto replace = [&](const aclTensor* x, Opcode test, const aclTensor* other, float by) {
    const aclTensor* found = l0op::Elementwise(test, dtype, {self, other}, call);
    return l0op::Elementwise(Opcode::kWhere, dtype, {found, l0op::Constant(by, dtype, call), x}, call);
  };
  const aclTensor* result = replace(self, Opcode::kNe, self, nan);
  result = replace(result, Opcode::kEq, l0op::Constant(kernels::kInfinity, DT_FLOAT, call), posinf);
  call.StoreAlike(replace(result, Opcode::kEq, l0op::Constant(-kernels::kInfinity, DT_FLOAT, call), neginf), out);
}

FOOTHILL_OPERATOR(InplaceNanToNum, kFloats | kIntegers | kBool,
                  (aclTensor * selfRef, float nan, float posinf, float neginf), (selfRef, nan, posinf, neginf)) {
  RecordNanToNum(call, selfRef, nan, posinf, neginf, selfRef);
}

}  // namespace foothill::level2
