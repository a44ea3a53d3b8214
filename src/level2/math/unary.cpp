#include "aclnnop/aclnn_exp.h"
#include "level2/elementwise.h"

namespace foothill::level2 {

FOOTHILL_UNARY(Exp, kReals | kComplex | Everywhere({DT_INT64, DT_BOOL}), RecordFloatUnary)
FOOTHILL_INPLACE_UNARY(Exp, kReals | kComplex)

}  // namespace foothill::level2
