#include <algorithm>

#include "aclnnop/aclnn_add_rms_norm.h"
#include "aclnnop/aclnn_layer_norm.h"
#include "aclnnop/aclnn_layer_norm_backward.h"
#include "aclnnop/aclnn_rms_norm.h"
#include "aclnnop/aclnn_rms_norm_grad.h"
#include "level0/norm.h"
#include "level2/gradients.h"
#include "level2/operator.h"

// The norms over a tensor's last axes.
namespace foothill::level2 {
namespace {

using l0op::NormShape;

// `source` is the argument that gives `last`.
NormShape RequireLastAxes(const Call& call, const aclTensor* x, std::span<const int64_t> last, const void* source) {
  const std::span<const int64_t> shape = x->GetViewShape();
  if (last.empty() || last.size() > shape.size() || !std::ranges::equal(last, shape.last(last.size()))) {
    Refuse("{} is {}, but must be one or more of the last extents of {}", call.NameOf(source), opdev::ListText(last),
           call.Describe(x));
  }
  return NormShape::OfLastAxes(x->GetViewShape(), static_cast<int>(last.size()));
}

void RequireShapes(const Call& call, Tensors tensors, const op::Shape& shape) {
  for (const aclTensor* tensor : tensors) {
    if (tensor != nullptr) call.RequireShape(tensor, shape);
  }
}

// Statistics have extent 1 along the normalised axes. llama.cpp leaves those axes out.
void RequireStatistics(const Call& call, Tensors statistics, const aclTensor* x, const NormShape& shape) {
  for (const aclTensor* tensor : statistics) {
    if (tensor == nullptr || tensor->GetViewShape() == shape.rows || (tensor->IsEmpty() && x->IsEmpty())) continue;
    op::Shape kept = shape.rows;
    while (static_cast<int>(kept.GetDimNum()) < RankOf(x)) kept.AppendDim(1);
    call.RequireShape(tensor, kept);
  }
}

// PyTorch describes the statistics of no rows as [0].
const aclTensor* UnlessEmpty(const aclTensor* tensor) {
  return tensor != nullptr && tensor->IsEmpty() ? nullptr : tensor;
}

void RecordRms(const Call& call, const l0op::NormInputs& inputs, double epsilon, const aclTensor* y,
               const aclTensor* rstd, const aclTensor* sum) {
  call.RequireTypes({inputs.x, inputs.weight});
  call.RequireSameType(inputs.x, {inputs.addend, y, sum});
  if (rstd != nullptr) call.RequireType(rstd, DT_FLOAT);
  const NormShape shape = RequireLastAxes(call, inputs.x, inputs.weight->GetViewShape(), inputs.weight);
  RequireShapes(call, {inputs.addend, y, sum}, inputs.x->GetViewShape());
  RequireStatistics(call, {rstd}, inputs.x, shape);
  l0op::Norm(shape, inputs, {.epsilon = epsilon, .centred = false}, {.y = y, .rstd = UnlessEmpty(rstd), .sum = sum},
             call);
}

}  // namespace

FOOTHILL_OPERATOR(RmsNorm, kFloats,
                  (const aclTensor* x, const aclTensor* gamma, double epsilon, const aclTensor* yOut,
                   const aclTensor* rstdOut),
                  (x, gamma, epsilon, yOut, rstdOut)) {
  RecordRms(call, {x, gamma}, epsilon, yOut, rstdOut, nullptr);
}

FOOTHILL_OPERATOR(AddRmsNorm, kFloats,
                  (const aclTensor* x1, const aclTensor* x2, const aclTensor* gamma, double epsilon, aclTensor* yOut,
                   aclTensor* rstdOut, aclTensor* xOut),
                  (x1, x2, gamma, epsilon, yOut, Optional(rstdOut), Optional(xOut))) {
  if (rstdOut != nullptr && xOut == nullptr) Fail(ACLNN_ERR_PARAM_NULLPTR, "xOut is null, but rstdOut is not");
  if (!(epsilon >= 0)) Refuse("epsilon is {}, but must not be negative", epsilon);
  RecordRms(call, {.x = x1, .weight = gamma, .addend = x2}, epsilon, yOut, rstdOut, xOut);
}

FOOTHILL_OPERATOR(LayerNorm, kFloats,
                  (const aclTensor* input, const aclIntArray* normalizedShape, const aclTensor* weightOptional,
                   const aclTensor* biasOptional, double eps, aclTensor* out, aclTensor* meanOutOptional,
                   aclTensor* rstdOutOptional),
                  (input, normalizedShape, Optional(weightOptional), Optional(biasOptional), eps, out,
                   Optional(meanOutOptional), Optional(rstdOutOptional))) {
  call.RequireTypes({input, weightOptional, biasOptional, out, meanOutOptional, rstdOutOptional});
  const NormShape shape = RequireLastAxes(call, input, *normalizedShape, normalizedShape);
  RequireShapes(call, {weightOptional, biasOptional}, opdev::ShapeOf(*normalizedShape));
  call.RequireShape(out, input->GetViewShape());
  RequireStatistics(call, {meanOutOptional, rstdOutOptional}, input, shape);
  l0op::Norm(shape, {input, weightOptional, biasOptional}, {eps},
             {out, UnlessEmpty(meanOutOptional), UnlessEmpty(rstdOutOptional)}, call);
}

FOOTHILL_OPERATOR(LayerNormBackward, kFloats,
                  (const aclTensor* gradOut, const aclTensor* input, const aclIntArray* normalizedShape,
                   const aclTensor* mean, const aclTensor* rstd, const aclTensor* weightOptional,
                   const aclTensor* biasOptional, const aclBoolArray* outputMask, aclTensor* gradInputOut,
                   aclTensor* gradWeightOut, aclTensor* gradBiasOut),
                  (gradOut, input, normalizedShape, mean, rstd, Optional(weightOptional), Optional(biasOptional),
                   outputMask, Optional(gradInputOut), Optional(gradWeightOut), Optional(gradBiasOut))) {
  call.RequireTypes({gradOut, input, mean, rstd, weightOptional, biasOptional});
  const Gradients wanted = RequireGradients(call, outputMask, {gradInputOut, gradWeightOut, gradBiasOut});
  const NormShape shape = RequireLastAxes(call, input, *normalizedShape, normalizedShape);
  RequireShapes(call, {gradOut, wanted[0]}, input->GetViewShape());
  RequireShapes(call, {weightOptional, biasOptional, wanted[1], wanted[2]}, opdev::ShapeOf(*normalizedShape));
  RequireStatistics(call, {mean, rstd}, input, shape);
  l0op::NormBackward(shape, {gradOut, input, mean, rstd, weightOptional}, {}, wanted, call);
}

FOOTHILL_OPERATOR(RmsNormGrad, kFloats,
                  (const aclTensor* dy, const aclTensor* x, const aclTensor* rstd, const aclTensor* gamma,
                   const aclTensor* dxOut, const aclTensor* dgammaOut),
                  (dy, x, rstd, gamma, dxOut, dgammaOut)) {
  call.RequireTypes({dy, gamma});
  call.RequireSameType(dy, {x, dxOut});
  for (const aclTensor* tensor : {rstd, dgammaOut}) call.RequireType(tensor, DT_FLOAT);
  const NormShape shape = RequireLastAxes(call, x, gamma->GetViewShape(), gamma);
  RequireShapes(call, {dy, dxOut}, x->GetViewShape());
  call.RequireShape(dgammaOut, gamma->GetViewShape());
  RequireStatistics(call, {rstd}, x, shape);
  l0op::NormBackward(shape, {dy, x, nullptr, rstd, gamma}, {}, {dxOut, dgammaOut, nullptr}, call);
}

}  // namespace foothill::level2
