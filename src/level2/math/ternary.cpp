#include "aclnn/opdev/data_type_utils.h"
#include "aclnnop/aclnn_addcdiv.h"
#include "aclnnop/aclnn_addcmul.h"
#include "aclnnop/aclnn_lerp_scalar.h"
#include "aclnnop/aclnn_lerp_tensor.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

// The dtype in which the tensors meet. `third` may be null.
DType RequireTernary(const Call& call, const aclTensor* self, const aclTensor* second, const aclTensor* third,
                     const aclTensor* out) {
  call.RequireTypes({self, second, third, out});
  call.RequireBroadcastInto({self, second, third}, out);
  const DType dtype =
      op::PromoteType(call.RequireCommonType(self, second), (third != nullptr ? third : self)->GetDataType());
  call.RequireCastable(dtype, out);
  return dtype;
}

void RecordScaledTerm(const Call& call, Opcode join, const aclTensor* self, const aclTensor* tensor1,
                      const aclTensor* tensor2, const aclScalar* value, const aclTensor* out) {
  const DType dtype = RequireTernary(call, self, tensor1, tensor2, out);
  call.Store(ScaledTerm(call, join, dtype, self, tensor1, tensor2, Parameter(call, value, dtype)), out);
}

constexpr TypeTable kAddcdivTypes = kReals | Everywhere({DT_INT64});

}  // namespace

FOOTHILL_OPERATOR(Addcmul, kReals | kIntegers,
                  (const aclTensor* self, const aclTensor* tensor1, const aclTensor* tensor2, const aclScalar* value,
                   aclTensor* out),
                  (self, tensor1, tensor2, value, out)) {
  RecordScaledTerm(call, Opcode::kMul, self, tensor1, tensor2, value, out);
}

FOOTHILL_OPERATOR(InplaceAddcmul, kReals | kIntegers,
                  (const aclTensor* selfRef, const aclTensor* tensor1, const aclTensor* tensor2,
                   const aclScalar* value),
                  (selfRef, tensor1, tensor2, value)) {
  RecordScaledTerm(call, Opcode::kMul, selfRef, tensor1, tensor2, value, selfRef);
}

FOOTHILL_OPERATOR(Addcdiv, kAddcdivTypes,
                  (const aclTensor* self, const aclTensor* tensor1, const aclTensor* tensor2, const aclScalar* value,
                   const aclTensor* out),
                  (self, tensor1, tensor2, value, out)) {
  RecordScaledTerm(call, Opcode::kDiv, self, tensor1, tensor2, value, out);
}

FOOTHILL_OPERATOR(InplaceAddcdiv, kAddcdivTypes,
                  (const aclTensor* selfRef, const aclTensor* tensor1, const aclTensor* tensor2,
                   const aclScalar* value),
                  (selfRef, tensor1, tensor2, value)) {
  RecordScaledTerm(call, Opcode::kDiv, selfRef, tensor1, tensor2, value, selfRef);
}

FOOTHILL_OPERATOR(Lerp, kReals, (const aclTensor* self, const aclTensor* end, const aclTensor* weight, aclTensor* out),
                  (self, end, weight, out)) {
  call.Store(l0op::Elementwise(Opcode::kLerp, RequireTernary(call, self, end, weight, out), {self, end, weight}, call),
             out);
}

FOOTHILL_OPERATOR(InplaceLerp, kReals, (aclTensor * selfRef, const aclTensor* end, const aclTensor* weight),
                  (selfRef, end, weight)) {
  RecordLerp(call, selfRef, end, weight, selfRef);
}

FOOTHILL_OPERATOR(Lerps, kReals, (const aclTensor* self, const aclTensor* end, const aclScalar* weight, aclTensor* out),
                  (self, end, weight, out)) {
  const DType dtype = RequireTernary(call, self, end, nullptr, out);
  call.Store(l0op::Elementwise(Opcode::kLerp, dtype, {self, end, Parameter(call, weight, dtype)}, call), out);
}

FOOTHILL_OPERATOR(InplaceLerps, kReals, (aclTensor * selfRef, const aclTensor* end, const aclScalar* weight),
                  (selfRef, end, weight)) {
  RecordLerps(call, selfRef, end, weight, selfRef);
}

}  // namespace foothill::level2
