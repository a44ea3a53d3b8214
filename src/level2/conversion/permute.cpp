#include "aclnnop/aclnn_permute.h"
#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {

constexpr TypeTable kPermuteTypes = kReals | kIntegers | kBool | kWideUnsigned | kFloat8 | Everywhere({DT_COMPLEX64}) |
                                    From(Family::k310P, {DT_COMPLEX128});

FOOTHILL_OPERATOR(Permute, kPermuteTypes, (const aclTensor* self, const aclIntArray* dims, aclTensor* out),
                  (self, dims, out)) {
  call.RequireTypes({self});
  call.RequireSameType(self, {out});
  const aclTensor* permuted =
      l0op::Permuted(self, level0::ResolvePermutation(*dims, RankOf(self), "dims", ACLNN_ERR_PARAM_INVALID), call);
  call.RequireShape(out, permuted->GetViewShape());
  call.Store(permuted, out);
}

}  // namespace foothill::level2
