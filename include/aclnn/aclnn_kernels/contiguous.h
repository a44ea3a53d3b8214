// Declares l0op::Contiguous and l0op::ViewCopy.
#pragma once

#include "aclnn/aclnn_kernels/cast.h"
