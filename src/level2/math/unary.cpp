#include "aclnnop/aclnn_abs.h"
#include "aclnnop/aclnn_ceil.h"
#include "aclnnop/aclnn_cos.h"
#include "aclnnop/aclnn_erf.h"
#include "aclnnop/aclnn_exp.h"
#include "aclnnop/aclnn_floor.h"
#include "aclnnop/aclnn_log.h"
#include "aclnnop/aclnn_neg.h"
#include "aclnnop/aclnn_reciprocal.h"
#include "aclnnop/aclnn_rsqrt.h"
#include "aclnnop/aclnn_sign.h"
#include "aclnnop/aclnn_sin.h"
#include "aclnnop/aclnn_sqrt.h"
#include "aclnnop/aclnn_tanh.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kInexact = kReals | kComplex;

void RecordRounding(const Call& call, Opcode opcode, const aclTensor* self, const aclTensor* out) {
  if (IsFloat(self->GetDataType())) return RecordUnary(call, opcode, self, out);
  call.RequireTypes({self});
  call.StoreAlike(self, out);
}

}  // namespace

FOOTHILL_UNARY(Exp, kReals | kComplex | Everywhere({DT_INT64, DT_BOOL}), RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Exp, kReals | kComplex)

FOOTHILL_OPERATOR(Abs, kStandard | From(Family::k910B, {DT_COMPLEX32}), (const aclTensor* self, aclTensor* out),
                  (self, out)) {
  call.RequireTypes({self});
  const DType dtype = self->GetDataType();
  const DType real = dtype == DT_COMPLEX128  ? DT_DOUBLE
                     : dtype == DT_COMPLEX64 ? DT_FLOAT
                     : dtype == DT_COMPLEX32 ? DT_FLOAT16
                                             : dtype;
  call.StoreAlike(l0op::Elementwise(Opcode::kAbs, dtype, real, {self}, call), out);
}

FOOTHILL_UNARY(Neg, kInexact | kIntegers, RecordUnary)
FOOTHILL_INPLACE_UNARY(Neg, kInexact | kIntegers)
FOOTHILL_UNARY(Sign, kStandard, RecordUnary)

FOOTHILL_UNARY(Floor, kReals | kIntegers | kWideUnsigned, RecordRounding)
FOOTHILL_INPLACE_UNARY(Floor, kReals | kIntegers | kWideUnsigned)

FOOTHILL_UNARY(Ceil, kReals | kIntegers | kWideUnsigned, RecordRounding)
FOOTHILL_INPLACE_UNARY(Ceil, kReals | kIntegers | kWideUnsigned)

FOOTHILL_UNARY(Reciprocal, kStandard, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Reciprocal, kInexact)

FOOTHILL_UNARY(Sqrt, kStandard, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Sqrt, kInexact)

FOOTHILL_UNARY(Rsqrt, kStandard, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Rsqrt, kInexact)

FOOTHILL_UNARY(Log, kStandard, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Log, kInexact)

FOOTHILL_UNARY(Sin, kStandard, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Sin, kInexact)

FOOTHILL_UNARY(Cos, kStandard, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Cos, kInexact)

FOOTHILL_UNARY(Tanh, kOrdered, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Tanh, kReals)

FOOTHILL_UNARY(Erf, kOrdered, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Erf, kReals)

}  // namespace foothill::level2
