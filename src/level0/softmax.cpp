#include "kernels/softmax.h"

#include "foothill/level0/math.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {

const aclTensor* SoftmaxV2(const aclTensor* x, int64_t axis, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& plan) -> const aclTensor* {
    const DType dtype = x->GetDataType();
    if (!IsFloat(dtype)) Fail(kStepFailed, "{} is {}, which is not a float", plan.NameOf(x), dtype);
    const int along = ResolveAxis(axis, RankOf(x), "axis", kStepFailed);
    const aclTensor* result = plan.NewTensor(x->GetViewShape(), dtype, x->GetViewFormat());
    plan.Record(kernels::kSoftmax, kernels::SoftmaxParams{kernels::LaneOf(dtype)}, {RowsAlong(x, along, executor)},
                {RowsAlong(result, along, executor)});
    return result;
  });
}

}  // namespace l0op
