#ifndef FOOTHILL_ACLNNOP_ACLNN_HARDTANH_BACKWARD_H_
#define FOOTHILL_ACLNNOP_ACLNN_HARDTANH_BACKWARD_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Passes the gradient where self lies strictly between the bounds. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnHardtanhBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                                      const aclTensor* self, const aclScalar* min,
                                                                      const aclScalar* max, aclTensor* out,
                                                                      uint64_t* workspaceSize,
                                                                      aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnHardtanhBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                                      aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
