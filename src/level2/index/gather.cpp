#include "aclnnop/aclnn_embedding.h"
#include "aclnnop/aclnn_gather.h"
#include "aclnnop/aclnn_gather_v2.h"
#include "aclnnop/aclnn_index_select.h"
#include "level0/views.h"
#include "level2/index/checks.h"

namespace foothill::level2 {

FOOTHILL_OPERATOR(GatherV2, kIndexedTypes, (const aclTensor* self, int64_t dim, const aclTensor* index, aclTensor* out),
                  (self, dim, index, out)) {
  const aclTensor* result = RequireSlices(call, self, dim, index, kernels::kMaxRank).Gather();
  // An index of rank 0 may count as [1].
  const bool keeps_axis = RankOf(index) == 0 && RankOf(out) > RankOf(result);
  call.StoreAlike(keeps_axis ? l0op::Unsqueezed(result, Call::RequireAxis("dim", dim, self), call) : result, out);
}

FOOTHILL_OPERATOR(IndexSelect, kIndexedTypes,
                  (const aclTensor* self, int64_t dim, const aclTensor* index, aclTensor* out),
                  (self, dim, index, out)) {
  call.RequireRank(index, 0, 1);
  RecordGatherV2(call, self, dim, index, out);
}

FOOTHILL_OPERATOR(Embedding, kIndexedTypes, (const aclTensor* weight, const aclTensor* indices, const aclTensor* out),
                  (weight, indices, out)) {
  call.RequireRank(weight, 2, 2);
  call.StoreAlike(RequireSlices(call, weight, 0, indices, kernels::kMaxRank).Gather(), out);
}

FOOTHILL_OPERATOR(Gather, kIndexedTypes,
                  (const aclTensor* self, const int64_t dim, const aclTensor* index, aclTensor* out),
                  (self, dim, index, out)) {
  call.StoreAlike(RequireElements(call, self, dim, index).AllowNegative().Gather(), out);
}

}  // namespace foothill::level2
