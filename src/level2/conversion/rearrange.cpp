#include <algorithm>

#include "aclnnop/aclnn_flip.h"
#include "aclnnop/aclnn_repeat.h"
#include "aclnnop/aclnn_repeat_interleave.h"
#include "aclnnop/aclnn_roll.h"
#include "aclnnop/aclnn_slice.h"
#include "aclnnop/aclnn_tril.h"
#include "aclnnop/aclnn_triu.h"
#include "level0/assemble.h"
#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kMovable = kStandard | kWideUnsigned | kFloat8;
constexpr TypeTable kTriangleTypes = kStandard | kWideUnsigned | From(Family::k910B, {DT_COMPLEX32});

int64_t RequireRepeats(int64_t extent, int64_t times) {
  int64_t product = 0;
  if (times < 0 || __builtin_mul_overflow(extent, times, &product))
    Refuse("an axis of {} cannot repeat {} times", extent, times);
  return product;
}

void RecordInterleaved(const Call& call, const aclTensor* self, int64_t repeats, int axis, int64_t output_size,
                       const aclTensor* out) {
  op::Shape shape = self->GetViewShape();
  shape[axis] = RequireRepeats(shape[axis], repeats);
  if (output_size != shape[axis])
    Refuse("outputSize is {}, but {} repeats of {} entries are {}", output_size, repeats, self->GetViewShape()[axis],
           shape[axis]);
  call.RequireShape(out, shape);
  call.StoreAlike(l0op::Repeated(self, shape, true, call), out);
}

const aclTensor* Rolled(const Call& call, const aclTensor* x, const aclIntArray& shifts,
                        std::span<const int64_t> dims) {
  l0op::Stretches axes[kernels::kMaxRank];
  for (size_t k = 0; k < dims.size(); ++k) {
    const int axis = Call::RequireAxis("dims", dims[k], x);
    if (x->Numel() <= 1) continue;
    const int64_t extent = x->GetViewShape()[axis];
    // An axis may be named again.
    const int64_t start = ((axes[axis].empty() ? 0 : axes[axis][0].start) - shifts[k] % extent + extent) % extent;
    axes[axis] = {{start, extent - start}, {0, start}};
  }
  return l0op::Spliced(x, axes, call);
}

void RecordTriangle(const Call& call, const aclTensor* self, bool upper, int64_t diagonal, const aclTensor* out) {
  call.RequireTypes({self});
  call.RequireRank(self, 2, kernels::kMaxRank);
  call.StoreAlike(l0op::Triangle(self, upper, diagonal, call), out);
}

}  // namespace

FOOTHILL_OPERATOR(Slice, kMovable,
                  (const aclTensor* self, int64_t dim, int64_t start, int64_t end, int64_t step, aclTensor* out),
                  (self, dim, start, end, step, out)) {
  call.RequireTypes({self});
  call.RequireRank(self, 1, kernels::kMaxRank);
  const int axis = Call::RequireAxis("dim", dim, self);
  if (step <= 0) Refuse("step is {}, but must be positive", step);
  const int64_t extent = self->GetViewShape()[axis];
  const auto place = [&](int64_t position) {
    return std::clamp<int64_t>(position < 0 ? position + extent : position, 0, extent);
  };
  const int64_t length = place(end) > place(start) ? (place(end) - place(start) - 1) / step + 1 : 0;
  call.StoreAlike(l0op::Narrowed(self, axis, place(start), length, step, call), out);
}

FOOTHILL_OPERATOR(Flip, kMovable, (const aclTensor* self, const aclIntArray* dims, aclTensor* out), (self, dims, out)) {
  call.RequireTypes({self});
  const aclTensor* view = self;
  for (const int64_t axis : level0::ResolveAxes(*dims, RankOf(self), "dims", ACLNN_ERR_PARAM_INVALID)) {
    if (RankOf(self) != 0)
      view = l0op::Narrowed(view, axis, self->GetViewShape()[axis] - 1, self->GetViewShape()[axis], -1, call);
  }
  call.StoreAlike(view, out);
}

FOOTHILL_OPERATOR(Repeat, kMovable, (const aclTensor* self, const aclIntArray* repeats, aclTensor* out),
                  (self, repeats, out)) {
  call.RequireTypes({self});
  if (std::ssize(repeats->values) < RankOf(self) || repeats->Size() > kernels::kMaxRank)
    Refuse("repeats is {}, but {} needs from {} to {} entries", *repeats, call.Describe(self), RankOf(self),
           kernels::kMaxRank);
  const aclTensor* source = self;
  while (RankOf(source) < std::ssize(repeats->values)) source = l0op::Unsqueezed(source, 0, call);
  op::Shape shape = source->GetViewShape();
  for (int axis = 0; axis < RankOf(source); ++axis) shape[axis] = RequireRepeats(shape[axis], (*repeats)[axis]);
  call.RequireShape(out, shape);
  call.StoreAlike(l0op::Repeated(source, shape, false, call), out);
}

FOOTHILL_OPERATOR(RepeatInterleaveIntWithDim, kMovable,
                  (const aclTensor* self, int64_t repeats, int64_t dim, int64_t outputSize, aclTensor* out),
                  (self, repeats, dim, outputSize, out)) {
  call.RequireTypes({self});
  call.RequireRank(self, 1, kernels::kMaxRank);
  RecordInterleaved(call, self, repeats, Call::RequireAxis("dim", dim, self), outputSize, out);
}

FOOTHILL_OPERATOR(RepeatInterleaveInt, kMovable,
                  (const aclTensor* self, int64_t repeats, int64_t outputSize, aclTensor* out),
                  (self, repeats, outputSize, out)) {
  call.RequireTypes({self});
  RecordInterleaved(call, l0op::Reshape(self, {self->Numel()}, call), repeats, 0, outputSize, out);
}

FOOTHILL_OPERATOR(Roll, kMovable,
                  (const aclTensor* x, const aclIntArray* shifts, const aclIntArray* dims, aclTensor* out),
                  (x, shifts, dims, out)) {
  call.RequireTypes({x});
  if (shifts->Size() != std::max<uint64_t>(dims->Size(), 1))
    Refuse("shifts is {}, but needs one entry for each of dims {}, or just one if that is empty", *shifts, *dims);
  if (dims->Size() != 0) return call.StoreAlike(Rolled(call, x, *shifts, *dims), out);
  const int64_t only_axis[] = {0};
  call.StoreAlike(
      l0op::Reshape(Rolled(call, l0op::Reshape(x, {x->Numel()}, call), *shifts, only_axis), x->GetViewShape(), call),
      out);
}

FOOTHILL_OPERATOR(Tril, kTriangleTypes, (const aclTensor* self, int64_t diagonal, aclTensor* out),
                  (self, diagonal, out)) {
  RecordTriangle(call, self, false, diagonal, out);
}

FOOTHILL_OPERATOR(InplaceTril, kTriangleTypes, (const aclTensor* selfRef, int64_t diagonal), (selfRef, diagonal)) {
  RecordTriangle(call, selfRef, false, diagonal, selfRef);
}

FOOTHILL_OPERATOR(Triu, kTriangleTypes, (const aclTensor* self, int64_t diagonal, aclTensor* out),
                  (self, diagonal, out)) {
  RecordTriangle(call, self, true, diagonal, out);
}

FOOTHILL_OPERATOR(InplaceTriu, kTriangleTypes, (aclTensor * selfRef, int64_t diagonal), (selfRef, diagonal)) {
  RecordTriangle(call, selfRef, true, diagonal, selfRef);
}

}  // namespace foothill::level2
