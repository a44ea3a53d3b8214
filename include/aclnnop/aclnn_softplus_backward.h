#ifndef FOOTHILL_ACLNNOP_ACLNN_SOFTPLUS_BACKWARD_H_
#define FOOTHILL_ACLNNOP_ACLNN_SOFTPLUS_BACKWARD_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The gradient of aclnnSoftplus. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnSoftplusBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                                      const aclTensor* self, const aclScalar* beta,
                                                                      const aclScalar* threshold, aclTensor* gradInput,
                                                                      uint64_t* workspaceSize,
                                                                      aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnSoftplusBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                                      aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
