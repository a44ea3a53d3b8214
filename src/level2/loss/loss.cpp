#include "level0/loss.h"

#include "aclnnop/aclnn_mse_loss.h"
#include "aclnnop/aclnn_mse_loss_backward.h"
#include "aclnnop/aclnn_nll_loss.h"
#include "aclnnop/aclnn_nll_loss_backward.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

using kernels::Reduction;

Reduction RequireReduction(int64_t reduction) {
  if (reduction < 0 || reduction > 2) Refuse("reduction is {}, but must be 0 (none), 1 (mean) or 2 (sum)", reduction);
  return static_cast<Reduction>(reduction);
}

// The operands of a likelihood, where a single sample counts as a batch of one.
struct Samples {
  op::Shape shape;  // [N, C]
  const aclTensor* targets;
  const aclTensor* weights;
  kernels::LikelihoodParams params;

  op::Shape LossShape() const { return {params.reduction == Reduction::kNone ? shape[0] : 1}; }
};

Samples RequireSamples(const Call& call, const aclTensor* self, const aclTensor* target, const aclTensor* weight,
                       int64_t reduction, int64_t ignored) {
  call.RequireTypes({self, weight});
  call.RequireTypes(kIndexTypes | Everywhere({DT_UINT8}), {target});
  call.RequireRank(self, 1, 2);
  const bool is_batch = RankOf(self) == 2;
  const op::Shape shape = is_batch ? self->GetViewShape() : op::Shape{1, self->Numel()};
  call.RequireShape(target, {shape[0]});
  call.RequireShape(weight, {shape[1]});
  const Reduction asked = RequireReduction(reduction);
  // As in PyTorch, a single sample has a total weight even if it is not reduced.
  return {shape,
          l0op::Reshape(target, op::Shape{shape[0]}, call),
          l0op::Reshape(weight, op::Shape{shape[1]}, call),
          {!is_batch && asked == Reduction::kNone ? Reduction::kSum : asked, ignored}};
}

}  // namespace

FOOTHILL_OPERATOR(NLLLoss, kFloats,
                  (const aclTensor* self, const aclTensor* target, const aclTensor* weight, int64_t reduction,
                   int64_t ignoreIndex, aclTensor* out, aclTensor* totalWeightOut),
                  (self, target, weight, reduction, ignoreIndex, out, totalWeightOut)) {
  const Samples samples = RequireSamples(call, self, target, weight, reduction, ignoreIndex);
  call.RequireTypes({out, totalWeightOut});
  call.RequireShape(out, samples.LossShape());
  call.RequireShape(totalWeightOut, {1});
  const auto [loss, total_weight] = l0op::Likelihood(l0op::Reshape(self, samples.shape, call), samples.targets,
                                                     samples.weights, samples.params, call);
  call.Store(loss, out);
  call.Store(total_weight, totalWeightOut);
}

FOOTHILL_OPERATOR(NLLLossBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclTensor* target, const aclTensor* weight,
                   int64_t reduction, int64_t ignoreIndex, const aclTensor* totalWeight, aclTensor* out),
                  (gradOutput, self, target, weight, reduction, ignoreIndex, totalWeight, out)) {
  call.RequireTypes({gradOutput, totalWeight});
  const Samples samples = RequireSamples(call, self, target, weight, reduction, ignoreIndex);
  call.RequireShape(gradOutput, samples.LossShape());
  call.RequireShape(totalWeight, {1});
  const aclTensor* gradient =
      l0op::LikelihoodBackward(l0op::Reshape(gradOutput, samples.LossShape(), call), samples.targets, samples.weights,
                               totalWeight, samples.params, self->GetDataType(), call);
  call.StoreAlike(l0op::Reshape(gradient, self->GetViewShape(), call), out);
}

FOOTHILL_OPERATOR(MseLoss, kFloats, (const aclTensor* self, const aclTensor* target, int64_t reduction, aclTensor* out),
                  (self, target, reduction, out)) {
  call.RequireTypes({self, target, out});
  const Reduction asked = RequireReduction(reduction);
  const op::Shape shape = call.RequireBroadcast({self, target});
  call.RequireShape(out, asked == Reduction::kNone ? shape : op::Shape());
  if (asked == Reduction::kNone) {
    const aclTensor* errors = l0op::Elementwise(Opcode::kSub, DT_FLOAT, {self, target}, call);
    return call.Store(l0op::Elementwise(Opcode::kSquare, DT_FLOAT, {errors}, call), out);
  }
  const double divisor = asked == Reduction::kMean ? shape.GetShapeSize() : 1;
  call.Store(l0op::SquaredError(self, target, divisor, out->GetDataType(), call), out);
}

FOOTHILL_OPERATOR(MseLossBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclTensor* target, int64_t reduction,
                   aclTensor* out),
                  (gradOutput, self, target, reduction, out)) {
  call.RequireTypes({gradOutput, self, target, out});
  call.RequireBroadcastInto({gradOutput, self, target}, out);
  const double factor = RequireReduction(reduction) == Reduction::kMean ? 2.0 / self->Numel() : 2;
  const auto apply = [&](Opcode opcode, Tensors operands) {
    return l0op::Elementwise(opcode, DT_FLOAT, operands, call);
  };
  const aclTensor* slopes =
      apply(Opcode::kMul, {apply(Opcode::kSub, {self, target}), l0op::Constant(factor, DT_FLOAT, call)});
  call.Store(apply(Opcode::kMul, {slopes, gradOutput}), out);
}

}  // namespace foothill::level2
