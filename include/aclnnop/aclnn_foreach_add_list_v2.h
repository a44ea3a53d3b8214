#ifndef FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADD_LIST_V2_H_
#define FOOTHILL_ACLNNOP_ACLNN_FOREACH_ADD_LIST_V2_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* x1 + alpha * x2, member by member. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddListV2GetWorkspaceSize(const aclTensorList* x1, const aclTensorList* x2,
                                                                      const aclScalar* alpha, aclTensorList* out,
                                                                      uint64_t* workspaceSize,
                                                                      aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachAddListV2(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                                      aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
