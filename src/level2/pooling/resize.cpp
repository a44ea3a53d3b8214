#include "aclnnop/aclnn_upsample_nearest_2d.h"
#include "level0/pooling.h"
#include "level2/operator.h"
#include "level2/pooling/checks.h"

namespace foothill::level2 {

FOOTHILL_OPERATOR(UpsampleNearest2d, kReals | Everywhere({DT_UINT8}),
                  (const aclTensor* self, const aclIntArray* outputSize, aclTensor* out), (self, outputSize, out)) {
  call.RequireTypes({self});
  call.RequireSameType(self, {out});
  call.RequireRank(self, 4, 4);
  if (outputSize->Size() != 2) Refuse("outputSize is {}, but must have 2 values", *outputSize);
  const Pair size = RequirePair(call, outputSize, 1);
  const aclTensor* resized = RequireImagesLike(call, out, self, size);
  call.Store(l0op::ResizeNearest(RequireImages(call, self), size[0], size[1], call), resized);
}

}  // namespace foothill::level2
