// Declares l0op::Transpose.
#pragma once

#include "aclnn/aclnn_kernels/cast.h"
