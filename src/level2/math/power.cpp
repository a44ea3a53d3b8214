#include "aclnnop/aclnn_pow.h"
#include "aclnnop/aclnn_pow_tensor_tensor.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

// The opcode of one operand that raises to this power, or kPow.
Opcode OpcodeOfPower(const aclScalar* exponent) {
  if (IsComplex(exponent->GetDataType())) return Opcode::kPow;
  const double power = exponent->ToDouble();
  if (power == 2) return Opcode::kSquare;
  if (power == 3) return Opcode::kCube;
  if (power == -1) return Opcode::kReciprocal;
  if (power == 0.5) return Opcode::kSqrt;
  return power == -0.5 ? Opcode::kRsqrt : Opcode::kPow;
}

}  // namespace

FOOTHILL_OPERATOR(PowTensorTensor, kStandard, (const aclTensor* self, const aclTensor* exponent, aclTensor* out),
                  (self, exponent, out)) {
  RecordBinary(call, Opcode::kPow, self, exponent, out);
}

FOOTHILL_OPERATOR(InplacePowTensorTensor, kStandard, (const aclTensor* self, const aclTensor* exponent),
                  (self, exponent)) {
  RecordBinary(call, Opcode::kPow, self, exponent, self);
}

FOOTHILL_OPERATOR(PowTensorScalar, kStandard, (const aclTensor* self, const aclScalar* exponent, const aclTensor* out),
                  (self, exponent, out)) {
  const DType dtype = TensorOrScalar(exponent).RequireFits(call, self, out);
  call.RequireCastable(dtype, out);
  if (IsIntegerOrBool(dtype) && exponent->ToDouble() < 0)
    Refuse("exponent is {}, but {} has no negative powers\nCast self to a float first.", exponent->ToDouble(), dtype);
  const Opcode opcode = OpcodeOfPower(exponent);
  call.Store(opcode == Opcode::kPow ? l0op::Elementwise(opcode, dtype, {self, Parameter(call, exponent, dtype)}, call)
                                    : l0op::Elementwise(opcode, dtype, {self}, call),
             out);
}

FOOTHILL_OPERATOR(InplacePowTensorScalar, kStandard, (const aclTensor* self, const aclScalar* exponent),
                  (self, exponent)) {
  RecordPowTensorScalar(call, self, exponent, self);
}

FOOTHILL_OPERATOR(PowScalarTensor, kStandard, (const aclScalar* self, const aclTensor* exponent, const aclTensor* out),
                  (self, exponent, out)) {
  const DType dtype = TensorOrScalar(self).RequireFits(call, exponent, out);
  call.RequireCastable(dtype, out);
  call.Store(l0op::Elementwise(Opcode::kPow, dtype, {Parameter(call, self, dtype), exponent}, call), out);
}

}  // namespace foothill::level2
