/* What every operator's header stands on. An operator aclnnXxx has two phases:
 *   aclnnXxxGetWorkspaceSize checks the arguments, reads no tensor data, and gives a workspace size and an executor;
 *   aclnnXxx puts the executor's work on a stream, in a workspace of that size, and frees the executor. */
#ifndef FOOTHILL_ACLNN_ACLNN_BASE_H_
#define FOOTHILL_ACLNN_ACLNN_BASE_H_

#include "aclnn/acl_meta.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Optional. The file only switches on the debugging of Ascend C kernels, which gets a warning here. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnInit(const char* configPath);
ACL_FUNC_VISIBILITY aclnnStatus aclnnFinalize(void);

#ifdef __cplusplus
}
#endif

#endif
