#pragma once

#include <span>

#include "aclnn/opdev/common_types.h"
#include "aclnn/opdev/format_utils.h"

namespace foothill::opdev {

inline op::Shape ShapeOf(std::span<const int64_t> extents) {
  op::Shape shape;
  for (const int64_t extent : extents) shape.AppendDim(extent);
  return shape;
}

inline int RankOf(const aclTensor* tensor) { return static_cast<int>(tensor->GetViewShape().GetDimNum()); }

// Whether the storage really is in tiles. ggml labels plain weights FRACTAL_NZ, and gives their storage rank 1.
inline bool IsTiled(const aclTensor& tensor) {
  return op::IsPrivateFormat(tensor.GetStorageFormat()) && tensor.GetStorageShape().GetDimNum() > 1 &&
         tensor.GetStorageShape() != tensor.GetViewShape();
}

// The parts of a tensor descriptor that operators do not see.
struct TensorAccess {
  // Null strides mean row-major. The storage and original shapes follow the view's until they are set.
  static void Describe(aclTensor& tensor, std::span<const int64_t> shape, const int64_t* strides, int64_t offset,
                       op::DataType dtype, op::Format format);

  static Storage* StorageOf(const aclTensor& tensor) { return tensor.storage_; }
  static void SetStorage(aclTensor& tensor, Storage* storage) { tensor.storage_ = storage; }
  static bool IsDense(const aclTensor& tensor) { return tensor.is_dense_; }
  // What makes it unusable, worded to follow its name and shape; else null.
  static const char* FlawOf(const aclTensor& tensor) { return tensor.flaw_; }

  static void Examine(aclTensor& tensor);
  static void SetView(aclTensor& tensor, std::span<const int64_t> shape, const int64_t* strides);
  static void OwnShapes(aclTensor& tensor);
};

}  // namespace foothill::opdev
