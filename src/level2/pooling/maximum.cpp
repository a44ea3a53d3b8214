#include <algorithm>
#include <bit>

#include "aclnnop/aclnn_max_pool.h"
#include "aclnnop/aclnn_max_pool2d_with_indices.h"
#include "aclnnop/aclnn_max_pool2d_with_indices_backward.h"
#include "base/integers.h"
#include "level0/constants.h"
#include "level0/elementwise.h"
#include "level0/pooling.h"
#include "level0/views.h"
#include "level2/operator.h"
#include "level2/pooling/checks.h"
#include "opdev/handles.h"

namespace foothill::level2 {
namespace {

using kernels::Opcode;
using kernels::PoolParams;

constexpr TypeTable kMaxPoolTypes =
    Everywhere({DT_FLOAT16}) | From(Family::k310P, {DT_FLOAT}) |
    From(Family::k950, {DT_BF16, DT_INT8, DT_INT16, DT_INT32, DT_INT64, DT_UINT8, DT_UINT16});

// ONNX's arguments.
Windows RequireOnnxWindows(const Call& call, const aclIntArray* taps, const aclIntArray* strides,
                           const aclIntArray* pads, bool rounds_up) {
  constexpr Pair kOnes = {1, 1};
  constexpr Pair kZeros = {0, 0};
  Windows windows = {
      .taps = RequirePair(call, taps, 1), .stride = RequirePair(call, strides, 1, &kOnes), .rounds_up = rounds_up};
  if (pads->Size() == 4) {
    windows.padding = {(*pads)[0], (*pads)[1]};
    windows.padding_after = {(*pads)[2], (*pads)[3]};
  } else {
    windows.padding = windows.padding_after = RequirePair(call, pads, 0, &kZeros);
  }
  for (const int axis : {0, 1}) {
    const auto [least, most] = std::minmax(windows.padding[axis], windows.padding_after[axis]);
    if (least < 0 || most > windows.taps[axis] - least)
      Refuse("pads is {}, but an axis must have from 0 to kernelShape {} in all", *pads, *taps);
  }
  return windows;
}

PoolParams RequirePlacedPooling(const Call& call, const aclTensor* self, const Windows& windows, bool has_mask) {
  call.RequireTypes({self});
  const aclTensor* images = RequireImages(call, self);
  const Pair counted = has_mask ? windows.taps : PlaneOf(images);
  if (counted[0] * counted[1] > INT32_MAX)
    Refuse("{} has more pixels than an INT32 index can count", has_mask ? "a window" : "a plane of self");
  PoolParams params = RequirePooling(images, windows);
  params.places_are_taps = has_mask;
  return params;
}

// The mask is for the backward operator alone, and has a row for each tap. Ours holds the numbers of the taps that won:
// their lowest bytes in the first row, and any higher bytes in the next.
class Mask {
 public:
  Mask(const Call& call, const aclTensor* mask, const aclTensor* self, const PoolParams& params)
      : call_(call), grid_(GridOf(params)), taps_(params.axes[0].taps * params.axes[1].taps) {
    call.RequireType(mask, DT_INT8);
    const op::Shape& planes = RequireImages(call, self)->GetViewShape();
    op::Shape shape = RankOf(self) == 4 ? op::Shape{planes[0], planes[1]} : op::Shape{planes[1]};
    call.RequireShape(mask, shape.AppendDim(taps_).AppendDim(32 * (CeilDiv(grid_[0] * grid_[1], 16) + 1)));
    mask_ = RankOf(self) == 4 ? mask : l0op::Unsqueezed(mask, 0, call);
  }

  void Write(const aclTensor* taps) const {
    for (int byte = 0; byte < ByteCount(); ++byte) {
      if (byte > 0) taps = l0op::Elementwise(Opcode::kTruncDiv, DT_INT32, {taps, Radix()}, call_);
      call_.Store(taps, Row(byte));
    }
  }

  const aclTensor* Read() const {
    const aclTensor* taps = Row(ByteCount() - 1);
    for (int byte = ByteCount() - 2; byte >= 0; --byte)
      taps = l0op::Elementwise(Opcode::kAddScaled, DT_INT32, {Row(byte), taps, Radix()}, call_);
    return taps;
  }

 private:
  int ByteCount() const { return std::max<int>(1, CeilDiv(std::bit_width<uint64_t>(taps_ - 1), 8)); }
  const aclTensor* Radix() const { return l0op::Constant(256, DT_INT32, call_); }

  // As UINT8, in the shape of the grid.
  const aclTensor* Row(int row) const {
    opdev::Plan& plan = opdev::PlanOf(call_);
    opdev::Operand bytes = plan.OperandOf(l0op::Selected(mask_, 2, row, call_));
    const int64_t stride = bytes.strides[--bytes.rank];
    bytes.Append(grid_[0], grid_[1] * stride);
    bytes.Append(grid_[1], stride);
    bytes.dtype = DT_UINT8;
    return plan.NewView(bytes);
  }

  const Call& call_;
  Pair grid_;
  int64_t taps_;
  const aclTensor* mask_;
};

// Returns the places.
const aclTensor* RecordMaxima(const Call& call, const aclTensor* self, const PoolParams& params, DType place_dtype,
                              const aclTensor* out) {
  call.RequireSameType(self, {out});
  const aclTensor* grid = RequireImagesLike(call, out, self, GridOf(params));
  const l0op::Maxima maxima = l0op::MaxPool(RequireImages(call, self), params, place_dtype, call);
  call.Store(maxima.values, grid);
  return maxima.places;
}

void RecordGradient(const Call& call, const aclTensor* gradient, const aclTensor* self, const aclTensor* places,
                    const PoolParams& params, const aclTensor* out) {
  call.RequireSameType(self, {gradient, out});
  const aclTensor* images = RequireImagesLike(call, out, self, PlaneOf(RequireImages(call, self)));
  const aclTensor* grid = RequireImagesLike(call, gradient, self, GridOf(params));
  call.Store(l0op::MaxPoolBackward(grid, places, params, call), images);
}

}  // namespace

FOOTHILL_OPERATOR(MaxPool, kMaxPoolTypes,
                  (const aclTensor* self, const aclIntArray* kernelShape, const aclIntArray* strides, int64_t autoPad,
                   const aclIntArray* pads, const aclIntArray* dilations, int64_t ceilMode, aclTensor* out),
                  (self, kernelShape, strides, autoPad, pads, dilations, ceilMode, out)) {
  call.RequireTypes({self});
  if (autoPad != 0) Refuse("autoPad is {}, but must be 0", autoPad);
  if (dilations->Size() == 3 || dilations->Size() > 4 ||
      !std::ranges::all_of(*dilations, [](int64_t step) { return step == 1; }))
    Refuse("dilations is {}, but must have 0, 1, 2 or 4 values, all of them 1", *dilations);
  const Windows windows = RequireOnnxWindows(call, kernelShape, strides, pads, ceilMode != 0);
  RecordMaxima(call, self, RequirePooling(RequireImages(call, self), windows), DT_UNDEFINED, out);
}

FOOTHILL_OPERATOR(MaxPool2dWithIndices, kFloats,
                  (const aclTensor* self, const aclIntArray* kernelSize, const aclIntArray* stride,
                   const aclIntArray* padding, const aclIntArray* dilation, bool ceilMode, aclTensor* out,
                   aclTensor* indices),
                  (self, kernelSize, stride, padding, dilation, ceilMode, out, indices)) {
  const PoolParams params =
      RequirePlacedPooling(call, self, RequireWindows(call, kernelSize, stride, padding, dilation, ceilMode), false);
  call.RequireTypes(kIndexTypes, {indices});
  const aclTensor* places = RecordMaxima(call, self, params, indices->GetDataType(), out);
  call.Store(places, RequireImagesLike(call, indices, self, GridOf(params)));
}

FOOTHILL_OPERATOR(MaxPool2dWithMask, kFloats,
                  (const aclTensor* self, const aclIntArray* kernelSize, const aclIntArray* stride,
                   const aclIntArray* padding, const aclIntArray* dilation, bool ceilMode, aclTensor* out,
                   aclTensor* indices),
                  (self, kernelSize, stride, padding, dilation, ceilMode, out, indices)) {
  const PoolParams params =
      RequirePlacedPooling(call, self, RequireWindows(call, kernelSize, stride, padding, dilation, ceilMode), true);
  Mask(call, indices, self, params).Write(RecordMaxima(call, self, params, DT_INT32, out));
}

FOOTHILL_OPERATOR(MaxPool2dWithIndicesBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclTensor* indices,
                   const aclIntArray* kernelSize, const aclIntArray* stride, const aclIntArray* padding,
                   const aclIntArray* dilation, bool ceilMode, aclTensor* gradInput),
                  (gradOutput, self, indices, kernelSize, stride, padding, dilation, ceilMode, gradInput)) {
  const PoolParams params =
      RequirePlacedPooling(call, self, RequireWindows(call, kernelSize, stride, padding, dilation, ceilMode), false);
  call.RequireTypes(kIndexTypes, {indices});
  RecordGradient(call, gradOutput, self, RequireImagesLike(call, indices, self, GridOf(params)), params, gradInput);
}

FOOTHILL_OPERATOR(MaxPool2dWithMaskBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* self, const aclTensor* indices,
                   const aclIntArray* kernelSize, const aclIntArray* stride, const aclIntArray* padding,
                   const aclIntArray* dilation, bool ceilMode, aclTensor* gradInput),
                  (gradOutput, self, indices, kernelSize, stride, padding, dilation, ceilMode, gradInput)) {
  const PoolParams params =
      RequirePlacedPooling(call, self, RequireWindows(call, kernelSize, stride, padding, dilation, ceilMode), true);
  RecordGradient(call, gradOutput, self, Mask(call, indices, self, params).Read(), params, gradInput);
}

}  // namespace foothill::level2
