#include "opdev/tensor.h"

#include <algorithm>

#include "aclnn/opdev/shape_utils.h"
#include "aclnn/opdev/tensor_view_utils.h"
#include "base/dtype.h"
#include "kernels/view.h"

namespace foothill::opdev {
namespace {

// Counts and offsets below this can be turned into bits, or into picoseconds of work, without overflow.
constexpr uint64_t kMostElements = uint64_t{1} << 48;

uint64_t Magnitude(int64_t value) { return value < 0 ? -static_cast<uint64_t>(value) : value; }

}  // namespace

void TensorAccess::Describe(aclTensor& tensor, std::span<const int64_t> shape, const int64_t* strides, int64_t offset,
                            op::DataType dtype, op::Format format) {
  tensor.offset_ = offset;
  tensor.dtype_ = dtype;
  tensor.view_format_ = tensor.storage_format_ = tensor.original_format_ = format;
  tensor.has_own_shapes_ = false;
  SetView(tensor, shape, strides);
}

void TensorAccess::SetView(aclTensor& tensor, std::span<const int64_t> shape, const int64_t* strides) {
  op::ToShape(shape.data(), shape.size(), tensor.view_shape_);
  tensor.strides_.resize(shape.size());
  uint64_t dense = 1;
  for (size_t axis = shape.size(); axis-- > 0;) {
    tensor.strides_[axis] = strides != nullptr ? strides[axis] : static_cast<int64_t>(dense);
    dense *= shape[axis];
  }
  Examine(tensor);
}

void TensorAccess::Examine(aclTensor& tensor) {
  const op::Shape& shape = tensor.view_shape_;
  bool negative = false;
  bool empty = false;
  bool dense = true;
  bool too_many = false;
  bool too_far = false;
  uint64_t count = 1;  // without the axes of extent 0, so that the other extents are bounded too
  uint64_t reach = Magnitude(tensor.offset_);
  for (size_t axis = shape.GetDimNum(); axis-- > 0;) {
    const int64_t extent = shape[axis];
    negative |= extent < 0;
    empty |= extent == 0;
    if (extent <= 1) continue;
    dense &= static_cast<uint64_t>(tensor.strides_[axis]) == count;
    too_many |= __builtin_mul_overflow(count, extent, &count);
    uint64_t span = 0;
    too_far |= __builtin_mul_overflow(Magnitude(tensor.strides_[axis]), extent - 1, &span) ||
               __builtin_add_overflow(reach, span, &reach);
  }
  too_many |= count > kMostElements;
  too_far |= reach > kMostElements;
  tensor.count_ = empty ? 0 : static_cast<int64_t>(count);
  tensor.is_dense_ = dense || empty;
  tensor.flaw_ = negative                                ? "has a negative extent"
                 : shape.GetDimNum() > kernels::kMaxRank ? "has more than 8 axes"
                 : too_many                              ? "has more than 2^48 elements"
                 : too_far && !empty                     ? "has strides or an offset that reach past 2^48 elements"
                                                         : nullptr;
}

void TensorAccess::OwnShapes(aclTensor& tensor) {
  if (tensor.has_own_shapes_) return;
  tensor.storage_shape_ = tensor.original_shape_ = tensor.view_shape_;
  tensor.has_own_shapes_ = true;
}

}  // namespace foothill::opdev

using foothill::opdev::TensorAccess;

void aclTensor::SetViewShape(const op::Shape& shape) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `shape` may be one that OwnShapes overwrites.
  const op::Shape copy = shape;
  TensorAccess::OwnShapes(*this);
  TensorAccess::SetView(*this, copy, nullptr);
}

void aclTensor::SetViewStrides(const op::Strides& strides) {
  strides_ = strides;
  strides_.resize(view_shape_.GetDimNum());
  TensorAccess::Examine(*this);
  if (strides.size() != view_shape_.GetDimNum()) flaw_ = "was given more or fewer strides than it has axes";
}

void aclTensor::SetViewOffset(int64_t offset) {
  offset_ = offset;
  TensorAccess::Examine(*this);
}

void aclTensor::SetStorageShape(const op::Shape& shape) {
  TensorAccess::OwnShapes(*this);
  storage_shape_ = shape;
}

void aclTensor::SetOriginalShape(const op::Shape& shape) {
  TensorAccess::OwnShapes(*this);
  original_shape_ = shape;
}

namespace op {

bool IsContiguous(const aclTensor* tensor) {
  return tensor == nullptr || TensorAccess::IsDense(*tensor) || foothill::opdev::IsTiled(*tensor);
}

bool Validate(const aclTensor* tensor) {
  if (tensor == nullptr || TensorAccess::FlawOf(*tensor) != nullptr) return false;
  if (IsContiguous(tensor)) return true;
  int64_t first = tensor->GetViewOffset();
  int64_t last = first;
  for (size_t axis = 0; axis < tensor->GetViewShape().GetDimNum(); ++axis) {
    const int64_t span = (tensor->GetViewShape()[axis] - 1) * tensor->GetViewStrides()[axis];
    (span < 0 ? first : last) += span;
  }
  return first >= 0 && last < tensor->Size();
}

bool BroadcastInferShape(const Shape& a, const Shape& b, Shape& result) {
  const bool a_is_longer = a.GetDimNum() >= b.GetDimNum();
  const Shape& shorter = a_is_longer ? b : a;
  Shape shape = a_is_longer ? a : b;
  const size_t skipped = shape.GetDimNum() - shorter.GetDimNum();
  for (size_t axis = 0; axis < shorter.GetDimNum(); ++axis) {
    int64_t& extent = shape[skipped + axis];
    if (extent == 1) extent = shorter[axis];
    if (shorter[axis] != extent && shorter[axis] != 1) return false;
  }
  result = shape;
  return true;
}

}  // namespace op
