#ifndef FOOTHILL_ACLNNOP_ACLNN_FOREACH_MAXIMUM_LIST_H_
#define FOOTHILL_ACLNNOP_ACLNN_FOREACH_MAXIMUM_LIST_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The larger of x1 and x2, member by member. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachMaximumListGetWorkspaceSize(const aclTensorList* x1,
                                                                        const aclTensorList* x2,
                                                                        const aclTensorList* out,
                                                                        uint64_t* workspaceSize,
                                                                        aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachMaximumList(void* workspace, uint64_t workspaceSize,
                                                        aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
