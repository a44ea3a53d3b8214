#ifndef FOOTHILL_ACLNNOP_ACLNN_BATCH_NORM_H_
#define FOOTHILL_ACLNNOP_ACLNN_BATCH_NORM_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Normalises each channel: in training by its own statistics, which also move the running ones, and otherwise by the
 * running ones. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnBatchNormGetWorkspaceSize(const aclTensor* input, const aclTensor* weight,
                                                               const aclTensor* bias, aclTensor* runningMean,
                                                               aclTensor* runningVar, bool training, double momentum,
                                                               double eps, aclTensor* output, aclTensor* saveMean,
                                                               aclTensor* saveInvstd, uint64_t* workspaceSize,
                                                               aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnBatchNorm(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                               aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
