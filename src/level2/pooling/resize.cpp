#include <cmath>
#include <vector>

#include "aclnnop/aclnn_upsample_nearest_2d.h"
#include "aclnnop/aclnn_upsample_nearest_2d_backward.h"
#include "aclnnop/aclnn_upsample_nearest_2d_v2.h"
#include "level0/constants.h"
#include "level0/gather.h"
#include "level0/pooling.h"
#include "level2/operator.h"
#include "level2/pooling/checks.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kResizedTypes = kReals | Everywhere({DT_UINT8});

Pair RequireSize(const Call& call, const aclTensor* images, const aclIntArray* size, const aclTensor* resized) {
  call.RequireTypes({images});
  call.RequireSameType(images, {resized});
  call.RequireRank(images, 4, 4);
  if (size->Size() != 2) Refuse("outputSize is {}, but must have 2 values", *size);
  return RequirePair(call, size, 1);
}

// How many pixels each position advances by. It is a FLOAT, as in PyTorch.
float StepOf(double scale, int64_t pixels, int64_t positions) {
  return scale > 0 ? static_cast<float>(1 / scale) : static_cast<float>(pixels) / static_cast<float>(positions);
}

l0op::Picks Nearest(const Call& call, const aclTensor* images, int axis, int64_t positions, float step) {
  const auto last = static_cast<double>(images->GetViewShape()[axis] - 1);
  std::vector<int64_t> pixels(positions);
  for (int64_t i = 0; i < positions; ++i)
    pixels[i] = static_cast<int64_t>(std::fmin(last, static_cast<float>(i) * step));
  aclOpExecutor* executor = call;
  return l0op::Picks::Slices(images, axis, l0op::Constant(*executor->AllocIntArray(pixels.data(), pixels.size()), call),
                             call);
}

}  // namespace

FOOTHILL_OPERATOR(UpsampleNearest2dV2, kResizedTypes,
                  (const aclTensor* self, const aclIntArray* outputSize, float scalesH, float scalesW, aclTensor* out),
                  (self, outputSize, scalesH, scalesW, out)) {
  const Pair size = RequireSize(call, self, outputSize, out);
  const aclTensor* resized = RequireImagesLike(call, out, self, size);
  const aclTensor* images = RequireImages(call, self);
  if (out->IsEmpty()) return;
  const op::Shape& shape = images->GetViewShape();
  const float down = StepOf(scalesH, shape[2], size[0]);
  const float across = StepOf(scalesW, shape[3], size[1]);
  if (down == StepOf(0, shape[2], size[0]) && across == StepOf(0, shape[3], size[1]))
    return call.Store(l0op::ResizeNearest(images, size[0], size[1], call), resized);
  const aclTensor* wide = Nearest(call, images, 3, size[1], across).Gather();
  call.Store(Nearest(call, wide, 2, size[0], down).Gather(), resized);
}

FOOTHILL_OPERATOR(UpsampleNearest2d, kResizedTypes,
                  (const aclTensor* self, const aclIntArray* outputSize, aclTensor* out), (self, outputSize, out)) {
  RecordUpsampleNearest2dV2(call, self, outputSize, 0, 0, out);
}

FOOTHILL_OPERATOR(UpsampleNearest2dBackward, kReals,
                  (const aclTensor* gradOut, const aclIntArray* outputSize, const aclIntArray* inputSize,
                   double scalesH, double scalesW, aclTensor* gradInput),
                  (gradOut, outputSize, inputSize, scalesH, scalesW, gradInput)) {
  const Pair size = RequireSize(call, gradInput, outputSize, gradOut);
  const aclTensor* sums = RequireImagesLike(call, gradOut, gradInput, size);
  const aclTensor* images = RequireImages(call, gradInput);
  const op::Shape given = opdev::ShapeOf(*inputSize);
  if (given != gradInput->GetViewShape() && given != images->GetViewShape())
    Refuse("inputSize is {}, which does not match {}", *inputSize, call.Describe(gradInput));
  if (gradInput->IsEmpty()) return;
  const DType lane = kernels::LaneOf(gradOut->GetDataType());
  sums = l0op::Cast(sums, lane, call);
  for (const int axis : {2, 3}) {
    op::Shape shape = sums->GetViewShape();
    shape[axis] = images->GetViewShape()[axis];
    const aclTensor* narrower = l0op::Full(shape, l0op::Constant(0, lane, call), call);
    const float step = StepOf(axis == 2 ? scalesH : scalesW, shape[axis], size[axis - 2]);
    Nearest(call, narrower, axis, size[axis - 2], step).Scatter(kernels::Opcode::kAdd, sums, narrower);
    sums = narrower;
  }
  call.Store(sums, images);
}

}  // namespace foothill::level2
