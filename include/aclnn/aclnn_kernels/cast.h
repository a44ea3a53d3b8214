// Declares l0op::Cast. Existing operator sources also rely on it for the other two headers.
#pragma once

#include "aclnn/opdev/make_op_executor.h"
#include "aclnn/opdev/platform.h"
#include "foothill/level0/layout.h"
