#include "aclnnop/aclnn_softmax.h"
#include "foothill/level0/math.h"
#include "level2/operator.h"

namespace foothill::level2 {

FOOTHILL_OPERATOR(Softmax, kReals, (const aclTensor* self, int64_t dim, aclTensor* out), (self, dim, out)) {
  call.RequireTypes({self, out});
  call.RequireShape(out, self->GetViewShape());
  call.Store(l0op::SoftmaxV2(self, Call::RequireAxis("dim", dim, self), call), out);
}

}  // namespace foothill::level2
