#pragma once

#include <initializer_list>

#include "aclnn/opdev/common_types.h"

namespace op {

inline bool CheckType(DataType type, const std::initializer_list<DataType>& accepted) {
  return std::find(accepted.begin(), accepted.end(), type) != accepted.end();
}

// The dtype in which two tensors meet, or DT_UNDEFINED if there is none.
FOOTHILL_API DataType PromoteType(DataType a, DataType b);
// Whether a result may go into an output: not complex to real, float to integer, or anything else to bool.
FOOTHILL_API bool CanCast(DataType from, DataType to);

FOOTHILL_API bool IsFloatingType(DataType type);
FOOTHILL_API bool IsComplexType(DataType type);
FOOTHILL_API bool IsIntegralType(DataType type, bool includeBool = false);

inline DataType ToOpDataType(aclDataType type) {
  return type == ACL_DT_UNDEFINED ? ge::DT_UNDEFINED : static_cast<DataType>(type);
}
inline aclDataType ToAclDataType(DataType type) {
  return type == ge::DT_UNDEFINED ? ACL_DT_UNDEFINED : static_cast<aclDataType>(type);
}

FOOTHILL_API ge::AscendString ToString(DataType type);
FOOTHILL_API ge::AscendString ToString(const std::initializer_list<DataType>& types);

}  // namespace op
