#ifndef FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADDCMUL_SCALAR_LIST_H_
#define FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADDCMUL_SCALAR_LIST_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* x1 + scalars * x2 * x3, member by member. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddcmulScalarListGetWorkspaceSize(
    const aclTensorList* x1, const aclTensorList* x2, const aclTensorList* x3, const aclTensor* scalars,
    const aclTensorList* out, uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddcmulScalarList(void* workspace, uint64_t workspaceSize,
                                                              aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
