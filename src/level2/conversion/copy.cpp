#include "aclnnop/aclnn_cast.h"
#include "aclnnop/aclnn_copy.h"
#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kCopyTypes = kStandard | kWideUnsigned | kFloat8;
constexpr TypeTable kCastTypes = kCopyTypes | kFloat4 | From(Family::k950, {DT_COMPLEX32, DT_INT4});

// The dtypes that a narrow one converts to and from. The others convert freely.
TypeSet PartnersOf(DType dtype) {
  constexpr TypeSet kWide = {DT_FLOAT, DT_FLOAT16, DT_BF16};
  if (kFloat8.On(Family::k950).Has(dtype)) return kWide | kFloat4.On(Family::k950);
  if (kFloat4.On(Family::k950).Has(dtype)) return kWide | kFloat8.On(Family::k950);
  if (dtype == DT_COMPLEX32) return {DT_COMPLEX64, DT_FLOAT16};
  return dtype == DT_INT4 ? TypeSet{DT_INT32} : kNumericTypes;
}

void RequireConversion(DType from, DType to) {
  if (from == DT_INT4) Refuse("INT4 can be the result of a cast, but not its source");
  for (const auto& [one, other] : {std::pair(from, to), std::pair(to, from)}) {
    if (one == other || PartnersOf(one).Has(other)) continue;
    Refuse("{} cannot be cast to {}\n{} converts only with {}.", from, to, one, NameOf(PartnersOf(one)));
  }
}

}  // namespace

FOOTHILL_OPERATOR(Cast, kCastTypes, (const aclTensor* self, const aclDataType dtype, aclTensor* out),
                  (self, dtype, out)) {
  call.RequireTypes({self});
  const DType target = call.RequireType("dtype", dtype);
  RequireConversion(self->GetDataType(), target);
  call.RequireShape(out, self->GetViewShape());
  if (target == DT_INT4 && (RankOf(self) == 0 || self->GetViewShape()[RankOf(self) - 1] % 2 != 0)) {
    Fail(ACLNN_ERR_INNER_TILING_ERROR, "{} needs a last axis of even extent to become INT4", call.Describe(self));
  }
  l0op::ViewCopy(l0op::Cast(self, target, call), out, call);
}

FOOTHILL_OPERATOR(InplaceCopy, kCopyTypes, (aclTensor * selfRef, const aclTensor* src), (selfRef, src)) {
  call.RequireTypes({selfRef, src});
  RequireConversion(src->GetDataType(), selfRef->GetDataType());
  const op::Shape shape = call.RequireBroadcast({selfRef, src});
  if (shape != selfRef->GetViewShape() && shape.GetShapeSize() != 1)
    Refuse("{} does not broadcast to {}", call.Describe(src), call.Describe(selfRef));
  call.Store(l0op::Expanded(src, shape, call), selfRef);
}

}  // namespace foothill::level2
