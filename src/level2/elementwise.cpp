#include "level2/elementwise.h"

namespace foothill::level2 {

DType TensorOrScalar::RequireFits(const Call& call, const aclTensor* self, const aclTensor* out) const {
  call.RequireTypes({self, tensor_, out});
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

}  // namespace foothill::level2
