// Declares l0op::ReFormat and l0op::TransData.
#pragma once

#include "aclnn/aclnn_kernels/cast.h"
