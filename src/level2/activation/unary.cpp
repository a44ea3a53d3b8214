#include "aclnnop/aclnn_relu.h"
#include "aclnnop/aclnn_sigmoid.h"
#include "level2/elementwise.h"

namespace foothill::level2 {

constexpr TypeTable kReluTypes = kFloats | Everywhere({DT_INT8, DT_INT32, DT_INT64, DT_UINT8});
FOOTHILL_UNARY(Relu, kReluTypes, RecordUnary)
FOOTHILL_INPLACE_UNARY(Relu, kReluTypes)

FOOTHILL_UNARY(Sigmoid, kReals | kComplex, RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Sigmoid, kReals | kComplex)

}  // namespace foothill::level2
