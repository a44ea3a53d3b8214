#include "aclnn/opdev/data_type_utils.h"
#include "aclnnop/aclnn_clamp.h"
#include "aclnnop/aclnn_hardtanh.h"
#include "aclnnop/aclnn_maximum.h"
#include "aclnnop/aclnn_minimum.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

// A bound beyond the range of INT32 is no bound at all, so it must saturate and not wrap.
const aclTensor* Bound(const Call& call, const aclScalar* bound, DType dtype) {
  return LaneOf(dtype) == DT_INT32 ? l0op::Constant(bound->ToDouble(), DT_INT32, call) : Parameter(call, bound, dtype);
}

}  // namespace

FOOTHILL_BINARY(Maximum, kOrdered, RecordBinary, Maximum)
FOOTHILL_BINARY(Minimum, kOrdered, RecordBinary, Minimum)

FOOTHILL_OPERATOR(Clamp, kOrdered,
                  (const aclTensor* self, const aclScalar* clipValueMin, const aclScalar* clipValueMax, aclTensor* out),
                  (self, Optional(clipValueMin), Optional(clipValueMax), out)) {
  const aclScalar* first = clipValueMin != nullptr ? clipValueMin : clipValueMax;
  const aclScalar* last = clipValueMax != nullptr ? clipValueMax : clipValueMin;
  if (first == nullptr) Fail(ACLNN_ERR_PARAM_NULLPTR, "clipValueMin and clipValueMax are both null");
  call.RequireReal(first);
  call.RequireReal(last);
  const DType dtype =
      op::PromoteType(TensorOrScalar(first).RequireFits(call, self, out), call.RequireCommonType(self, last, out));
  call.RequireCastable(dtype, out);
  call.Store(
      clipValueMin != nullptr && clipValueMax != nullptr
          ? l0op::Elementwise(Opcode::kClamp, dtype, {self, Bound(call, first, dtype), Bound(call, last, dtype)}, call)
          : l0op::Elementwise(clipValueMin != nullptr ? Opcode::kMaximum : Opcode::kMinimum, dtype,
                              {self, Bound(call, first, dtype)}, call),
      out);
}

FOOTHILL_OPERATOR(ClampMin, kOrdered, (const aclTensor* self, const aclScalar* clipValueMin, aclTensor* out),
                  (self, clipValueMin, out)) {
  RecordClamp(call, self, clipValueMin, nullptr, out);
}

FOOTHILL_OPERATOR(ClampMax, kOrdered, (const aclTensor* self, const aclScalar* clipValueMax, aclTensor* out),
                  (self, clipValueMax, out)) {
  RecordClamp(call, self, nullptr, clipValueMax, out);
}

FOOTHILL_OPERATOR(InplaceClampMax, kOrdered, (const aclTensor* selfRef, const aclScalar* clipValueMax),
                  (selfRef, clipValueMax)) {
  RecordClamp(call, selfRef, nullptr, clipValueMax, const_cast<aclTensor*>(selfRef));
}

FOOTHILL_OPERATOR(Hardtanh, kOrdered,
                  (const aclTensor* self, const aclScalar* clipValueMin, const aclScalar* clipValueMax, aclTensor* out),
                  (self, clipValueMin, clipValueMax, out)) {
  // Unlike those of Clamp, the bounds take the tensor's dtype.
  const DType dtype = RequireUnary(call, self, out);
  call.RequireReal(clipValueMin);
  call.RequireReal(clipValueMax);
  call.Store(l0op::Elementwise(Opcode::kClamp, dtype,
                               {self, Bound(call, clipValueMin, dtype), Bound(call, clipValueMax, dtype)}, call),
             out);
}

FOOTHILL_OPERATOR(InplaceHardtanh, kOrdered,
                  (aclTensor * selfRef, const aclScalar* clipValueMin, const aclScalar* clipValueMax),
                  (selfRef, clipValueMin, clipValueMax)) {
  RecordHardtanh(call, selfRef, clipValueMin, clipValueMax, selfRef);
}

FOOTHILL_OPERATOR(ClampMinTensor, kOrdered, (const aclTensor* self, const aclTensor* clipValueMin, aclTensor* out),
                  (self, clipValueMin, out)) {
  RecordBinary(call, Opcode::kMaximum, self, clipValueMin, out);
}

FOOTHILL_OPERATOR(InplaceClampMinTensor, kOrdered, (aclTensor * selfRef, const aclTensor* clipValueMin),
                  (selfRef, clipValueMin)) {
  RecordBinary(call, Opcode::kMaximum, selfRef, clipValueMin, selfRef);
}

FOOTHILL_OPERATOR(ClampMaxTensor, kOrdered, (const aclTensor* self, const aclTensor* max, aclTensor* out),
                  (self, max, out)) {
  RecordBinary(call, Opcode::kMinimum, self, max, out);
}

FOOTHILL_OPERATOR(InplaceClampMaxTensor, kOrdered, (aclTensor * selfRef, const aclTensor* max), (selfRef, max)) {
  RecordBinary(call, Opcode::kMinimum, selfRef, max, selfRef);
}

FOOTHILL_OPERATOR(ClampTensor, kOrdered,
                  (const aclTensor* self, const aclTensor* clipValueMin, const aclTensor* clipValueMax, aclTensor* out),
                  (self, Optional(clipValueMin), Optional(clipValueMax), out)) {
  if (clipValueMin == nullptr && clipValueMax == nullptr)
    Fail(ACLNN_ERR_PARAM_NULLPTR, "clipValueMin and clipValueMax are both null");
  if (clipValueMax == nullptr) return RecordBinary(call, Opcode::kMaximum, self, clipValueMin, out);
  if (clipValueMin == nullptr) return RecordBinary(call, Opcode::kMinimum, self, clipValueMax, out);
  call.RequireTypes({self, clipValueMin, clipValueMax, out});
  call.RequireBroadcastInto({self, clipValueMin, clipValueMax}, out);
  const DType dtype =
      op::PromoteType(call.RequireCommonType(self, clipValueMin), call.RequireCommonType(self, clipValueMax));
  call.RequireCastable(dtype, out);
  call.Store(l0op::Elementwise(Opcode::kClamp, dtype, {self, clipValueMin, clipValueMax}, call), out);
}

}  // namespace foothill::level2
