#pragma once

#include "aclnn/aclnn_base.h"

namespace foothill::opdev {

// Phase two. `call` names it in messages; null takes the name from the executor.
aclnnStatus RunExecutor(const char* call, void* workspace, uint64_t workspace_size, aclOpExecutor* executor,
                        aclrtStream stream) noexcept;

}  // namespace foothill::opdev
