#ifndef FOOTHILL_ACLNNOP_ACLNN_ROTARY_POSITION_EMBEDDING_H_
#define FOOTHILL_ACLNNOP_ACLNN_ROTARY_POSITION_EMBEDDING_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Rotates pairs of elements: from the two halves (mode 0), neighbours (1), from the quarters (2), or neighbours that
 * are then moved into the halves (3). */
ACL_FUNC_VISIBILITY aclnnStatus aclnnRotaryPositionEmbeddingGetWorkspaceSize(const aclTensor* x, const aclTensor* cos,
                                                                             const aclTensor* sin, int64_t mode,
                                                                             aclTensor* out, uint64_t* workspaceSize,
                                                                             aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnRotaryPositionEmbedding(void* workspace, uint64_t workspaceSize,
                                                             aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
