#include "aclnnop/aclnn_fill_scalar.h"
#include "aclnnop/aclnn_zero.h"
#include "level0/constants.h"
#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

void Fill(const Call& call, const aclTensor* target, const aclTensor* value) {
  call.Store(l0op::Expanded(value, target->GetViewShape(), call), target);
}

}  // namespace

FOOTHILL_OPERATOR(InplaceFillScalar, kStandard | From(Family::k910B, kWideUnsigned.On(Family::k910B)),
                  (aclTensor * selfRef, const aclScalar* value), (selfRef, value)) {
  call.RequireTypes({selfRef});
  Fill(call, selfRef, l0op::Constant(value, selfRef->GetDataType(), call));
}

FOOTHILL_OPERATOR(InplaceZero, kStandard | Everywhere({DT_UINT16}) | kFloat8 | kFloat4, (aclTensor * selfRef),
                  (selfRef)) {
  call.RequireTypes({selfRef});
  Fill(call, selfRef, l0op::Constant(0, selfRef->GetDataType(), call));
}

}  // namespace foothill::level2
