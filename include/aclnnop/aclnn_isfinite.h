#ifndef FOOTHILL_ACLNNOP_ACLNN_ISFINITE_H_
#define FOOTHILL_ACLNNOP_ACLNN_ISFINITE_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether each element is neither infinite nor NaN. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnIsFiniteGetWorkspaceSize(const aclTensor* self, aclTensor* out,
                                                              uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnIsFinite(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
