#include "level0/softmax.h"

#include "aclnnop/aclnn_logsoftmax.h"
#include "aclnnop/aclnn_logsoftmax_backward.h"
#include "aclnnop/aclnn_softmax.h"
#include "aclnnop/aclnn_softmax_backward.h"
#include "aclnnop/aclnn_softmax_cross_entropy_with_logits.h"
#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

void RecordForward(const Call& call, const aclTensor* self, int64_t dim, bool logarithm, const aclTensor* out) {
  call.RequireTypes({self, out});
  call.RequireShape(out, self->GetViewShape());
  call.Store(l0op::Softmax(self, Call::RequireAxis("dim", dim, self), logarithm, out->GetDataType(), call), out);
}

void RecordBackward(const Call& call, const aclTensor* gradient, const aclTensor* result, int64_t dim, bool logarithm,
                    const aclTensor* out) {
  call.RequireTypes({gradient, result, out});
  const op::Shape& shape = gradient->GetViewShape();
  for (const aclTensor* tensor : {result, out}) call.RequireShape(tensor, shape);
  if (RankOf(result) != RankOf(gradient)) result = l0op::Reshape(result, shape, call);
  const int axis = Call::RequireAxis("dim", dim, gradient);
  call.Store(l0op::SoftmaxBackward(gradient, result, axis, logarithm, out->GetDataType(), call), out);
}

}  // namespace

FOOTHILL_OPERATOR(Softmax, kReals, (const aclTensor* self, int64_t dim, aclTensor* out), (self, dim, out)) {
  RecordForward(call, self, dim, false, out);
}

FOOTHILL_OPERATOR(LogSoftmax, kReals, (const aclTensor* self, int64_t dim, aclTensor* out), (self, dim, out)) {
  RecordForward(call, self, dim, true, out);
}

FOOTHILL_OPERATOR(SoftmaxBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* output, int64_t dim, aclTensor* out),
                  (gradOutput, output, dim, out)) {
  RecordBackward(call, gradOutput, output, dim, false, out);
}

FOOTHILL_OPERATOR(LogSoftmaxBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* output, int64_t dim, aclTensor* out),
                  (gradOutput, output, dim, out)) {
  RecordBackward(call, gradOutput, output, dim, true, out);
}

FOOTHILL_OPERATOR(SoftmaxCrossEntropyWithLogits, kFloats,
                  (const aclTensor* features, aclTensor* labels, aclTensor* loss, aclTensor* backprop),
                  (features, labels, loss, backprop)) {
  call.RequireTypes({features});
  call.RequireSameType(features, {labels, loss, backprop});
  call.RequireRank(features, 2, 2);
  call.RequireRank(labels, 1, 2);
  const op::Shape shape = call.RequireBroadcast({features, labels});
  call.RequireShape(loss, {shape[0]});
  call.RequireShape(backprop, shape);
  const auto [losses, gradient] =
      l0op::SoftmaxCrossEntropy(l0op::Expanded(features, shape, call), l0op::Expanded(labels, shape, call), call);
  call.Store(losses, loss);
  call.Store(gradient, backprop);
}

}  // namespace foothill::level2
