#ifndef FOOTHILL_ACLNNOP_ACLNN_MASKED_FILL_TENSOR_H_
#define FOOTHILL_ACLNNOP_ACLNN_MASKED_FILL_TENSOR_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Writes value where mask, which broadcasts to selfRef, is true. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnInplaceMaskedFillTensorGetWorkspaceSize(aclTensor* selfRef, const aclTensor* mask,
                                                                             const aclTensor* value,
                                                                             uint64_t* workspaceSize,
                                                                             aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnInplaceMaskedFillTensor(void* workspace, uint64_t workspaceSize,
                                                             aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
