#include "level0/loss.h"

#include "aclnn/opdev/shape_utils.h"
#include "aclnnop/aclnn_binary_cross_entropy_with_logits.h"
#include "aclnnop/aclnn_binary_cross_entropy_with_logits_backward.h"
#include "aclnnop/aclnn_binary_cross_entropy_with_logits_target_backward.h"
#include "aclnnop/aclnn_l1_loss.h"
#include "aclnnop/aclnn_l1_loss_backward.h"
#include "aclnnop/aclnn_mse_loss.h"
#include "aclnnop/aclnn_mse_loss_backward.h"
#include "aclnnop/aclnn_nll_loss.h"
#include "aclnnop/aclnn_nll_loss2d.h"
#include "aclnnop/aclnn_nll_loss2d_backward.h"
#include "aclnnop/aclnn_nll_loss_backward.h"
#include "level0/reduce.h"
#include "level0/views.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

using kernels::Reduction;

constexpr TypeTable kTargetTypes = kIndexTypes | Everywhere({DT_UINT8});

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
  call.RequireTypes(kTargetTypes, {target});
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

// Each pixel of [N, C, H, W] is a sample.
Samples RequirePixels(const Call& call, const aclTensor* self, const aclTensor* target, const aclTensor* weight,
                      int64_t reduction, int64_t ignored) {
  call.RequireTypes({self, weight});
  call.RequireTypes(kTargetTypes, {target});
  call.RequireRank(self, 4, 4);
  const op::Shape& shape = self->GetViewShape();
  call.RequireShape(target, {shape[0], shape[2], shape[3]});
  call.RequireShape(weight, {shape[1]});
  return {{target->Numel(), shape[1]},
          l0op::Reshape(target, op::Shape{target->Numel()}, call),
          l0op::Reshape(weight, op::Shape{shape[1]}, call),
          {RequireReduction(reduction), ignored}};
}

// A loss with a term for each pair of elements, which is composed in FLOAT.
class PointwiseLoss {
 public:
  PointwiseLoss(const Call& call, const aclTensor* self, const aclTensor* target, const aclTensor* weight,
                int64_t reduction)
      : call_(call),
        shape_(call.RequireBroadcast({self, target})),
        weight_(weight),
        reduction_(RequireReduction(reduction)) {
    call.RequireTypes({self, target});
  }

  const aclTensor* operator()(Opcode opcode, Tensors operands) const {
    return l0op::Elementwise(opcode, DT_FLOAT, operands, call_);
  }
  // `factor` may be null.
  const aclTensor* Weighted(const aclTensor* x, const aclTensor* factor) const {
    if (factor == nullptr) return x;
    call_.RequireTypes({factor});
    if (op::Shape common; !op::BroadcastInferShape(shape_, factor->GetViewShape(), common) || common != shape_)
      Refuse("{} does not broadcast to {}", call_.Describe(factor), shape_);
    return (*this)(Opcode::kMul, {x, factor});
  }
  const aclTensor* Complement(const aclTensor* x) const { return (*this)(Opcode::kSub, {Number(1), x}); }
  // Minus the logarithm of the probability that the logit gives to the outcome.
  const aclTensor* Surprise(const aclTensor* logit, bool outcome) const {
    constexpr double kLinearFrom = 20;
    return (*this)(Opcode::kSoftplus,
                   {outcome ? (*this)(Opcode::kNeg, {logit}) : logit, Number(1), Number(kLinearFrom)});
  }

  void Store(const aclTensor* terms, const aclTensor* out) const {
    call_.RequireTypes({out});
    call_.RequireShape(out, reduction_ == Reduction::kNone ? shape_ : op::Shape());
    terms = Weighted(terms, weight_);
    if (reduction_ == Reduction::kNone) return call_.Store(terms, out);
    call_.Store(l0op::Reduce({.opcode = Opcode::kAdd, .lane = DT_FLOAT, .after = {Opcode::kDiv, Divisor()}}, terms,
                             ~level0::AxisSet(), false, out->GetDataType(), call_),
                out);
  }
  void StoreGradient(const aclTensor* slopes, const aclTensor* gradient, const aclTensor* out) const {
    call_.RequireTypes({out});
    call_.RequireShape(out, shape_);
    call_.Store((*this)(Opcode::kDiv, {Weighted(Weighted(slopes, weight_), gradient), Number(Divisor())}), out);
  }

 private:
  const aclTensor* Number(double value) const { return l0op::Constant(value, DT_FLOAT, call_); }
  double Divisor() const { return reduction_ == Reduction::kMean ? shape_.GetShapeSize() : 1; }

  const Call& call_;
  op::Shape shape_;
  const aclTensor* weight_;
  Reduction reduction_;
};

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

FOOTHILL_OPERATOR(NLLLoss2d, kFloats,
                  (const aclTensor* self, const aclTensor* target, const aclTensor* weight, int64_t reduction,
                   int64_t ignoreIndex, aclTensor* out, aclTensor* totalWeightOut),
                  (self, target, weight, reduction, ignoreIndex, out, totalWeightOut)) {
  const Samples samples = RequirePixels(call, self, target, weight, reduction, ignoreIndex);
  call.RequireTypes({out, totalWeightOut});
  call.RequireShape(out, reduction == 0 ? target->GetViewShape() : op::Shape());
  call.RequireShape(totalWeightOut, {1});
  const aclTensor* rows = l0op::Reshape(l0op::MovedAxis(self, 1, 3, call), samples.shape, call);
  const auto [loss, total_weight] = l0op::Likelihood(rows, samples.targets, samples.weights, samples.params, call);
  call.Store(l0op::Reshape(loss, out->GetViewShape(), call), out);
  call.Store(total_weight, totalWeightOut);
}

FOOTHILL_OPERATOR(NLLLoss2dBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclTensor* target, const aclTensor* weight,
                   int64_t reduction, int64_t ignoreIndex, aclTensor* totalWeight, aclTensor* out),
                  (gradOutput, self, target, weight, reduction, ignoreIndex, totalWeight, out)) {
  call.RequireTypes({gradOutput, totalWeight});
  const Samples samples = RequirePixels(call, self, target, weight, reduction, ignoreIndex);
  call.RequireShape(gradOutput, reduction == 0 ? target->GetViewShape() : op::Shape());
  call.RequireShape(totalWeight, {1});
  const aclTensor* rows =
      l0op::LikelihoodBackward(l0op::Reshape(gradOutput, samples.LossShape(), call), samples.targets, samples.weights,
                               totalWeight, samples.params, self->GetDataType(), call);
  const op::Shape& shape = self->GetViewShape();
  call.StoreAlike(l0op::MovedAxis(l0op::Reshape(rows, {shape[0], shape[2], shape[3], shape[1]}, call), 3, 1, call),
                  out);
}

FOOTHILL_OPERATOR(L1Loss, kFloats, (const aclTensor* self, const aclTensor* target, int64_t reduction, aclTensor* out),
                  (self, target, reduction, out)) {
  const PointwiseLoss loss(call, self, target, nullptr, reduction);
  loss.Store(loss(Opcode::kAbs, {loss(Opcode::kSub, {self, target})}), out);
}

FOOTHILL_OPERATOR(L1LossBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclTensor* target, int64_t reduction,
                   aclTensor* gradInput),
                  (gradOutput, self, target, reduction, gradInput)) {
  const PointwiseLoss loss(call, self, target, nullptr, reduction);
  loss.StoreGradient(loss(Opcode::kSign, {loss(Opcode::kSub, {self, target})}), gradOutput, gradInput);
}

FOOTHILL_OPERATOR(BinaryCrossEntropyWithLogits, kFloats,
                  (const aclTensor* self, const aclTensor* target, const aclTensor* weightOptional,
                   const aclTensor* posWeightOptional, int64_t reduction, aclTensor* out),
                  (self, target, Optional(weightOptional), Optional(posWeightOptional), reduction, out)) {
  const PointwiseLoss loss(call, self, target, weightOptional, reduction);
  const aclTensor* positive = loss(Opcode::kMul, {loss.Weighted(target, posWeightOptional), loss.Surprise(self, true)});
  loss.Store(loss(Opcode::kAddScaled, {positive, loss.Complement(target), loss.Surprise(self, false)}), out);
}

FOOTHILL_OPERATOR(BinaryCrossEntropyWithLogitsBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclTensor* target,
                   const aclTensor* weightOptional, const aclTensor* posWeightOptional, int64_t reduction,
                   aclTensor* out),
                  (gradOutput, self, target, Optional(weightOptional), Optional(posWeightOptional), reduction, out)) {
  const PointwiseLoss loss(call, self, target, weightOptional, reduction);
  const aclTensor* negative = loss(Opcode::kMul, {loss.Complement(target), loss(Opcode::kSigmoid, {self})});
  const aclTensor* miss = loss(Opcode::kSigmoid, {loss(Opcode::kNeg, {self})});
  loss.StoreGradient(loss(Opcode::kSubScaled, {negative, loss.Weighted(target, posWeightOptional), miss}), gradOutput,
                     out);
}

FOOTHILL_OPERATOR(BinaryCrossEntropyWithLogitsTargetBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclTensor* target,
                   const aclTensor* weightOptional, const aclTensor* posWeightOptional, int64_t reduction,
                   aclTensor* gradTarget),
                  (gradOutput, self, target, Optional(weightOptional), Optional(posWeightOptional), reduction,
                   gradTarget)) {
  const PointwiseLoss loss(call, self, target, weightOptional, reduction);
  const aclTensor* positive = loss.Weighted(loss.Surprise(self, true), posWeightOptional);
  loss.StoreGradient(loss(Opcode::kSub, {positive, loss.Surprise(self, false)}), gradOutput, gradTarget);
}

}  // namespace foothill::level2
