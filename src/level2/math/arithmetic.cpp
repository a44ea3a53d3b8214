#include "aclnn/opdev/data_type_utils.h"
#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_div.h"
#include "aclnnop/aclnn_floor_divide.h"
#include "aclnnop/aclnn_ger.h"
#include "aclnnop/aclnn_mul.h"
#include "aclnnop/aclnn_rsub.h"
#include "aclnnop/aclnn_sub.h"
#include "aclnnop/aclnn_sum.h"
#include "level0/views.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

bool IsOne(const aclScalar* scalar) { return !IsComplex(scalar->GetDataType()) && scalar->ToDouble() == 1; }

DType RequireSum(const Call& call, const aclTensor* self, TensorOrScalar other, const aclScalar* alpha,
                 const aclTensor* out) {
  const DType dtype = other.RequireFits(call, self, out);
  call.RequireCastable(dtype, out);
  // Callers pass an integer alpha with BOOL tensors too.
  if (!op::CanCast(alpha->GetDataType(), dtype == DT_BOOL ? DT_INT64 : dtype)) {
    Refuse("alpha is {}, which cannot scale a result that is {}", alpha->GetDataType(), dtype);
  }
  return dtype;
}

// self + alpha * other, or self - alpha * other.
void RecordSum(const Call& call, Opcode plain, Opcode scaled, const aclTensor* self, TensorOrScalar other,
               const aclScalar* alpha, const aclTensor* out) {
  const DType dtype = RequireSum(call, self, other, alpha, out);
  const aclTensor* operand = other.For(dtype, call);
  call.Store(IsOne(alpha)
                 ? l0op::Elementwise(plain, dtype, {self, operand}, call)
                 : l0op::Elementwise(scaled, dtype, {self, operand, l0op::Constant(alpha, LaneOf(dtype), call)}, call),
             out);
}

void RecordAddition(const Call& call, const aclTensor* self, TensorOrScalar other, const aclScalar* alpha,
                    const aclTensor* out) {
  RecordSum(call, Opcode::kAdd, Opcode::kAddScaled, self, other, alpha, out);
}

void RecordSubtraction(const Call& call, const aclTensor* self, TensorOrScalar other, const aclScalar* alpha,
                       const aclTensor* out) {
  RecordSum(call, Opcode::kSub, Opcode::kSubScaled, self, other, alpha, out);
}

void RecordProduct(const Call& call, const aclTensor* self, TensorOrScalar other, const aclTensor* out) {
  DType dtype = other.RequireFits(call, self, out);
  call.RequireCastable(dtype, out);
  // Dequantising, as ggml does with INT8 times FLOAT16 into FLOAT, would lose most of its precision in 16 bits.
  if (IsInteger(self->GetDataType()) && out->GetDataType() == LaneOf(dtype) && IsFloat(dtype)) dtype = LaneOf(dtype);
  call.Store(l0op::Elementwise(Opcode::kMul, dtype, {self, other.For(dtype, call)}, call), out);
}

enum Rounding { kExact, kTruncate, kFloor };

void RecordQuotient(const Call& call, const aclTensor* self, TensorOrScalar other, int mode, const aclTensor* out) {
  DType dtype = other.RequireFits(call, self, out);
  if (mode < kExact || mode > kFloor)
    Refuse("mode is {}\nGive 0 for true division, 1 to truncate or 2 to round down.", mode);
  if (mode != kExact && IsComplex(dtype))
    Refuse("mode is {}, but a quotient that is {} cannot be rounded", mode, dtype);
  if (mode == kExact && IsIntegerOrBool(dtype)) {
    // Chips before the 950 let the quotient of integers go into an integer, which truncates it.
    if (IsIntegerOrBool(out->GetDataType()) && call.chip().family < Family::k950) {
      mode = kTruncate;
    } else {
      dtype = out->GetDataType() == DT_DOUBLE ? DT_DOUBLE : DT_FLOAT;
    }
  }
  call.RequireCastable(dtype, out);
  const Opcode opcode = mode == kExact ? Opcode::kDiv : mode == kTruncate ? Opcode::kTruncDiv : Opcode::kFloorDiv;
  call.Store(l0op::Elementwise(opcode, dtype, {self, other.For(dtype, call)}, call), out);
}

}  // namespace

FOOTHILL_OPERATOR(Add, kStandard,
                  (const aclTensor* self, const aclTensor* other, const aclScalar* alpha, aclTensor* out),
                  (self, other, alpha, out)) {
  RecordAddition(call, self, other, alpha, out);
}

FOOTHILL_OPERATOR(Adds, kStandard,
                  (const aclTensor* self, const aclScalar* other, const aclScalar* alpha, aclTensor* out),
                  (self, other, alpha, out)) {
  RecordAddition(call, self, other, alpha, out);
}

FOOTHILL_OPERATOR(InplaceAdd, kStandard, (const aclTensor* selfRef, const aclTensor* other, const aclScalar* alpha),
                  (selfRef, other, alpha)) {
  RecordAddition(call, selfRef, other, alpha, selfRef);
}

FOOTHILL_OPERATOR(InplaceAdds, kStandard, (const aclTensor* selfRef, const aclScalar* other, const aclScalar* alpha),
                  (selfRef, other, alpha)) {
  RecordAddition(call, selfRef, other, alpha, selfRef);
}

FOOTHILL_OPERATOR(Sub, kStandard,
                  (const aclTensor* self, const aclTensor* other, const aclScalar* alpha, aclTensor* out),
                  (self, other, alpha, out)) {
  RecordSubtraction(call, self, other, alpha, out);
}

FOOTHILL_OPERATOR(Subs, kStandard,
                  (const aclTensor* self, const aclScalar* other, const aclScalar* alpha, aclTensor* out),
                  (self, other, alpha, out)) {
  RecordSubtraction(call, self, other, alpha, out);
}

FOOTHILL_OPERATOR(InplaceSub, kStandard, (aclTensor * selfRef, const aclTensor* other, const aclScalar* alpha),
                  (selfRef, other, alpha)) {
  RecordSubtraction(call, selfRef, other, alpha, selfRef);
}

FOOTHILL_OPERATOR(InplaceSubs, kStandard, (aclTensor * selfRef, const aclScalar* other, const aclScalar* alpha),
                  (selfRef, other, alpha)) {
  RecordSubtraction(call, selfRef, other, alpha, selfRef);
}

FOOTHILL_OPERATOR(Mul, kStandard, (const aclTensor* self, const aclTensor* other, aclTensor* out), (self, other, out)) {
  RecordProduct(call, self, other, out);
}

FOOTHILL_OPERATOR(Muls, kStandard, (const aclTensor* self, const aclScalar* other, aclTensor* out),
                  (self, other, out)) {
  RecordProduct(call, self, other, out);
}

FOOTHILL_OPERATOR(InplaceMul, kStandard, (aclTensor * selfRef, const aclTensor* other), (selfRef, other)) {
  RecordProduct(call, selfRef, other, selfRef);
}

FOOTHILL_OPERATOR(InplaceMuls, kStandard, (aclTensor * selfRef, const aclScalar* other), (selfRef, other)) {
  RecordProduct(call, selfRef, other, selfRef);
}

FOOTHILL_OPERATOR(Div, kStandard, (const aclTensor* self, const aclTensor* other, aclTensor* out), (self, other, out)) {
  RecordQuotient(call, self, other, kExact, out);
}

FOOTHILL_OPERATOR(Divs, kStandard, (const aclTensor* self, const aclScalar* other, aclTensor* out),
                  (self, other, out)) {
  RecordQuotient(call, self, other, kExact, out);
}

FOOTHILL_OPERATOR(InplaceDiv, kStandard, (aclTensor * selfRef, const aclTensor* other), (selfRef, other)) {
  RecordQuotient(call, selfRef, other, kExact, selfRef);
}

FOOTHILL_OPERATOR(InplaceDivs, kStandard, (aclTensor * selfRef, const aclScalar* other), (selfRef, other)) {
  RecordQuotient(call, selfRef, other, kExact, selfRef);
}

FOOTHILL_OPERATOR(DivMod, kStandard, (const aclTensor* self, const aclTensor* other, int mode, aclTensor* out),
                  (self, other, mode, out)) {
  RecordQuotient(call, self, other, mode, out);
}

FOOTHILL_OPERATOR(DivMods, kStandard, (const aclTensor* self, const aclScalar* other, int mode, aclTensor* out),
                  (self, other, mode, out)) {
  RecordQuotient(call, self, other, mode, out);
}

FOOTHILL_OPERATOR(InplaceDivMod, kStandard, (aclTensor * selfRef, const aclTensor* other, int mode),
                  (selfRef, other, mode)) {
  RecordQuotient(call, selfRef, other, mode, selfRef);
}

FOOTHILL_OPERATOR(InplaceDivMods, kStandard, (aclTensor * selfRef, const aclScalar* other, int mode),
                  (selfRef, other, mode)) {
  RecordQuotient(call, selfRef, other, mode, selfRef);
}

FOOTHILL_OPERATOR(Rsub, kStandard,
                  (const aclTensor* self, const aclTensor* other, const aclScalar* alpha, aclTensor* out),
                  (self, other, alpha, out)) {
  RecordSubtraction(call, other, self, alpha, out);
}

FOOTHILL_OPERATOR(Rsubs, kStandard,
                  (const aclTensor* self, const aclScalar* other, const aclScalar* alpha, aclTensor* out),
                  (self, other, alpha, out)) {
  const DType dtype = RequireSum(call, self, other, alpha, out);
  call.Store(l0op::Elementwise(Opcode::kSubScaled, dtype,
                               {Parameter(call, other, dtype), self, Parameter(call, alpha, dtype)}, call),
             out);
}

FOOTHILL_OPERATOR(Ger, kStandard, (const aclTensor* self, const aclTensor* vec2, aclTensor* out), (self, vec2, out)) {
  call.RequireTypes({self, vec2});
  call.RequireRank(self, 1, 1);
  call.RequireRank(vec2, 1, 1);
  call.RequireCommonType(self, vec2);
  RecordProduct(call, l0op::Unsqueezed(self, 1, call), vec2, out);
}

FOOTHILL_OPERATOR(Sum, kReals | kIntegers, (const aclTensorList* tensors, aclTensor* out), (tensors, out)) {
  call.RequireTypes({out});
  const DType lane = LaneOf(out->GetDataType());
  const aclTensor* sum = nullptr;
  for (const aclTensor* term : *tensors) {
    call.RequireSameType(out, {term});
    call.RequireBroadcast({term, out});
    sum = sum == nullptr ? term : l0op::Elementwise(Opcode::kAdd, lane, {sum, term}, call);
  }
  if (sum == nullptr) Refuse("tensors is empty, but needs at least one member");
  call.StoreAlike(l0op::Cast(sum, out->GetDataType(), call), out);
}

FOOTHILL_OPERATOR(FloorDivide, kOrdered, (const aclTensor* self, const aclTensor* other, aclTensor* out),
                  (self, other, out)) {
  RecordQuotient(call, self, other, kFloor, out);
}
FOOTHILL_INPLACE_BINARY(FloorDivide, kOrdered)

FOOTHILL_OPERATOR(FloorDivides, kOrdered, (const aclTensor* self, const aclScalar* other, aclTensor* out),
                  (self, other, out)) {
  RecordQuotient(call, self, other, kFloor, out);
}
FOOTHILL_INPLACE_BINARY(FloorDivides, kOrdered)

}  // namespace foothill::level2
