#include <cmath>

#include "aclnnop/aclnn_foreach_add_list_v2.h"
#include "aclnnop/aclnn_foreach_add_scalar.h"
#include "aclnnop/aclnn_foreach_add_scalar_list.h"
#include "aclnnop/aclnn_foreach_add_scalar_v2.h"
#include "aclnnop/aclnn_foreach_addcdiv_scalar.h"
#include "aclnnop/aclnn_foreach_addcdiv_scalar_list.h"
#include "aclnnop/aclnn_foreach_addcdiv_scalar_v2.h"
#include "aclnnop/aclnn_foreach_addcmul_scalar.h"
#include "aclnnop/aclnn_foreach_addcmul_scalar_list.h"
#include "aclnnop/aclnn_foreach_addcmul_scalar_v2.h"
#include "aclnnop/aclnn_foreach_copy.h"
#include "aclnnop/aclnn_foreach_div_list.h"
#include "aclnnop/aclnn_foreach_div_scalar.h"
#include "aclnnop/aclnn_foreach_div_scalar_list.h"
#include "aclnnop/aclnn_foreach_div_scalar_v2.h"
#include "aclnnop/aclnn_foreach_lerp_scalar.h"
#include "aclnnop/aclnn_foreach_maximum_list.h"
#include "aclnnop/aclnn_foreach_mul_list.h"
#include "aclnnop/aclnn_foreach_mul_scalar.h"
#include "aclnnop/aclnn_foreach_mul_scalar_list.h"
#include "aclnnop/aclnn_foreach_mul_scalar_v2.h"
#include "aclnnop/aclnn_foreach_neg.h"
#include "aclnnop/aclnn_foreach_norm.h"
#include "aclnnop/aclnn_foreach_reciprocal.h"
#include "aclnnop/aclnn_foreach_sqrt.h"
#include "aclnnop/aclnn_foreach_sub_list_v2.h"
#include "aclnnop/aclnn_foreach_sub_scalar.h"
#include "aclnnop/aclnn_foreach_sub_scalar_list.h"
#include "aclnnop/aclnn_foreach_sub_scalar_v2.h"
#include "aclnnop/aclnn_foreach_zero_inplace.h"
#include "level0/reduce.h"
#include "level0/views.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kForeachTypes = kReals | kIntegers;

void RequireLength(const Call& call, const void* list, uint64_t length, const aclTensorList* model) {
  if (length != model->Size())
    Refuse("{} has {} members, but {} has {}", call.NameOf(list), length, call.NameOf(model), model->Size());
}

// Stores result(k, dtype) in each member of `out`. The inputs' members at one position are alike in dtype and shape.
void ForEachMember(const Call& call, std::initializer_list<const aclTensorList*> inputs, const aclTensorList* out,
                   FunctionRef<const aclTensor*(size_t k, DType dtype)> result) {
  const aclTensorList* first = *inputs.begin();
  for (const aclTensorList* input : inputs) RequireLength(call, input, input->Size(), first);
  RequireLength(call, out, out->Size(), first);
  for (size_t k = 0; k < first->Size(); ++k) {
    const aclTensor* model = (*first)[k];
    call.RequireTypes({model});
    for (const aclTensorList* input : inputs) {
      call.RequireSameType(model, {(*input)[k]});
      call.RequireShape((*input)[k], model->GetViewShape());
    }
    call.StoreAlike(result(k, model->GetDataType()), (*out)[k]);
  }
}

// The scalar that goes with member k of `x`, from each of the forms in which it can be given.
const aclTensor* ScalarFor(const Call& call, const aclScalar* scalar, const aclTensorList* x, size_t k) {
  const DType dtype = (*x)[k]->GetDataType();
  if (IsInteger(dtype) && std::trunc(call.RequireReal(scalar)) != scalar->ToDouble())
    Refuse("{} is {}, but {} is {}", call.NameOf(scalar), scalar->ToDouble(), call.NameOf((*x)[k]), dtype);
  return Parameter(call, scalar, dtype);
}

const aclTensor* ScalarFor(const Call& call, const aclScalarList* scalars, const aclTensorList* x, size_t k) {
  RequireLength(call, scalars, scalars->Size(), x);
  return ScalarFor(call, (*scalars)[k], x, k);
}

// One element for all members, or one for each.
const aclTensor* ScalarFor(const Call& call, const aclTensor* scalars, const aclTensorList* x, size_t k) {
  call.RequireTypes({scalars});
  call.RequireCastable(scalars->GetDataType(), (*x)[k]);
  if (scalars->Numel() != 1) RequireLength(call, scalars, scalars->Numel(), x);
  const aclTensor* row = RankOf(scalars) == 1 ? scalars : l0op::Reshape(scalars, {scalars->Numel()}, call);
  return l0op::Selected(row, 0, scalars->Numel() == 1 ? 0 : static_cast<int64_t>(k), call);
}

}  // namespace

#define FOOTHILL_FOREACH_UNARY(Name, types, opcode)                                                     \
  FOOTHILL_OPERATOR(Name, types, (const aclTensorList* x, FOOTHILL_PARAMETER(Name, 1) out), (x, out)) { \
    ForEachMember(call, {x}, out, [&](size_t k, DType dtype) {                                          \
      return l0op::Elementwise(Opcode::k##opcode, dtype, {(*x)[k]}, call);                              \
    });                                                                                                 \
  }

#define FOOTHILL_FOREACH_SCALAR(Name, types, opcode, scalar)                                                       \
  FOOTHILL_OPERATOR(Name, types,                                                                                   \
                    (const aclTensorList* x, FOOTHILL_PARAMETER(Name, 1) scalar, FOOTHILL_PARAMETER(Name, 2) out), \
                    (x, scalar, out)) {                                                                            \
    ForEachMember(call, {x}, out, [&](size_t k, DType dtype) {                                                     \
      return l0op::Elementwise(Opcode::k##opcode, dtype, {(*x)[k], ScalarFor(call, scalar, x, k)}, call);          \
    });                                                                                                            \
  }

#define FOOTHILL_FOREACH_BINARY(Name, types, opcode)                                                                  \
  FOOTHILL_OPERATOR(Name, types, (const aclTensorList* x1, const aclTensorList* x2, FOOTHILL_PARAMETER(Name, 2) out), \
                    (x1, x2, out)) {                                                                                  \
    ForEachMember(call, {x1, x2}, out, [&](size_t k, DType dtype) {                                                   \
      return l0op::Elementwise(Opcode::k##opcode, dtype, {(*x1)[k], (*x2)[k]}, call);                                 \
    });                                                                                                               \
  }

#define FOOTHILL_FOREACH_TERM(Name, types, join, scalar)                                                             \
  FOOTHILL_OPERATOR(Name, types,                                                                                     \
                    (const aclTensorList* x1, const aclTensorList* x2, const aclTensorList* x3,                      \
                     FOOTHILL_PARAMETER(Name, 3) scalar, FOOTHILL_PARAMETER(Name, 4) out),                           \
                    (x1, x2, x3, scalar, out)) {                                                                     \
    ForEachMember(call, {x1, x2, x3}, out, [&](size_t k, DType dtype) {                                              \
      return ScaledTerm(call, Opcode::k##join, dtype, (*x1)[k], (*x2)[k], (*x3)[k], ScalarFor(call, scalar, x1, k)); \
    });                                                                                                              \
  }

FOOTHILL_FOREACH_UNARY(ForeachSqrt, kReals, Sqrt)
FOOTHILL_FOREACH_UNARY(ForeachReciprocal, kReals, Reciprocal)
FOOTHILL_FOREACH_UNARY(ForeachNeg, kForeachTypes, Neg)

FOOTHILL_FOREACH_SCALAR(ForeachAddScalar, kForeachTypes, Add, scalar)
FOOTHILL_FOREACH_SCALAR(ForeachAddScalarV2, kForeachTypes, Add, scalar)
FOOTHILL_FOREACH_SCALAR(ForeachAddScalarList, kForeachTypes, Add, scalars)
FOOTHILL_FOREACH_SCALAR(ForeachSubScalar, kForeachTypes, Sub, scalar)
FOOTHILL_FOREACH_SCALAR(ForeachSubScalarV2, kForeachTypes, Sub, scalar)
FOOTHILL_FOREACH_SCALAR(ForeachSubScalarList, kForeachTypes, Sub, scalars)
FOOTHILL_FOREACH_SCALAR(ForeachMulScalar, kForeachTypes, Mul, scalar)
FOOTHILL_FOREACH_SCALAR(ForeachMulScalarV2, kForeachTypes, Mul, scalar)
FOOTHILL_FOREACH_SCALAR(ForeachMulScalarList, kForeachTypes, Mul, scalars)
FOOTHILL_FOREACH_SCALAR(ForeachDivScalar, kReals, Div, scalar)
FOOTHILL_FOREACH_SCALAR(ForeachDivScalarV2, kReals, Div, scalar)
FOOTHILL_FOREACH_SCALAR(ForeachDivScalarList, kReals, Div, scalars)

FOOTHILL_FOREACH_BINARY(ForeachMulList, kForeachTypes, Mul)
FOOTHILL_FOREACH_BINARY(ForeachDivList, kReals, Div)
FOOTHILL_FOREACH_BINARY(ForeachMaximumList, kForeachTypes, Maximum)

FOOTHILL_FOREACH_TERM(ForeachAddcmulScalar, kForeachTypes, Mul, scalar)
FOOTHILL_FOREACH_TERM(ForeachAddcmulScalarV2, kForeachTypes, Mul, scalar)
FOOTHILL_FOREACH_TERM(ForeachAddcmulScalarList, kForeachTypes, Mul, scalars)
FOOTHILL_FOREACH_TERM(ForeachAddcdivScalar, kReals, Div, scalar)
FOOTHILL_FOREACH_TERM(ForeachAddcdivScalarV2, kReals, Div, scalar)
FOOTHILL_FOREACH_TERM(ForeachAddcdivScalarList, kReals, Div, scalars)

FOOTHILL_OPERATOR(ForeachAddListV2, kForeachTypes,
                  (const aclTensorList* x1, const aclTensorList* x2, const aclScalar* alpha, aclTensorList* out),
                  (x1, x2, alpha, out)) {
  ForEachMember(call, {x1, x2}, out, [&](size_t k, DType dtype) {
    return l0op::Elementwise(Opcode::kAddScaled, dtype, {(*x1)[k], (*x2)[k], ScalarFor(call, alpha, x1, k)}, call);
  });
}

FOOTHILL_OPERATOR(ForeachSubListV2, kForeachTypes,
                  (const aclTensorList* x1, const aclTensorList* x2, const aclScalar* alpha, aclTensorList* out),
                  (x1, x2, alpha, out)) {
  ForEachMember(call, {x1, x2}, out, [&](size_t k, DType dtype) {
    return l0op::Elementwise(Opcode::kSubScaled, dtype, {(*x1)[k], (*x2)[k], ScalarFor(call, alpha, x1, k)}, call);
  });
}

FOOTHILL_OPERATOR(ForeachLerpScalar, kReals,
                  (const aclTensorList* x1, const aclTensorList* x2, const aclScalar* weight, aclTensorList* out),
                  (x1, x2, weight, out)) {
  ForEachMember(call, {x1, x2}, out, [&](size_t k, DType dtype) {
    return l0op::Elementwise(Opcode::kLerp, dtype, {(*x1)[k], (*x2)[k], ScalarFor(call, weight, x1, k)}, call);
  });
}

FOOTHILL_OPERATOR(ForeachZeroInplace, kForeachTypes, (const aclTensorList* x), (x)) {
  ForEachMember(call, {x}, x, [&](size_t k, DType dtype) {
    return l0op::Expanded(l0op::Constant(0, dtype, call), (*x)[k]->GetViewShape(), call);
  });
}

FOOTHILL_OPERATOR(ForeachCopy, kStandard | kWideUnsigned, (const aclTensorList* x, aclTensorList* out), (x, out)) {
  RequireLength(call, out, out->Size(), x);
  for (size_t k = 0; k < x->Size(); ++k) {
    call.RequireTypes({(*x)[k], (*out)[k]});
    call.RequireShape((*out)[k], (*x)[k]->GetViewShape());
    call.Store((*x)[k], (*out)[k]);
  }
}

FOOTHILL_OPERATOR(ForeachNorm, kReals, (const aclTensorList* x, const aclScalar* scalar, const aclTensorList* out),
                  (x, scalar, out)) {
  const double order = call.RequireReal(scalar);
  ForEachMember(call, {x}, out, [&](size_t k, DType dtype) {
    if ((*x)[k]->IsEmpty() && (order < 0 || order == kernels::kInfinity))
      Refuse("{} is empty, so it has no norm of order {}", call.Describe((*x)[k]), order);
    return l0op::Reduce(l0op::NormOfOrder(order, LaneOf(dtype)), (*x)[k], ~level0::AxisSet(), false, dtype, call);
  });
}

}  // namespace foothill::level2
