#include "aclnnop/aclnn_bitwise_and_scalar.h"
#include "aclnnop/aclnn_bitwise_and_tensor.h"
#include "aclnnop/aclnn_bitwise_not.h"
#include "aclnnop/aclnn_bitwise_or_scalar.h"
#include "aclnnop/aclnn_bitwise_or_tensor.h"
#include "aclnnop/aclnn_bitwise_xor_scalar.h"
#include "aclnnop/aclnn_bitwise_xor_tensor.h"
#include "aclnnop/aclnn_logical_and.h"
#include "aclnnop/aclnn_logical_not.h"
#include "aclnnop/aclnn_logical_or.h"
#include "aclnnop/aclnn_logical_xor.h"
#include "aclnnop/aclnn_masked_fill_scalar.h"
#include "aclnnop/aclnn_masked_fill_tensor.h"
#include "aclnnop/aclnn_s_where.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kBitTypes = kIntegers | kBool | kWideUnsigned;

// `out` may have any dtype, in which it gets 0 or 1.
void RecordLogical(const Call& call, Opcode opcode, const aclTensor* self, const aclTensor* other,
                   const aclTensor* out) {
  const DType dtype = TensorOrScalar(other).RequireFits(call, self, out);
  call.Store(l0op::Elementwise(opcode, dtype, out->GetDataType(), {self, other}, call), out);
}

void FillWhere(const Call& call, const aclTensor* self, const aclTensor* mask, const aclTensor* value) {
  call.RequireTypes(kMaskTypes, {mask});
  call.RequireBroadcastInto({self, mask}, self);
  call.Store(l0op::Elementwise(Opcode::kWhere, self->GetDataType(), {mask, value, self}, call), self);
}

}  // namespace

FOOTHILL_OPERATOR(LogicalNot, kStandard, (const aclTensor* self, aclTensor* out), (self, out)) {
  call.RequireTypes({self, out});
  call.RequireShape(out, self->GetViewShape());
  const DType dtype = self->GetDataType();
  call.Store(l0op::Elementwise(Opcode::kEq, dtype, out->GetDataType(), {self, l0op::Constant(0, dtype, call)}, call),
             out);
}
FOOTHILL_INPLACE_UNARY(LogicalNot, kStandard)

FOOTHILL_BINARY(LogicalAnd, kStandard, RecordLogical, LogicalAnd)
FOOTHILL_INPLACE_BINARY(LogicalAnd, kStandard)
FOOTHILL_BINARY(LogicalOr, kStandard, RecordLogical, LogicalOr)
FOOTHILL_INPLACE_BINARY(LogicalOr, kStandard)
FOOTHILL_BINARY(LogicalXor, kStandard, RecordLogical, LogicalXor)

FOOTHILL_FOUR_FORMS(BitwiseAnd, kBitTypes, RecordBinary)
FOOTHILL_FOUR_FORMS(BitwiseOr, kBitTypes, RecordBinary)
FOOTHILL_FOUR_FORMS(BitwiseXor, kBitTypes, RecordBinary)

FOOTHILL_OPERATOR(BitwiseNot, kBitTypes, (const aclTensor* self, aclTensor* out), (self, out)) {
  call.RequireTypes({self});
  const DType dtype = self->GetDataType();
  call.StoreAlike(l0op::Elementwise(Opcode::kBitwiseXor, dtype, {self, l0op::Constant(-1, dtype, call)}, call), out);
}

FOOTHILL_OPERATOR(SWhere, kStandard | kWideUnsigned,
                  (const aclTensor* condition, const aclTensor* self, const aclTensor* other, aclTensor* out),
                  (condition, self, other, out)) {
  call.RequireTypes(kMaskTypes, {condition});
  call.RequireTypes({self, other, out});
  call.RequireBroadcastInto({condition, self, other}, out);
  const DType dtype = call.RequireCommonType(self, other);
  call.RequireCastable(dtype, out);
  call.Store(l0op::Elementwise(Opcode::kWhere, dtype, {condition, self, other}, call), out);
}

FOOTHILL_OPERATOR(InplaceMaskedFillScalar, kStandard,
                  (aclTensor * selfRef, const aclTensor* mask, const aclScalar* value), (selfRef, mask, value)) {
  call.RequireTypes({selfRef});
  FillWhere(call, selfRef, mask, l0op::Constant(value, selfRef->GetDataType(), call));
}

FOOTHILL_OPERATOR(InplaceMaskedFillTensor, kStandard,
                  (aclTensor * selfRef, const aclTensor* mask, const aclTensor* value), (selfRef, mask, value)) {
  call.RequireTypes({selfRef, value});
  call.RequireShape(value, {});
  FillWhere(call, selfRef, mask, l0op::Reshape(value, op::Shape(), call));
}

}  // namespace foothill::level2
