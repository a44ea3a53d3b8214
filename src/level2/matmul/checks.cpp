#include "level2/matmul/checks.h"

#include "level0/matmul.h"

namespace foothill::level2 {
namespace {

enum CubeMathType : int8_t { kInternal = -1, kKeepDtype, kAllowFp32DownPrecision, kUseFp16, kUseHf32, kUseFp32Add };

}  // namespace

void RequireCubeMathType(const Call& call, int8_t cube_math_type, const aclTensor* a, const aclTensor* b) {
  if (cube_math_type < kInternal || cube_math_type > kUseFp32Add) {
    Refuse(
        "cubeMathType is {}, but must be 0 to 4\nThose are KEEP_DTYPE, ALLOW_FP32_DOWN_PRECISION, USE_FP16, USE_HF32 "
        "and USE_FP32_ADD.",
        int{cube_math_type});
  }
  const bool needs_float = cube_math_type == kKeepDtype || cube_math_type == kUseHf32 || cube_math_type == kUseFp32Add;
  if (!needs_float || call.chip().family > Family::k310P) return;
  for (const aclTensor* factor : {a, b}) {
    if (factor->GetDataType() != DT_FLOAT) continue;
    Refuse(
        "cubeMathType is {} and {} is FLOAT, but {} multiplies only in FLOAT16\nPass 1 (ALLOW_FP32_DOWN_PRECISION) or "
        "2 (USE_FP16).",
        int{cube_math_type}, call.NameOf(factor), TraitsOf(call.chip().family).name);
  }
}

op::Shape RequireProductShape(const Call& call, const aclTensor* a, const op::Shape& a_shape, const aclTensor* b,
                              const op::Shape& b_shape) {
  op::Shape shape;
  if (l0op::InferProductShape(a_shape, b_shape, shape)) return shape;
  const int64_t cols = a_shape[a_shape.GetDimNum() - 1];
  const int64_t rows = b_shape[b_shape.GetDimNum() - 2];
  if (cols != rows) {
    Refuse("{} has {} columns, but {} has {} rows\nA matrix product needs the two to be equal.", call.Describe(a), cols,
           call.Describe(b), rows);
  }
  Refuse("the batch axes of {} and {} do not broadcast\nCounted from the last batch axis, extents must be equal or 1.",
         call.Describe(a), call.Describe(b));
}

}  // namespace foothill::level2
