#ifndef FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADD_SCALAR_H_
#define FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADD_SCALAR_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* x + scalar, member by member. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddScalarGetWorkspaceSize(const aclTensorList* x, const aclTensor* scalar,
                                                                      const aclTensorList* out, uint64_t* workspaceSize,
                                                                      aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddScalar(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                                      aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
