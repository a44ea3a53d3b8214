#ifndef FOOTHILL_ACLNNOP_ACLNN_SORT_H_
#define FOOTHILL_ACLNNOP_ACLNN_SORT_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Sorts along dim. Ties keep their order, and NaN is the largest value. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnSortGetWorkspaceSize(const aclTensor* self, bool stable, int64_t dim,
                                                          bool descending, aclTensor* valuesOut, aclTensor* indicesOut,
                                                          uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnSort(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                          aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
