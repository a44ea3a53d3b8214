#ifndef FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADDCMUL_SCALAR_V2_H_
#define FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADDCMUL_SCALAR_V2_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* x1 + scalar * x2 * x3, member by member. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddcmulScalarV2GetWorkspaceSize(
    const aclTensorList* x1, const aclTensorList* x2, const aclTensorList* x3, const aclScalar* scalar,
    aclTensorList* out, uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddcmulScalarV2(void* workspace, uint64_t workspaceSize,
                                                            aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
