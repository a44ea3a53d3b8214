#include "aclnnop/aclnn_eq_scalar.h"
#include "aclnnop/aclnn_eq_tensor.h"
#include "aclnnop/aclnn_equal.h"
#include "aclnnop/aclnn_ge_scalar.h"
#include "aclnnop/aclnn_ge_tensor.h"
#include "aclnnop/aclnn_gt_scalar.h"
#include "aclnnop/aclnn_gt_tensor.h"
#include "aclnnop/aclnn_is_inf.h"
#include "aclnnop/aclnn_isclose.h"
#include "aclnnop/aclnn_isfinite.h"
#include "aclnnop/aclnn_isin_tensor_scalar.h"
#include "aclnnop/aclnn_isneginf.h"
#include "aclnnop/aclnn_isposinf.h"
#include "aclnnop/aclnn_le_scalar.h"
#include "aclnnop/aclnn_le_tensor.h"
#include "aclnnop/aclnn_lt_scalar.h"
#include "aclnnop/aclnn_lt_tensor.h"
#include "aclnnop/aclnn_ne_scalar.h"
#include "aclnnop/aclnn_ne_tensor.h"
#include "level0/reduce.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

using kernels::kInfinity;

constexpr TypeTable kEquatable = kStandard | kWideUnsigned;
constexpr TypeTable kComparable = kOrdered | kWideUnsigned;

// `out` may have any dtype, in which it gets 0 or 1.
void RecordComparison(const Call& call, Opcode opcode, const aclTensor* self, TensorOrScalar other,
                      const aclTensor* out) {
  const DType dtype = other.RequireFits(call, self, out);
  if (!TraitsOf(opcode).lanes.Has(LaneOf(dtype))) Refuse("the operands meet as {}, which has no order", dtype);
  call.Store(l0op::Elementwise(opcode, dtype, out->GetDataType(), {self, other.RoundedFor(dtype, call)}, call), out);
}

// Compares with `bound` in a float lane, where no integer is infinite.
const aclTensor* Compared(const Call& call, Opcode opcode, const aclTensor* self, double bound) {
  call.RequireTypes({self});
  const DType lane = self->GetDataType() == DT_DOUBLE ? DT_DOUBLE : DT_FLOAT;
  return l0op::Elementwise(opcode, lane, DT_BOOL, {self, l0op::Constant(bound, lane, call)}, call);
}

const aclTensor* Joined(const Call& call, Opcode opcode, const aclTensor* a, const aclTensor* b) {
  return l0op::Elementwise(opcode, DT_BOOL, {a, b}, call);
}

}  // namespace

FOOTHILL_FOUR_FORMS(Eq, kEquatable, RecordComparison)
FOOTHILL_FOUR_FORMS(Ne, kEquatable, RecordComparison)
FOOTHILL_FOUR_FORMS(Lt, kComparable, RecordComparison)
FOOTHILL_FOUR_FORMS(Le, kComparable, RecordComparison)
FOOTHILL_FOUR_FORMS(Gt, kComparable, RecordComparison)
FOOTHILL_FOUR_FORMS(Ge, kComparable, RecordComparison)

// One test element is unique whatever assumeUnique says.
FOOTHILL_OPERATOR(IsInTensorScalar, kEquatable,
                  (const aclTensor* element, const aclScalar* testElement, [[maybe_unused]] bool assumeUnique,
                   bool invert, aclTensor* out),
                  (element, testElement, assumeUnique, invert, out)) {
  call.RequireType(out, DT_BOOL);
  RecordComparison(call, invert ? Opcode::kNe : Opcode::kEq, element, testElement, out);
}

// Without Abs, since a chip that saturates would make its result finite.
FOOTHILL_OPERATOR(IsFinite, kOrdered, (const aclTensor* self, aclTensor* out), (self, out)) {
  call.StoreAlike(Joined(call, Opcode::kBitwiseAnd, Compared(call, Opcode::kGt, self, -kInfinity),
                         Compared(call, Opcode::kLt, self, kInfinity)),
                  out);
}

FOOTHILL_OPERATOR(IsInf, kOrdered, (const aclTensor* x, const aclTensor* out), (x, out)) {
  call.StoreAlike(Joined(call, Opcode::kBitwiseOr, Compared(call, Opcode::kEq, x, -kInfinity),
                         Compared(call, Opcode::kEq, x, kInfinity)),
                  out);
}

FOOTHILL_OPERATOR(IsNegInf, kOrdered, (const aclTensor* self, aclTensor* out), (self, out)) {
  call.StoreAlike(Compared(call, Opcode::kEq, self, -kInfinity), out);
}

FOOTHILL_OPERATOR(IsPosInf, kOrdered, (const aclTensor* self, aclTensor* out), (self, out)) {
  call.StoreAlike(Compared(call, Opcode::kEq, self, kInfinity), out);
}

FOOTHILL_OPERATOR(IsClose, kOrdered,
                  (const aclTensor* self, const aclTensor* other, double rtol, double atol, bool equalNan,
                   aclTensor* out),
                  (self, other, rtol, atol, equalNan, out)) {
  const DType dtype = TensorOrScalar(other).RequireFits(call, self, out);
  if (!(rtol >= 0 && atol >= 0)) Refuse("rtol is {} and atol is {}, but neither may be negative", rtol, atol);
  const DType lane = IsFloat(dtype) ? LaneOf(dtype) : DT_DOUBLE;
  const aclTensor* size = l0op::Elementwise(Opcode::kAbs, lane, {other}, call);
  const aclTensor* tolerance = l0op::Elementwise(
      Opcode::kAddScaled, lane, {l0op::Constant(atol, lane, call), size, l0op::Constant(rtol, lane, call)}, call);
  const aclTensor* close = l0op::Elementwise(Opcode::kIsClose, lane, DT_BOOL, {self, other, tolerance}, call);
  const auto is_nan = [&](const aclTensor* x) { return l0op::Elementwise(Opcode::kNe, lane, DT_BOOL, {x, x}, call); };
  if (equalNan)
    close = Joined(call, Opcode::kBitwiseOr, close, Joined(call, Opcode::kBitwiseAnd, is_nan(self), is_nan(other)));
  call.StoreAlike(close, out);
}

FOOTHILL_OPERATOR(Equal, kEquatable, (const aclTensor* self, const aclTensor* other, aclTensor* out),
                  (self, other, out)) {
  call.RequireTypes({self, other});
  const DType dtype = call.RequireCommonType(self, other);
  const aclTensor* matches = self->GetViewShape() == other->GetViewShape()
                                 ? l0op::Elementwise(Opcode::kEq, dtype, DT_BOOL, {self, other}, call)
                                 : l0op::Constant(false, DT_BOOL, call);
  call.StoreAlike(l0op::Reduce(Opcode::kLogicalAnd, matches, ~level0::AxisSet(), false, call), out);
}

}  // namespace foothill::level2
