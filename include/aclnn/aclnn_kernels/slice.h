// Declares l0op::Slice.
#pragma once

#include "aclnn/aclnn_kernels/cast.h"
