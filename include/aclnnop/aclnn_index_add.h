#ifndef FOOTHILL_ACLNNOP_ACLNN_INDEX_ADD_H_
#define FOOTHILL_ACLNNOP_ACLNN_INDEX_ADD_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Adds the slices of source, times alpha, to the slices of self that the index names. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnIndexAddGetWorkspaceSize(const aclTensor* self, const int64_t dim,
                                                              const aclTensor* index, const aclTensor* source,
                                                              const aclScalar* alpha, aclTensor* out,
                                                              uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnIndexAdd(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
