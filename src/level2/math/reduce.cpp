#include "level0/reduce.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "aclnnop/aclnn_trace.h"
#include "foothill/level0/math.h"
#include "level2/operator.h"

namespace foothill::level2 {

FOOTHILL_OPERATOR(ReduceSum, kStandard,
                  (const aclTensor* self, const aclIntArray* dims, bool keepDims, aclDataType dtype, aclTensor* out),
                  (self, dims, keepDims, dtype, out)) {
  call.RequireTypes({self, out});
  call.RequireType(out, call.RequireType("dtype", dtype));
  const level0::AxisSet axes = call.RequireReducedAxes(dims, self);
  call.RequireShape(out, level0::ReducedShape(self->GetViewShape(), axes, keepDims));
  call.Store(l0op::Reduce(kernels::Opcode::kAdd, l0op::Cast(self, out->GetDataType(), call), axes, keepDims, call),
             out);
}

FOOTHILL_OPERATOR(Trace, kStandard, (const aclTensor* self, aclTensor* out), (self, out)) {
  call.RequireRank(self, 2, 2);
  call.RequireRank(out, 0, 0);
  call.RequireTypes({self});
  call.RequireType(out, IsIntegerOrBool(self->GetDataType()) ? DT_INT64 : self->GetDataType());
  call.Store(l0op::Trace(self, call), out);
}

}  // namespace foothill::level2
