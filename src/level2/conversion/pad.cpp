#include <algorithm>

#include "aclnnop/aclnn_constant_pad_nd.h"
#include "aclnnop/aclnn_reflection_pad1d.h"
#include "level0/assemble.h"
#include "level0/constants.h"
#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kPadTypes = kStandard | kWideUnsigned | kFloat8;

// The shape of `self` with a pair of widths added to each axis from the last. Negative ones crop it.
op::Shape RequirePadded(const Call& call, const aclTensor* self, const aclIntArray& widths) {
  if (widths.Size() % 2 != 0 || widths.Size() / 2 > self->GetViewShape().GetDimNum())
    Refuse("{} is {}, but must hold pairs, at most one for each axis of {}", call.NameOf(&widths), widths,
           call.Describe(self));
  op::Shape shape = self->GetViewShape();
  for (size_t k = 0; k < widths.Size(); k += 2) {
    int64_t& extent = shape[RankOf(self) - 1 - k / 2];
    const __int128 padded = __int128{extent} + widths[k] + widths[k + 1];
    if (std::min(widths[k], widths[k + 1]) < -extent || padded < 0 || padded > INT64_MAX)
      Refuse("{} is {}, which does not fit {}", call.NameOf(&widths), widths, call.Describe(self));
    extent = static_cast<int64_t>(padded);
  }
  return shape;
}

}  // namespace

FOOTHILL_OPERATOR(ConstantPadNd, kPadTypes | kFloat4,
                  (const aclTensor* self, const aclIntArray* pad, const aclScalar* value, aclTensor* out),
                  (self, pad, value, out)) {
  call.RequireTypes({self});
  const op::Shape shape = RequirePadded(call, self, *pad);
  call.RequireShape(out, shape);
  const aclTensor* kept = self;
  op::Shape before;
  before.SetDimNum(RankOf(self));
  for (size_t k = 0; k < pad->Size(); k += 2) {
    const int axis = RankOf(self) - 1 - static_cast<int>(k / 2);
    before[axis] = std::max<int64_t>((*pad)[k], 0);
    const int64_t length = shape[axis] - before[axis] - std::max<int64_t>((*pad)[k + 1], 0);
    kept = l0op::Narrowed(kept, axis, before[axis] - (*pad)[k], length, 1, call);
  }
  call.StoreAlike(l0op::Padded(kept, before, shape, l0op::Constant(value, self->GetDataType(), call), call), out);
}

FOOTHILL_OPERATOR(ReflectionPad1d, kPadTypes, (const aclTensor* self, const aclIntArray* padding, aclTensor* out),
                  (self, padding, out)) {
  call.RequireTypes({self});
  call.RequireRank(self, 2, 3);
  const int axis = RankOf(self) - 1;
  const int64_t extent = self->GetViewShape()[axis];
  if (padding->Size() != 2 || std::ranges::max(*padding) >= extent)
    Refuse("padding is {}, but must hold two widths below {}, the last extent of {}", *padding, extent,
           call.Describe(self));
  const op::Shape shape = RequirePadded(call, self, *padding);
  const int64_t left = std::max<int64_t>((*padding)[0], 0);
  const int64_t right = std::max<int64_t>((*padding)[1], 0);
  l0op::Stretches axes[3];
  axes[axis] = {{left, left, -1}, {left - (*padding)[0], shape[axis] - left - right}, {extent - 2, right, -1}};
  call.StoreAlike(l0op::Spliced(self, axes, call), out);
}

}  // namespace foothill::level2
