#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "foothill/export.h"
#include "foothill/small_vector.h"
#include "graph/ascend_string.h"
#include "graph/ge_error_codes.h"
#include "graph/types.h"

namespace ge {

enum Placement { kPlacementHost = 0, kPlacementDevice = 1 };

// An extent of -1 is unknown, and the shape [-2] has an unknown rank.
class Shape {
 public:
  Shape() = default;
  explicit Shape(const std::vector<int64_t>& dims) : dims_(dims.begin(), dims.end()) {}

  std::vector<int64_t> GetDims() const { return {begin(), end()}; }
  size_t GetDimNum() const { return dims_.size(); }
  int64_t GetDim(size_t axis) const { return axis < dims_.size() ? dims_[axis] : 0; }
  graphStatus SetDim(size_t axis, int64_t extent) {
    if (axis >= dims_.size()) return GRAPH_FAILED;
    dims_[axis] = extent;
    return GRAPH_SUCCESS;
  }
  Shape& AppendDim(int64_t extent) {
    dims_.push_back(extent);
    return *this;
  }

  // The number of elements, or -1 if that is unknown. As on the card, it is 0 for a scalar and on overflow.
  int64_t GetShapeSize() const {
    if (std::any_of(begin(), end(), [](int64_t extent) { return extent < 0; })) return -1;
    int64_t count = dims_.empty() ? 0 : 1;
    for (const int64_t extent : dims_) {
      if (__builtin_mul_overflow(count, extent, &count)) return 0;
    }
    return count;
  }

  const int64_t* begin() const { return dims_.begin(); }
  const int64_t* end() const { return dims_.end(); }

 private:
  foothill::SmallVector<int64_t, 8> dims_;
};

class TensorDesc {
 public:
  TensorDesc() = default;
  explicit TensorDesc(Shape shape, Format format = FORMAT_ND, DataType dtype = DT_FLOAT)
      : shape_(shape), origin_shape_(std::move(shape)), format_(format), origin_format_(format), dtype_(dtype) {}

  Shape GetShape() const { return shape_; }
  Shape GetOriginShape() const { return origin_shape_; }
  Format GetFormat() const { return format_; }
  Format GetOriginFormat() const { return origin_format_; }
  DataType GetDataType() const { return dtype_; }
  Placement GetPlacement() const { return placement_; }
  int64_t GetSize() const { return size_; }
  int64_t GetRealDimCnt() const { return real_dim_count_; }

  void SetShape(const Shape& shape) { shape_ = shape; }
  void SetOriginShape(const Shape& shape) { origin_shape_ = shape; }
  void SetFormat(Format format) { format_ = format; }
  void SetOriginFormat(Format format) { origin_format_ = format; }
  void SetDataType(DataType dtype) { dtype_ = dtype; }
  void SetPlacement(Placement placement) { placement_ = placement; }
  void SetSize(int64_t bytes) { size_ = bytes; }
  void SetRealDimCnt(int64_t count) { real_dim_count_ = count; }

 private:
  Shape shape_;
  Shape origin_shape_;
  Format format_ = FORMAT_ND;
  Format origin_format_ = FORMAT_ND;
  DataType dtype_ = DT_FLOAT;
  Placement placement_ = kPlacementHost;
  int64_t size_ = 0;
  int64_t real_dim_count_ = 0;
};

// Row-major data and their description. Copies of a tensor share both.
class Tensor {
 public:
  using DeleteFunc = std::function<void(uint8_t*)>;

  Tensor() : state_(std::make_shared<State>()) {}
  explicit Tensor(const TensorDesc& desc) : Tensor() { SetTensorDesc(desc); }
  Tensor(const TensorDesc& desc, const uint8_t* data, size_t size) : Tensor(desc) { SetData(data, size); }
  Tensor(const TensorDesc& desc, const std::vector<uint8_t>& data) : Tensor(desc) { SetData(data); }
  // Not movable, so that no tensor is ever without its state.
  Tensor(const Tensor&) = default;
  Tensor& operator=(const Tensor&) = default;

  TensorDesc GetTensorDesc() const { return state_->desc; }
  DataType GetDataType() const { return state_->desc.GetDataType(); }
  Format GetFormat() const { return state_->desc.GetFormat(); }
  Placement GetPlacement() const { return state_->desc.GetPlacement(); }
  const uint8_t* GetData() const { return state_->data.get(); }
  uint8_t* GetData() { return state_->data.get(); }
  // In bytes.
  size_t GetSize() const { return state_->size; }

  graphStatus SetTensorDesc(const TensorDesc& desc) {
    state_->desc = desc;
    return GRAPH_SUCCESS;
  }
  graphStatus SetPlacement(const Placement& placement) {
    state_->desc.SetPlacement(placement);
    return GRAPH_SUCCESS;
  }

  // These two copy into host memory.
  FOOTHILL_API graphStatus SetData(const uint8_t* data, size_t size);
  graphStatus SetData(const std::vector<uint8_t>& data) { return SetData(data.data(), data.size()); }
  // These two adopt the memory, which may be the device's.
  graphStatus SetData(uint8_t* data, size_t size, const DeleteFunc& deleter) {
    return deleter ? SetData(std::shared_ptr<uint8_t>(data, deleter), size) : GRAPH_FAILED;
  }
  graphStatus SetData(std::shared_ptr<uint8_t> data, size_t size) {
    state_->data = std::move(data);
    state_->size = size;
    return GRAPH_SUCCESS;
  }

  // A tensor with a copy of the data, in the same kind of memory.
  FOOTHILL_API Tensor Clone() const;

 private:
  struct State {
    TensorDesc desc;
    std::shared_ptr<uint8_t> data;
    size_t size = 0;
  };

  std::shared_ptr<State> state_;
};

}  // namespace ge
