#ifndef FOOTHILL_ACLNNOP_ACLNN_MAX_POOL_H_
#define FOOTHILL_ACLNNOP_ACLNN_MAX_POOL_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The largest element of each window. Four pads are top, left, bottom and right. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnMaxPoolGetWorkspaceSize(const aclTensor* self, const aclIntArray* kernelShape,
                                                             const aclIntArray* strides, const int64_t autoPad,
                                                             const aclIntArray* pads, const aclIntArray* dilations,
                                                             const int64_t ceilMode, aclTensor* out,
                                                             uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnMaxPool(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                             aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
