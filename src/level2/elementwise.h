#pragma once

#include <tuple>

#include "kernels/kernel.h"
#include "level0/constants.h"
#include "level0/elementwise.h"
#include "level2/operator.h"

// The shapes that elementwise operators come in.
namespace foothill::level2 {

using kernels::LaneOf;
using kernels::Opcode;

// The second operand of an operator that has both a tensor and a scalar form.
class TensorOrScalar {
 public:
  TensorOrScalar(const aclTensor* tensor) : tensor_(tensor) {}
  TensorOrScalar(const aclScalar* scalar) : scalar_(scalar) {}

  // Checks the dtypes of `self`, this and `out`, and their shapes. Returns the dtype in which the two operands meet.
  DType RequireFits(const Call& call, const aclTensor* self, const aclTensor* out) const;
  // As an operand of a step in `dtype`. A scalar is not rounded to a 16-bit dtype.
  const aclTensor* For(DType dtype, const Call& call) const {
    return tensor_ != nullptr ? tensor_ : l0op::Constant(scalar_, LaneOf(dtype), call);
  }
  // Likewise, but a scalar is first rounded to `dtype`, as if it were a tensor's element.
  const aclTensor* RoundedFor(DType dtype, const Call& call) const {
    return tensor_ != nullptr ? tensor_ : l0op::Constant(scalar_, dtype, call);
  }

 private:
  const aclTensor* tensor_ = nullptr;
  const aclScalar* scalar_ = nullptr;
};

// An output may have more dtypes than the inputs, such as a comparison's.
void RequireResultType(const Call& call, const aclTensor* out);

// A scalar parameter of a step in `dtype`, which keeps the precision of that dtype's lane. It cannot be complex unless
// the dtype is.
const aclTensor* Parameter(const Call& call, const aclScalar* scalar, DType dtype);

// self + factor * join(a, b), rounded once to `dtype`. `join` is kMul or kDiv.
const aclTensor* ScaledTerm(const Call& call, Opcode join, DType dtype, const aclTensor* self, const aclTensor* a,
                            const aclTensor* b, const aclTensor* factor);

// `out` has the dtype of `self`.
void RecordUnary(const Call& call, Opcode opcode, const aclTensor* self, const aclTensor* out);
// `out` has any dtype that can hold the result. Returns the dtype of `self`.
DType RequireUnary(const Call& call, const aclTensor* self, const aclTensor* out);
// The opcode's result in the dtype in which the operands meet, which `out` must be able to hold.
void RecordBinary(const Call& call, Opcode opcode, const aclTensor* self, TensorOrScalar other, const aclTensor* out);
// The result is a float or complex, even for integers, and `out` has any dtype that can hold one.
void RecordFloatUnary(const Call& call, Opcode opcode, const aclTensor* self, const aclTensor* out);

// The headers are not consistent about const, so the macros below take each parameter's type from there.
template <size_t kPosition, class... Parameters>
std::tuple_element_t<kPosition, std::tuple<Parameters...>> ParameterOf(aclnnStatus (*)(Parameters...));

}  // namespace foothill::level2

#define FOOTHILL_PARAMETER(Name, position) decltype(ParameterOf<position>(::aclnn##Name##GetWorkspaceSize))

// aclnn<Name>(self, out), where `record` is one of the functions above.
#define FOOTHILL_UNARY(Name, types, record)                                                                          \
  FOOTHILL_OPERATOR(Name, types, (FOOTHILL_PARAMETER(Name, 0) self, FOOTHILL_PARAMETER(Name, 1) out), (self, out)) { \
    record(call, Opcode::k##Name, self, out);                                                                        \
  }

// aclnnInplace<Name>(selfRef), after aclnn<Name>.
#define FOOTHILL_INPLACE_UNARY(Name, types)                                                            \
  FOOTHILL_OPERATOR(Inplace##Name, types, (FOOTHILL_PARAMETER(Inplace##Name, 0) selfRef), (selfRef)) { \
    Record##Name(call, selfRef, const_cast<aclTensor*>(selfRef));                                      \
  }

// aclnn<Name>(self, other, out), where `other` is a tensor or a scalar.
#define FOOTHILL_BINARY(Name, types, record, opcode)                                                             \
  FOOTHILL_OPERATOR(Name, types,                                                                                 \
                    (const aclTensor* self, FOOTHILL_PARAMETER(Name, 1) other, FOOTHILL_PARAMETER(Name, 2) out), \
                    (self, other, out)) {                                                                        \
    record(call, Opcode::k##opcode, self, other, out);                                                           \
  }

// aclnnInplace<Name>(selfRef, other), after aclnn<Name>.
#define FOOTHILL_INPLACE_BINARY(Name, types)                                                                    \
  FOOTHILL_OPERATOR(Inplace##Name, types,                                                                       \
                    (FOOTHILL_PARAMETER(Inplace##Name, 0) selfRef, FOOTHILL_PARAMETER(Inplace##Name, 1) other), \
                    (selfRef, other)) {                                                                         \
    Record##Name(call, selfRef, other, const_cast<aclTensor*>(selfRef));                                        \
  }

// aclnn<Name>Tensor, aclnn<Name>Scalar and their forms in place.
#define FOOTHILL_FOUR_FORMS(Name, types, record)     \
  FOOTHILL_BINARY(Name##Tensor, types, record, Name) \
  FOOTHILL_BINARY(Name##Scalar, types, record, Name) \
  FOOTHILL_INPLACE_BINARY(Name##Tensor, types)       \
  FOOTHILL_INPLACE_BINARY(Name##Scalar, types)
