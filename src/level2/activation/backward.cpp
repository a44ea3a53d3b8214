#include <string_view>

#include "aclnnop/aclnn_gelu_backward.h"
#include "aclnnop/aclnn_gelu_backward_v2.h"
#include "aclnnop/aclnn_sigmoid_backward.h"
#include "aclnnop/aclnn_silu_backward.h"
#include "aclnnop/aclnn_tanh_backward.h"
#include "aclnnop/aclnn_threshold_backward.h"
#include "level2/elementwise.h"

namespace foothill::level2 {

FOOTHILL_OPERATOR(SigmoidBackward, kReals | kComplex,
                  (const aclTensor* gradOutput, const aclTensor* output, aclTensor* gradInput),
                  (gradOutput, output, gradInput)) {
  RecordBinary(call, Opcode::kSigmoidBackward, gradOutput, output, gradInput);
}

FOOTHILL_OPERATOR(TanhBackward, kReals, (const aclTensor* gradOutput, const aclTensor* output, aclTensor* gradInput),
                  (gradOutput, output, gradInput)) {
  RecordBinary(call, Opcode::kTanhBackward, gradOutput, output, gradInput);
}

FOOTHILL_OPERATOR(SiluBackward, kFloats, (const aclTensor* gradOutput, const aclTensor* self, aclTensor* gradInput),
                  (gradOutput, self, gradInput)) {
  RecordBinary(call, Opcode::kSiluBackward, gradOutput, self, gradInput);
}

FOOTHILL_OPERATOR(GeluBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclTensor* gradInput),
                  (gradOutput, self, gradInput)) {
  RecordBinary(call, Opcode::kGeluBackward, gradOutput, self, gradInput);
}

FOOTHILL_OPERATOR(GeluBackwardV2, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, char* approximate, aclTensor* gradInput),
                  (gradOutput, self, approximate, gradInput)) {
  const std::string_view form = approximate;
  if (form != "none" && form != "tanh") Refuse("approximate is \"{}\", but must be \"none\" or \"tanh\"", form);
  RecordBinary(call, form == "none" ? Opcode::kGeluErfBackward : Opcode::kGeluBackward, gradOutput, self, gradInput);
}

FOOTHILL_OPERATOR(ThresholdBackward, kFloats | kIntegers,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclScalar* threshold, aclTensor* out),
                  (gradOutput, self, threshold, out)) {
  const DType dtype = TensorOrScalar(self).RequireFits(call, gradOutput, out);
  call.RequireCastable(dtype, out);
  call.Store(
      l0op::Elementwise(Opcode::kThresholdBackward, dtype, {gradOutput, self, Parameter(call, threshold, dtype)}, call),
      out);
}

}  // namespace foothill::level2
