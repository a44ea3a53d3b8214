#include "level2/elementwise.h"

namespace foothill::level2 {

void RequireResultType(const Call& call, const aclTensor* out) {
  static constexpr TypeTable kResultTypes = kStandard | kWideUnsigned;
  call.RequireTypes(kResultTypes, {out});
}

DType TensorOrScalar::RequireFits(const Call& call, const aclTensor* self, const aclTensor* out) const {
  call.RequireTypes({self, tensor_});
  RequireResultType(call, out);
  if (tensor_ == nullptr) {
    call.RequireShape(out, self->GetViewShape());
    return call.RequireCommonType(self, scalar_, out);
  }
  call.RequireBroadcastInto({self, tensor_}, out);
  return call.RequireCommonType(self, tensor_);
}

void RecordUnary(const Call& call, Opcode opcode, const aclTensor* self, const aclTensor* out) {
  call.RequireTypes({self});
  call.RequireSameType(self, {out});
  call.RequireShape(out, self->GetViewShape());
  call.Store(l0op::Elementwise(opcode, self->GetDataType(), {self}, call), out);
}

void RecordFloatUnary(const Call& call, Opcode opcode, const aclTensor* self, const aclTensor* out) {
  call.RequireTypes({self, out});
  DType dtype = self->GetDataType();
  if (IsIntegerOrBool(dtype)) dtype = out->GetDataType() == DT_DOUBLE ? DT_DOUBLE : DT_FLOAT;
  call.RequireCastable(dtype, out);
  call.RequireShape(out, self->GetViewShape());
  call.Store(l0op::Elementwise(opcode, dtype, {self}, call), out);
}

const aclTensor* Parameter(const Call& call, const aclScalar* scalar, DType dtype) {
  if (!IsComplex(dtype)) call.RequireReal(scalar);
  return l0op::Constant(scalar, LaneOf(dtype), call);
}

DType RequireUnary(const Call& call, const aclTensor* self, const aclTensor* out) {
  call.RequireTypes({self, out});
  call.RequireCastable(self->GetDataType(), out);
  call.RequireShape(out, self->GetViewShape());
  return self->GetDataType();
}

void RecordBinary(const Call& call, Opcode opcode, const aclTensor* self, TensorOrScalar other, const aclTensor* out) {
  const DType dtype = other.RequireFits(call, self, out);
  if (!TraitsOf(opcode).lanes.Has(LaneOf(dtype)))
    Refuse("the operands meet as {}, for which this is not defined", dtype);
  call.RequireCastable(dtype, out);
  call.Store(l0op::Elementwise(opcode, dtype, {self, other.RoundedFor(dtype, call)}, call), out);
}

const aclTensor* ScaledTerm(const Call& call, Opcode join, DType dtype, const aclTensor* self, const aclTensor* a,
                            const aclTensor* b, const aclTensor* factor) {
  if (join == Opcode::kDiv && IsInteger(dtype)) join = Opcode::kTruncDiv;
  return l0op::Elementwise(Opcode::kAddScaled, dtype,
                           {self, l0op::Elementwise(join, LaneOf(dtype), {a, b}, call), factor}, call);
}

}  // namespace foothill::level2
