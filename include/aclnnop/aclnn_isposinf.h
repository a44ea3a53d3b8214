#ifndef FOOTHILL_ACLNNOP_ACLNN_ISPOSINF_H_
#define FOOTHILL_ACLNNOP_ACLNN_ISPOSINF_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether each element is positive infinity. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnIsPosInfGetWorkspaceSize(const aclTensor* self, aclTensor* out,
                                                              uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnIsPosInf(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
