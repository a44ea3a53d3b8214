#ifndef FOOTHILL_ACLNNOP_ACLNN_GROUP_NORM_H_
#define FOOTHILL_ACLNNOP_ACLNN_GROUP_NORM_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Brings each group of channels to mean 0 and variance 1, then scales and shifts each channel. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnGroupNormGetWorkspaceSize(const aclTensor* self, const aclTensor* gamma,
                                                               const aclTensor* beta, int64_t N, int64_t C, int64_t HxW,
                                                               int64_t group, double eps, aclTensor* out,
                                                               aclTensor* meanOut, aclTensor* rstdOut,
                                                               uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnGroupNorm(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                               aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
