#include <algorithm>

#include "base/integers.h"
#include "foothill/level0/layout.h"
#include "level0/constants.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

// A tiled format is the logical tensor, padded with zeros and cut into four axes, of which two change places.
struct Tiling {
  op::Format plain_format;
  op::Shape padded;
  op::Shape cut;
  int swapped_axis;  // with the next
  op::Shape storage;
};

Tiling TilingOf(op::Format format, const op::Shape& shape, DType dtype) {
  const size_t rank = shape.GetDimNum();
  Tiling tiling = {.padded = shape};
  if (format == ge::FORMAT_FRACTAL_NZ && rank >= 2) {
    const int64_t c0 = 256 / BitsOf(dtype);
    const int64_t rows = tiling.padded[rank - 2] = RoundUp(shape[rank - 2], 16);
    const int64_t cols = tiling.padded[rank - 1] = RoundUp(shape[rank - 1], c0);
    tiling.storage = opdev::ShapeOf({shape.begin(), rank - 2});
    tiling.cut = {tiling.storage.GetShapeSize(), rows, cols / c0, c0};
    tiling.storage.AppendDim(cols / c0).AppendDim(rows / 16).AppendDim(16).AppendDim(c0);
    tiling.plain_format = ge::FORMAT_ND;
    tiling.swapped_axis = 1;
  } else if (format == ge::FORMAT_NC1HWC0 && rank == 4) {
    const int64_t c0 = BitsOf(dtype) == 8 ? 32 : 16;
    const int64_t channels = tiling.padded[1] = RoundUp(shape[1], c0);
    tiling.storage = {shape[0], channels / c0, shape[2], shape[3], c0};
    tiling.cut = {shape[0], channels / c0, c0, shape[2] * shape[3]};
    tiling.plain_format = ge::FORMAT_NCHW;
    tiling.swapped_axis = 2;
  } else {
    Fail(kStepFailed,
         "a tensor of shape {} cannot be {}\nTransData knows FRACTAL_NZ from rank 2 up, and NC1HWC0 at rank 4.", shape,
         format);
  }
  return tiling;
}

const aclTensor* Corner(const aclTensor* padded, const op::Shape& shape, aclOpExecutor* executor) {
  for (int axis = 0; axis < RankOf(padded); ++axis) padded = Narrowed(padded, axis, 0, shape[axis], 1, executor);
  return padded;
}

const aclTensor* InStorageOrder(const aclTensor* padded, const Tiling& tiling, aclOpExecutor* executor) {
  return MovedAxis(Reshape(padded, tiling.cut, executor), tiling.swapped_axis, tiling.swapped_axis + 1, executor);
}

const aclTensor* Tile(const aclTensor* x, op::Format format, Plan& plan) {
  aclOpExecutor* executor = plan.handle();
  const Tiling tiling = TilingOf(format, x->GetViewShape(), plan.OperandOf(x).dtype);
  if (format == ge::FORMAT_NC1HWC0 && x->GetViewFormat() == ge::FORMAT_NHWC)
    Fail(kStepFailed, "TransData makes NC1HWC0 from NCHW, not from NHWC");
  const aclTensor* padded = x;
  if (tiling.padded != x->GetViewShape()) {
    padded = Full(tiling.padded, Constant(0, x->GetDataType(), executor), executor);
    ViewCopy(x, Corner(padded, x->GetViewShape(), executor), executor);
  }
  const aclTensor* ordered = InStorageOrder(padded, tiling, executor);
  const aclTensor* result =
      executor->AllocTensor(tiling.storage, x->GetViewShape(), x->GetDataType(), format, x->GetViewFormat());
  ViewCopy(ordered, executor->CreateView(result, ordered->GetViewShape(), 0), executor);
  return result;
}

const aclTensor* Untile(const aclTensor* x, op::Format format, Plan& plan) {
  aclOpExecutor* executor = plan.handle();
  const Tiling tiling = TilingOf(x->GetStorageFormat(), x->GetViewShape(), plan.StorageViewOf(x).dtype);
  if (x->GetStorageShape() != tiling.storage) {
    Fail(kStepFailed, "{} {} is stored as {}, but {} makes that {}", plan.NameOf(x), x->GetViewShape(),
         x->GetStorageShape(), x->GetStorageFormat(), tiling.storage);
  }
  if (format != tiling.plain_format && format != ge::FORMAT_ND)
    Fail(kStepFailed, "TransData cannot turn {} into {}", x->GetStorageFormat(), format);
  const aclTensor* padded = plan.NewTensor(tiling.padded, x->GetDataType());
  const aclTensor* ordered = InStorageOrder(padded, tiling, executor);
  ViewCopy(executor->CreateView(x, ordered->GetViewShape(), x->GetViewOffset()), ordered, executor);
  return ReFormat(Contiguous(Corner(padded, x->GetViewShape(), executor), executor), format, executor);
}

}  // namespace

const aclTensor* TransData(const aclTensor* x, op::Format format, int64_t groups, aclOpExecutor* executor) {
  return Exported(__func__, executor, {x}, [&](Plan& plan) {
    if (groups != 0 && groups != 1) Fail(kStepFailed, "groups is {}, but TransData supports only 0 and 1", groups);
    if (x->GetStorageFormat() == format) return x;
    if (opdev::IsTiled(*x)) return Untile(x, format, plan);
    if (!op::IsPrivateFormat(format))
      Fail(kStepFailed, "neither {} nor {} is tiled\nUse Transpose or ReFormat.", x->GetStorageFormat(), format);
    return Tile(x, format, plan);
  });
}

}  // namespace l0op
