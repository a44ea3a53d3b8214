#pragma once

#include <array>

#include "kernels/pooling.h"
#include "level2/call.h"

// What the operators on planes of pixels check alike.
namespace foothill::level2 {

using Pair = std::array<int64_t, 2>;

// For height and width, from one value or two. No values give `otherwise`, if there is one.
Pair RequirePair(const Call& call, const aclIntArray* values, int64_t least, const Pair* otherwise = nullptr);

// A view as [N, C, H, W] of a tensor of rank 3 or 4, whose format says whether the channels come last.
const aclTensor* RequireImages(const Call& call, const aclTensor* tensor);
// The same for a tensor with the rank, format and planes of `model`, and the given height and width.
const aclTensor* RequireImagesLike(const Call& call, const aclTensor* tensor, const aclTensor* model, Pair size);

struct Windows {
  Pair taps;
  Pair stride;
  Pair padding;
  Pair padding_after;
  Pair dilation = {1, 1};
  bool rounds_up = false;
};

// PyTorch's arguments, of which `dilation` may be null.
Windows RequireWindows(const Call& call, const aclIntArray* taps, const aclIntArray* stride, const aclIntArray* padding,
                       const aclIntArray* dilation, bool rounds_up);

// `images` is a view as [N, C, H, W].
kernels::PoolParams RequirePooling(const aclTensor* images, const Windows& windows);

inline Pair GridOf(const kernels::PoolParams& params) { return {params.axes[0].positions, params.axes[1].positions}; }
inline Pair PlaneOf(const aclTensor* images) { return {images->GetViewShape()[2], images->GetViewShape()[3]}; }

}  // namespace foothill::level2
