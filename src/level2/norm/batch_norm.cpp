#include "level0/batch_norm.h"
#include "aclnnop/aclnn_batch_norm.h"
#include "aclnnop/aclnn_batch_norm_backward.h"
#include "level0/views.h"
#include "level2/elementwise.h"
#include "level2/gradients.h"

namespace foothill::level2 {
namespace {

// A tensor seen as a row for each channel.
class Channels {
 public:
  Channels(const Call& call, const aclTensor* input) : call_(call), input_(input) {
    call.RequireTypes({input});
    call.RequireRank(input, 2, 8);
    const op::Format format = input->GetViewFormat();
    axis_ = format == ge::FORMAT_NHWC || format == ge::FORMAT_NDHWC ? RankOf(input) - 1 : 1;
    shape_ = l0op::ChannelRows(input, axis_, call);
  }

  const l0op::NormShape& shape() const { return shape_; }
  int axis() const { return axis_; }
  int64_t length() const { return shape_.row.GetShapeSize(); }

  // Of a tensor that is null or like the input.
  const aclTensor* Rows(const aclTensor* tensor) const {
    if (tensor == nullptr) return nullptr;
    call_.RequireSameType(input_, {tensor});
    if (tensor->GetViewShape() != input_->GetViewShape())
      Refuse("{} must have the shape of {}", call_.Describe(tensor), call_.Describe(input_));
    return l0op::MovedAxis(tensor, axis_, 0, call_);
  }

  void RequireOneEach(Tensors tensors) const {
    call_.RequireTypes(tensors);
    for (const aclTensor* tensor : tensors) {
      if (tensor != nullptr) call_.RequireShape(tensor, shape_.rows);
    }
  }

  // `values`, or if that is null a constant for each channel.
  const aclTensor* Or(const aclTensor* values, double otherwise) const {
    return values != nullptr ? values : l0op::Expanded(l0op::Constant(otherwise, DT_FLOAT, call_), shape_.rows, call_);
  }

 private:
  const Call& call_;
  const aclTensor* input_;
  int axis_;
  l0op::NormShape shape_;
};

const aclTensor* Apply(const Call& call, Opcode opcode, Tensors operands) {
  return l0op::Elementwise(opcode, DT_FLOAT, operands, call);
}

// Despite its name, saveInvstd holds the variance on the earlier chips.
bool SavesVariance(const Call& call) { return call.chip().family != Family::k950; }

}  // namespace

FOOTHILL_OPERATOR(BatchNorm, kFloats,
                  (const aclTensor* input, const aclTensor* weight, const aclTensor* bias, aclTensor* runningMean,
                   aclTensor* runningVar, bool training, double momentum, double eps, aclTensor* output,
                   aclTensor* saveMean, aclTensor* saveInvstd),
                  (input, Optional(weight), Optional(bias), Optional(runningMean), Optional(runningVar), training,
                   momentum, eps, output, Optional(saveMean), Optional(saveInvstd))) {
  const Channels channels(call, input);
  channels.Rows(output);
  channels.RequireOneEach({weight, bias, runningMean, runningVar});
  if (!training) {
    const l0op::NormInputs inputs = {input, channels.Or(weight, 1), channels.Or(bias, 0)};
    const l0op::Moments running = {channels.Or(runningMean, 0), channels.Or(runningVar, 1)};
    return l0op::BatchNormInference(inputs, channels.axis(), running, eps, output, call);
  }
  if (saveMean == nullptr || saveInvstd == nullptr)
    Fail(ACLNN_ERR_PARAM_NULLPTR, "{} is null, but training is set", saveMean == nullptr ? "saveMean" : "saveInvstd");
  channels.RequireOneEach({saveMean, saveInvstd});
  if (input->IsEmpty()) return;

  const auto [mean, variance] = l0op::BatchNormTraining({input, weight, bias}, channels.axis(), eps, output, call);
  call.Store(mean, saveMean);
  call.Store(SavesVariance(call) ? variance : l0op::Rstd(variance, eps, call), saveInvstd);
  const auto follow = [&](const aclTensor* running, const aclTensor* batch) {
    if (running != nullptr)
      call.Store(Apply(call, Opcode::kLerp, {running, batch, l0op::Constant(momentum, DT_FLOAT, call)}), running);
  };
  follow(runningMean, mean);
  const double unbiased = channels.length() / (channels.length() - 1.0);
  follow(runningVar, Apply(call, Opcode::kMul, {variance, l0op::Constant(unbiased, DT_FLOAT, call)}));
}

FOOTHILL_OPERATOR(BatchNormBackward, kFloats,
                  (const aclTensor* gradOut, const aclTensor* input, const aclTensor* weight,
                   const aclTensor* runningMean, const aclTensor* runningVar, const aclTensor* saveMean,
                   const aclTensor* saveInvstd, bool training, double eps, const aclBoolArray* outputMask,
                   aclTensor* gradInput, aclTensor* gradWeight, aclTensor* gradBias),
                  (gradOut, input, Optional(weight), Optional(runningMean), Optional(runningVar), Optional(saveMean),
                   Optional(saveInvstd), training, eps, outputMask, Optional(gradInput), Optional(gradWeight),
                   Optional(gradBias))) {
  call.RequireTypes({gradOut});
  const Channels channels(call, input);
  Gradients wanted = RequireGradients(call, outputMask, {gradInput, gradWeight, gradBias});
  wanted[0] = channels.Rows(wanted[0]);
  const aclTensor* mean = training ? saveMean : runningMean;
  const aclTensor* spread = training ? saveInvstd : runningVar;
  if (training && (mean == nullptr || spread == nullptr))
    Fail(ACLNN_ERR_PARAM_NULLPTR, "{} is null, but training is set", mean == nullptr ? "saveMean" : "saveInvstd");
  channels.RequireOneEach({weight, mean, spread, wanted[1], wanted[2]});
  const aclTensor* rstd = training && !SavesVariance(call) ? spread : l0op::Rstd(channels.Or(spread, 1), eps, call);
  l0op::NormBackward(channels.shape(),
                     {channels.Rows(gradOut), channels.Rows(input), channels.Or(mean, 0), rstd, weight},
                     {.weighs_rows = true, .is_frozen = !training}, wanted, call);
}

}  // namespace foothill::level2
