#ifndef FOOTHILL_ACLNNOP_ACLNN_FOREACH_SUB_SCALAR_LIST_H_
#define FOOTHILL_ACLNNOP_ACLNN_FOREACH_SUB_SCALAR_LIST_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* x - scalars, member by member. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachSubScalarListGetWorkspaceSize(const aclTensorList* x,
                                                                          const aclScalarList* scalars,
                                                                          const aclTensorList* out,
                                                                          uint64_t* workspaceSize,
                                                                          aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnForeachSubScalarList(void* workspace, uint64_t workspaceSize,
                                                          aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
