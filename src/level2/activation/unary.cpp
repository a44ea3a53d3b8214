#include "aclnnop/aclnn_elu.h"
#include "aclnnop/aclnn_gelu.h"
#include "aclnnop/aclnn_gelu_v2.h"
#include "aclnnop/aclnn_hardsigmoid.h"
#include "aclnnop/aclnn_hardswish.h"
#include "aclnnop/aclnn_leaky_relu.h"
#include "aclnnop/aclnn_relu.h"
#include "aclnnop/aclnn_sigmoid.h"
#include "aclnnop/aclnn_silu.h"
#include "aclnnop/aclnn_softplus.h"
#include "aclnnop/aclnn_threshold.h"
#include "level2/elementwise.h"

namespace foothill::level2 {

constexpr TypeTable kReluTypes = kFloats | Everywhere({DT_INT8, DT_INT32, DT_INT64, DT_UINT8});
FOOTHILL_UNARY(Relu, kReluTypes, RecordUnary)
FOOTHILL_INPLACE_UNARY(Relu, kReluTypes)

FOOTHILL_UNARY(Sigmoid, kReals | kComplex, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Sigmoid, kReals | kComplex)

FOOTHILL_UNARY(Silu, kFloats, RecordUnary)
FOOTHILL_UNARY(Gelu, kFloats, RecordUnary)

FOOTHILL_OPERATOR(GeluV2, kFloats, (const aclTensor* x, int64_t approximate, aclTensor* y), (x, approximate, y)) {
  if (approximate != 0 && approximate != 1)
    Refuse("approximate is {}\nGive 0 for the exact form or 1 for the tanh form.", approximate);
  RecordUnary(call, approximate == 0 ? Opcode::kGeluErf : Opcode::kGelu, x, y);
}

constexpr TypeTable kHardsigmoidTypes = kFloats | Everywhere({DT_INT32});
FOOTHILL_OPERATOR(Hardsigmoid, kHardsigmoidTypes, (const aclTensor* self, aclTensor* out), (self, out)) {
  call.RequireTypes({self});
  call.StoreAlike(l0op::Elementwise(Opcode::kHardsigmoid, DT_FLOAT, self->GetDataType(), {self}, call), out);
}
FOOTHILL_INPLACE_UNARY(Hardsigmoid, kHardsigmoidTypes)

FOOTHILL_UNARY(Hardswish, kFloats, RecordUnary)
FOOTHILL_INPLACE_UNARY(Hardswish, kFloats)

FOOTHILL_OPERATOR(LeakyRelu, kReals, (const aclTensor* self, const aclScalar* negativeSlope, aclTensor* out),
                  (self, negativeSlope, out)) {
  const DType dtype = RequireUnary(call, self, out);
  call.Store(l0op::Elementwise(Opcode::kLeakyRelu, dtype, {self, Parameter(call, negativeSlope, dtype)}, call), out);
}

FOOTHILL_OPERATOR(InplaceLeakyRelu, kReals, (aclTensor * selfRef, const aclScalar* negativeSlope),
                  (selfRef, negativeSlope)) {
  RecordLeakyRelu(call, selfRef, negativeSlope, selfRef);
}

FOOTHILL_OPERATOR(Elu, kReals,
                  (const aclTensor* self, const aclScalar* alpha, const aclScalar* scale, const aclScalar* inputScale,
                   aclTensor* out),
                  (self, alpha, scale, inputScale, out)) {
  const DType dtype = RequireUnary(call, self, out);
  const aclTensor* unscaled = l0op::Elementwise(
      Opcode::kElu, LaneOf(dtype), {self, Parameter(call, alpha, dtype), Parameter(call, inputScale, dtype)}, call);
  call.Store(l0op::Elementwise(Opcode::kMul, dtype, {unscaled, Parameter(call, scale, dtype)}, call), out);
}

FOOTHILL_OPERATOR(InplaceElu, kReals,
                  (aclTensor * selfRef, const aclScalar* alpha, const aclScalar* scale, const aclScalar* inputScale),
                  (selfRef, alpha, scale, inputScale)) {
  RecordElu(call, selfRef, alpha, scale, inputScale, selfRef);
}

FOOTHILL_OPERATOR(Softplus, kFloats,
                  (const aclTensor* self, const aclScalar* beta, const aclScalar* threshold, aclTensor* out),
                  (self, beta, threshold, out)) {
  const DType dtype = RequireUnary(call, self, out);
  call.Store(l0op::Elementwise(Opcode::kSoftplus, dtype,
                               {self, Parameter(call, beta, dtype), Parameter(call, threshold, dtype)}, call),
             out);
}

FOOTHILL_OPERATOR(Threshold, kFloats | kIntegers,
                  (const aclTensor* self, const aclScalar* threshold, const aclScalar* value, aclTensor* out),
                  (self, threshold, value, out)) {
  const DType dtype = RequireUnary(call, self, out);
  call.Store(l0op::Elementwise(Opcode::kThreshold, dtype,
                               {self, Parameter(call, threshold, dtype), Parameter(call, value, dtype)}, call),
             out);
}

FOOTHILL_OPERATOR(InplaceThreshold, kFloats | kIntegers,
                  (aclTensor * selfRef, const aclScalar* threshold, const aclScalar* value),
                  (selfRef, threshold, value)) {
  RecordThreshold(call, selfRef, threshold, value, selfRef);
}

}  // namespace foothill::level2
