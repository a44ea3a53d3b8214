#ifndef FOOTHILL_ACLNNOP_ACLNN_FOREACH_RECIPROCAL_H_
#define FOOTHILL_ACLNNOP_ACLNN_FOREACH_RECIPROCAL_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* 1 / x, member by member. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachReciprocalGetWorkspaceSize(const aclTensorList* x, const aclTensorList* out,
                                                                       uint64_t* workspaceSize,
                                                                       aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachReciprocal(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                                       aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
