#ifndef FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADDCDIV_SCALAR_H_
#define FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADDCDIV_SCALAR_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* x1 + scalar * x2 / x3, member by member. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddcdivScalarGetWorkspaceSize(
    const aclTensorList* x1, const aclTensorList* x2, const aclTensorList* x3, const aclTensor* scalar,
    aclTensorList* out, uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddcdivScalar(void* workspace, uint64_t workspaceSize,
                                                          aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
