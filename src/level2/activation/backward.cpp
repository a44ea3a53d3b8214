#include <string_view>

#include "aclnnop/aclnn_elu_backward.h"
#include "aclnnop/aclnn_gelu_backward.h"
#include "aclnnop/aclnn_gelu_backward_v2.h"
#include "aclnnop/aclnn_hardsigmoid_backward.h"
#include "aclnnop/aclnn_hardswish_backward.h"
#include "aclnnop/aclnn_hardswish_backward_v2.h"
#include "aclnnop/aclnn_hardtanh_backward.h"
#include "aclnnop/aclnn_leaky_relu_backward.h"
#include "aclnnop/aclnn_sigmoid_backward.h"
#include "aclnnop/aclnn_silu_backward.h"
#include "aclnnop/aclnn_softplus_backward.h"
#include "aclnnop/aclnn_tanh_backward.h"
#include "aclnnop/aclnn_threshold_backward.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

// Composes a piecewise gradient in the lane of its operands, so that it is rounded once.
class Slope {
 public:
  Slope(const Call& call, const aclTensor* gradient, const aclTensor* x, const aclTensor* out)
      : call_(call), x_(x), out_(out), lane_(LaneOf(TensorOrScalar(x).RequireFits(call, gradient, out))) {
    call.RequireCastable(lane_, out);
  }

  const aclTensor* operator()(Opcode opcode, Tensors operands) const {
    return l0op::Elementwise(opcode, lane_, operands, call_);
  }
  const aclTensor* Of(double value) const { return l0op::Constant(value, lane_, call_); }
  const aclTensor* Of(const aclScalar* value) const { return Of(call_.RequireReal(value)); }
  // `then` where the activation's input compares so with `bound`.
  const aclTensor* Where(Opcode comparison, double bound, const aclTensor* then, const aclTensor* otherwise) const {
    return (*this)(Opcode::kWhere, {(*this)(comparison, {x_, Of(bound)}), then, otherwise});
  }
  void Store(const aclTensor* result) const { call_.Store(result, out_); }

 private:
  const Call& call_;
  const aclTensor* x_;
  const aclTensor* out_;
  DType lane_;
};

void RecordHardswishSlope(const Call& call, Opcode is_flat, Opcode is_curved, const aclTensor* gradient,
                          const aclTensor* self, const aclTensor* out) {
  const Slope slope(call, gradient, self, out);
  const aclTensor* curve = slope(Opcode::kAdd, {slope(Opcode::kDiv, {self, slope.Of(3)}), slope.Of(0.5)});
  slope.Store(slope.Where(is_flat, -3, slope.Of(0.0),
                          slope.Where(is_curved, 3, slope(Opcode::kMul, {gradient, curve}), gradient)));
}

}  // namespace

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

FOOTHILL_OPERATOR(LeakyReluBackward, kReals,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclScalar* negativeSlope,
                   bool selfIsResult, aclTensor* out),
                  (gradOutput, self, negativeSlope, selfIsResult, out)) {
  if (selfIsResult && call.RequireReal(negativeSlope) < 0)
    Refuse("negativeSlope is {}, so the result does not tell the sign of the input", negativeSlope->ToDouble());
  const Slope slope(call, gradOutput, self, out);
  slope.Store(slope.Where(Opcode::kGt, 0, gradOutput, slope(Opcode::kMul, {gradOutput, slope.Of(negativeSlope)})));
}

FOOTHILL_OPERATOR(EluBackward, kReals,
                  (const aclTensor* gradOutput, const aclScalar* alpha, const aclScalar* scale,
                   const aclScalar* inputScale, bool isResult, const aclTensor* selfOrResult, aclTensor* gradInput),
                  (gradOutput, alpha, scale, inputScale, isResult, selfOrResult, gradInput)) {
  if (isResult && call.RequireReal(alpha) < 0)
    Refuse("alpha is {}, so the result does not tell the sign of the input", alpha->ToDouble());
  const Slope slope(call, gradOutput, selfOrResult, gradInput);
  const aclTensor* depth = slope.Of(call.RequireReal(alpha) * call.RequireReal(scale));
  const aclTensor* height =
      isResult ? slope(Opcode::kAdd, {selfOrResult, depth})
               : slope(Opcode::kMul,
                       {slope(Opcode::kExp, {slope(Opcode::kMul, {selfOrResult, slope.Of(inputScale)})}), depth});
  const aclTensor* curved = slope(Opcode::kMul, {height, slope.Of(inputScale)});
  slope.Store(slope(Opcode::kMul, {gradOutput, slope.Where(Opcode::kLe, 0, curved, slope.Of(scale))}));
}

FOOTHILL_OPERATOR(HardtanhBackward, kReals,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclScalar* min, const aclScalar* max,
                   aclTensor* out),
                  (gradOutput, self, min, max, out)) {
  const Slope slope(call, gradOutput, self, out);
  const aclTensor* zero = slope.Of(0.0);
  slope.Store(slope.Where(Opcode::kLe, call.RequireReal(min), zero,
                          slope.Where(Opcode::kGe, call.RequireReal(max), zero, gradOutput)));
}

FOOTHILL_OPERATOR(HardsigmoidBackward, kFloats, (const aclTensor* gradOutput, const aclTensor* self, aclTensor* out),
                  (gradOutput, self, out)) {
  const Slope slope(call, gradOutput, self, out);
  const aclTensor* zero = slope.Of(0.0);
  slope.Store(slope.Where(Opcode::kGt, -3,
                          slope.Where(Opcode::kLt, 3, slope(Opcode::kDiv, {gradOutput, slope.Of(6)}), zero), zero));
}

FOOTHILL_OPERATOR(HardswishBackward, kFloats, (const aclTensor* gradOutput, const aclTensor* self, aclTensor* out),
                  (gradOutput, self, out)) {
  RecordHardswishSlope(call, Opcode::kLt, Opcode::kLe, gradOutput, self, out);
}

FOOTHILL_OPERATOR(HardswishBackwardV2, kFloats, (const aclTensor* gradOutput, const aclTensor* self, aclTensor* out),
                  (gradOutput, self, out)) {
  RecordHardswishSlope(call, Opcode::kLe, Opcode::kLt, gradOutput, self, out);
}

FOOTHILL_OPERATOR(SoftplusBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclScalar* beta,
                   const aclScalar* threshold, aclTensor* gradInput),
                  (gradOutput, self, beta, threshold, gradInput)) {
  const Slope slope(call, gradOutput, self, gradInput);
  const auto scaled = [&] { return slope(Opcode::kMul, {self, slope.Of(beta)}); };
  const aclTensor* is_straight = slope(Opcode::kGt, {scaled(), slope.Of(threshold)});
  slope.Store(slope(Opcode::kWhere,
                    {is_straight, gradOutput, slope(Opcode::kMul, {gradOutput, slope(Opcode::kSigmoid, {scaled()})})}));
}

}  // namespace foothill::level2
