#include "level2/pooling/checks.h"

#include <algorithm>

#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

bool HasChannelsLast(const aclTensor* tensor) { return tensor->GetViewFormat() == ge::FORMAT_NHWC; }

const aclTensor* AsImages(const Call& call, const aclTensor* tensor, bool channels_last) {
  const aclTensor* images = RankOf(tensor) == 3 ? l0op::Unsqueezed(tensor, 0, call) : tensor;
  return channels_last ? l0op::MovedAxis(images, 3, 1, call) : images;
}

}  // namespace

Pair RequirePair(const Call& call, const aclIntArray* values, int64_t least, const Pair* otherwise) {
  if (values->Size() == 0 && otherwise != nullptr) return *otherwise;
  if (values->Size() != 1 && values->Size() != 2)
    Refuse("{} is {}, but must have 1 or 2 values", call.NameOf(values), *values);
  if (std::ranges::any_of(*values, [&](int64_t value) { return value < least || value > INT32_MAX; }))
    Refuse("{} is {}, but its values must be from {} to {}", call.NameOf(values), *values, least, INT32_MAX);
  return {(*values)[0], (*values)[values->Size() - 1]};
}

const aclTensor* RequireImages(const Call& call, const aclTensor* tensor) {
  call.RequireRank(tensor, 3, 4);
  const aclTensor* images = AsImages(call, tensor, HasChannelsLast(tensor));
  const Pair size = PlaneOf(images);
  if (std::ranges::min(size) < 1 || std::ranges::max(size) > INT32_MAX)
    Refuse("the height and width of {} must be from 1 to {}", call.Describe(tensor), INT32_MAX);
  return images;
}

const aclTensor* RequireImagesLike(const Call& call, const aclTensor* tensor, const aclTensor* model, Pair size) {
  const bool channels_last = HasChannelsLast(model);
  if (HasChannelsLast(tensor) != channels_last) {
    Refuse("{} has the format {}, but {} has {}", call.NameOf(tensor), tensor->GetViewFormat(), call.NameOf(model),
           model->GetViewFormat());
  }
  op::Shape shape = model->GetViewShape();
  const int height = RankOf(model) - (channels_last ? 3 : 2);
  shape[height] = size[0];
  shape[height + 1] = size[1];
  if (tensor->GetViewShape() != shape)
    Refuse("{} is {}, but must be {}", call.NameOf(tensor), tensor->GetViewShape(), shape);
  return AsImages(call, tensor, channels_last);
}

Windows RequireWindows(const Call& call, const aclIntArray* taps, const aclIntArray* stride, const aclIntArray* padding,
                       const aclIntArray* dilation, bool rounds_up) {
  Windows windows = {.taps = RequirePair(call, taps, 1), .rounds_up = rounds_up};
  windows.stride = RequirePair(call, stride, 1, &windows.taps);
  windows.padding = windows.padding_after = RequirePair(call, padding, 0);
  if (dilation != nullptr) windows.dilation = RequirePair(call, dilation, 1);
  if (windows.padding[0] > windows.taps[0] / 2 || windows.padding[1] > windows.taps[1] / 2)
    Refuse("{} is {}, but must be at most half of {} {}", call.NameOf(padding), *padding, call.NameOf(taps), *taps);
  return windows;
}

kernels::PoolParams RequirePooling(const aclTensor* images, const Windows& windows) {
  kernels::PoolParams params;
  for (const int index : {0, 1}) {
    kernels::PoolAxis& axis = params.axes[index];
    axis = {{PlaneOf(images)[index], 0, windows.taps[index], windows.stride[index], windows.padding[index],
             windows.dilation[index]},
            windows.padding_after[index]};
    const int64_t reach = axis.dilation * (axis.taps - 1) + 1;
    const int64_t padded = axis.pixels + axis.padding + axis.padding_after;
    const int64_t slack = padded - reach + (windows.rounds_up ? axis.stride - 1 : 0);
    if (slack < 0) {
      Refuse("a window spans {} pixels, but the {} is only {}, padding included", reach,
             index == 0 ? "height" : "width", padded);
    }
    axis.positions = slack / axis.stride + 1;
    // Rounding up must not add a window that starts beyond the image.
    if (windows.rounds_up && (axis.positions - 1) * axis.stride >= axis.pixels + axis.padding) --axis.positions;
  }
  return params;
}

}  // namespace foothill::level2
