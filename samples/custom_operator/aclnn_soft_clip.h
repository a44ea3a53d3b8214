#pragma once

#include <aclnn/aclnn_base.h>

// out = limit * tanh(self / limit), for FLOAT and FLOAT16.
extern "C" aclnnStatus aclnnSoftClipGetWorkspaceSize(const aclTensor* self, double limit, aclTensor* out,
                                                     uint64_t* workspaceSize, aclOpExecutor** executor);
extern "C" aclnnStatus aclnnSoftClip(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                     aclrtStream stream);
