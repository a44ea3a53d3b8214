#pragma once

#include "aclnn/opdev/common_types.h"

namespace foothill::opdev {

// Throws if the value is null or the dtype is not a number of whole bytes.
void SetScalar(aclScalar& scalar, const void* value, op::DataType dtype);

// Converts adjacent host values as aclnnCast does.
void ConvertValues(const void* values, op::DataType from, void* results, op::DataType to, int64_t count);

}  // namespace foothill::opdev
