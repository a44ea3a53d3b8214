// Declares l0op::Reshape.
#pragma once

#include "aclnn/aclnn_kernels/cast.h"
