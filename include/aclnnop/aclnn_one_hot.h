#ifndef FOOTHILL_ACLNNOP_ACLNN_ONE_HOT_H_
#define FOOTHILL_ACLNNOP_ACLNN_ONE_HOT_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Adds an axis of classes, with onValue at the class that each element names and offValue elsewhere. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnOneHotGetWorkspaceSize(const aclTensor* self, int numClasses,
                                                            const aclTensor* onValue, const aclTensor* offValue,
                                                            int64_t axis, aclTensor* out, uint64_t* workspaceSize,
                                                            aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnOneHot(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                            aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
