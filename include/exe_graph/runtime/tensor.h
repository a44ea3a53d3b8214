#pragma once

#include <cstddef>
#include <cstdint>

#include "exe_graph/runtime/shape.h"
#include "graph/types.h"

namespace gert {

enum TensorPlacement { kOnDeviceHbm, kOnHost };

// A row-major operand of a user's node. Nothing is tiled, so its storage shape and format are its original ones.
class Tensor {
 public:
  Tensor() = default;
  Tensor(const Shape& shape, ge::Format format, TensorPlacement placement, ge::DataType dtype, void* address,
         size_t size)
      : shape_(shape), format_(format), placement_(placement), dtype_(dtype), address_(address), size_(size) {}

  const Shape& GetStorageShape() const { return shape_; }
  const Shape& GetOriginShape() const { return shape_; }
  Shape& MutableOriginShape() { return shape_; }
  int64_t GetShapeSize() const { return shape_.GetShapeSize(); }
  ge::Format GetStorageFormat() const { return format_; }
  ge::Format GetOriginFormat() const { return format_; }
  TensorPlacement GetPlacement() const { return placement_; }
  ge::DataType GetDataType() const { return dtype_; }
  void SetDataType(ge::DataType dtype) { dtype_ = dtype; }

  const void* GetAddr() const { return address_; }
  void* GetAddr() { return address_; }
  template <class T>
  const T* GetData() const {
    return static_cast<const T*>(address_);
  }
  // In bytes.
  size_t GetSize() const { return size_; }

 private:
  Shape shape_;
  ge::Format format_ = ge::FORMAT_ND;
  TensorPlacement placement_ = kOnDeviceHbm;
  ge::DataType dtype_ = ge::DT_UNDEFINED;
  void* address_ = nullptr;
  size_t size_ = 0;
};

}  // namespace gert
