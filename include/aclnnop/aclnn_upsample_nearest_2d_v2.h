#ifndef FOOTHILL_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_2D_V2_H_
#define FOOTHILL_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_2D_V2_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Resizes images by their nearest pixels. A positive scale replaces the ratio of the sizes. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnUpsampleNearest2dV2GetWorkspaceSize(const aclTensor* self,
                                                                         const aclIntArray* outputSize, float scalesH,
                                                                         float scalesW, aclTensor* out,
                                                                         uint64_t* workspaceSize,
                                                                         aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnUpsampleNearest2dV2(void* workspace, uint64_t workspaceSize,
                                                         aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
