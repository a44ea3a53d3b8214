// The descriptors as operator authors see them. A descriptor belongs either to the caller, who made it with an
// aclCreate function, or to the executor that allocated it.
#pragma once

#include <cstdint>
#include <type_traits>

#include "aclnn/acl_meta.h"
#include "aclnn/opdev/bfloat16.h"
#include "aclnn/opdev/fast_vector.h"
#include "aclnn/opdev/fp16_t.h"
#include "aclnn/opdev/op_errno.h"
#include "exe_graph/runtime/shape.h"
#include "graph/ascend_string.h"
#include "graph/types.h"

namespace op {

using DataType = ge::DataType;
using Format = ge::Format;
using Shape = gert::Shape;

constexpr size_t MAX_DIM_NUM = Shape::kMaxDimNum;
using Strides = FVector<int64_t, MAX_DIM_NUM>;
using ShapeVector = FVector<int64_t, MAX_DIM_NUM>;

// The dtype whose elements have the C++ type T.
template <class T>
constexpr DataType DataTypeOf() {
  if constexpr (std::is_same_v<T, bool>) {
    return ge::DT_BOOL;
  } else if constexpr (std::is_integral_v<T> && std::is_signed_v<T>) {
    return sizeof(T) == 1 ? ge::DT_INT8 : sizeof(T) == 2 ? ge::DT_INT16 : sizeof(T) == 4 ? ge::DT_INT32 : ge::DT_INT64;
  } else if constexpr (std::is_integral_v<T>) {
    return sizeof(T) == 1   ? ge::DT_UINT8
           : sizeof(T) == 2 ? ge::DT_UINT16
           : sizeof(T) == 4 ? ge::DT_UINT32
                            : ge::DT_UINT64;
  } else if constexpr (std::is_same_v<T, fp16_t> || std::is_same_v<T, bfloat16>) {
    return std::is_same_v<T, fp16_t> ? ge::DT_FLOAT16 : ge::DT_BF16;
  } else {
    static_assert(std::is_same_v<T, float> || std::is_same_v<T, double>, "no dtype has elements of this type");
    return std::is_same_v<T, float> ? ge::DT_FLOAT : ge::DT_DOUBLE;
  }
}

}  // namespace op

namespace foothill::opdev {

struct Storage;
struct TensorAccess;

// Callers' descriptors are recycled and never unmapped, so one that was destroyed can be recognised.
struct Descriptor {
  static constexpr uint64_t kDestroyed = 0;
  static constexpr uint64_t kOwnedByExecutor = 1;

  uint64_t serial = kOwnedByExecutor;  // otherwise different for each descriptor that was ever created
};

template <class T>
struct Array : Descriptor {
  op::FVector<T> values;

  uint64_t Size() const { return values.size(); }
  const T* GetData() const { return values.data(); }
  const T& operator[](uint64_t index) const { return values[index]; }
  T& operator[](uint64_t index) { return values[index]; }
  const T* begin() const { return values.begin(); }
  const T* end() const { return values.end(); }
};

}  // namespace foothill::opdev

struct aclIntArray : foothill::opdev::Array<int64_t> {};
struct aclFloatArray : foothill::opdev::Array<float> {};
struct aclBoolArray : foothill::opdev::Array<bool> {};
struct aclFp16Array : foothill::opdev::Array<op::fp16_t> {};
struct aclBf16Array : foothill::opdev::Array<op::bfloat16> {};
struct aclTensorList : foothill::opdev::Array<aclTensor*> {};
struct aclScalarList : foothill::opdev::Array<aclScalar*> {};

struct aclScalar : foothill::opdev::Descriptor {
  op::DataType dtype;
  alignas(8) unsigned char bytes[16];

  op::DataType GetDataType() const { return dtype; }
  const void* GetData() const { return bytes; }

  // These convert as aclnnCast does.
  FOOTHILL_API double ToDouble() const;
  FOOTHILL_API int64_t ToInt64() const;
  float ToFloat() const { return static_cast<float>(ToDouble()); }
  int32_t ToInt32() const { return static_cast<int32_t>(ToInt64()); }
  // A float nearer to zero than its type's epsilon is false.
  FOOTHILL_API bool ToBool() const;
};

struct aclTensor : foothill::opdev::Descriptor {
  op::DataType GetDataType() const { return dtype_; }
  const op::Shape& GetViewShape() const { return view_shape_; }
  const op::Strides& GetViewStrides() const { return strides_; }
  int64_t GetViewOffset() const { return offset_; }
  const op::Shape& GetStorageShape() const { return has_own_shapes_ ? storage_shape_ : view_shape_; }
  const op::Shape& GetOriginalShape() const { return has_own_shapes_ ? original_shape_ : view_shape_; }
  op::Format GetViewFormat() const { return view_format_; }
  op::Format GetStorageFormat() const { return storage_format_; }
  op::Format GetOriginalFormat() const { return original_format_; }
  // Null for a tensor of the executor's, which has no address before phase two.
  void* GetStorageAddr() const { return address_; }

  bool IsEmpty() const { return count_ == 0; }
  int64_t Numel() const { return count_; }
  int64_t Size() const { return GetStorageShape().GetShapeSize(); }
  FOOTHILL_API ge::AscendString ToString() const;

  // These change how later steps see the memory. They move no data. A new view shape brings row-major strides.
  void SetDataType(op::DataType dtype) { dtype_ = dtype; }
  FOOTHILL_API void SetViewShape(const op::Shape& shape);
  FOOTHILL_API void SetViewStrides(const op::Strides& strides);
  FOOTHILL_API void SetViewOffset(int64_t offset);
  FOOTHILL_API void SetStorageShape(const op::Shape& shape);
  FOOTHILL_API void SetOriginalShape(const op::Shape& shape);
  void SetViewFormat(op::Format format) { view_format_ = format; }
  void SetStorageFormat(op::Format format) { storage_format_ = format; }
  void SetOriginalFormat(op::Format format) { original_format_ = format; }
  void SetStorageAddr(void* address) { address_ = address; }

 private:
  friend struct foothill::opdev::TensorAccess;

  void* address_ = nullptr;
  foothill::opdev::Storage* storage_ = nullptr;  // null for a caller's tensor
  const char* flaw_ = nullptr;                   // why no step can use it
  int64_t count_ = 1;
  int64_t offset_ = 0;
  op::DataType dtype_ = ge::DT_FLOAT;
  op::Format view_format_ = ge::FORMAT_ND;
  op::Format storage_format_ = ge::FORMAT_ND;
  op::Format original_format_ = ge::FORMAT_ND;
  bool is_dense_ = true;
  bool has_own_shapes_ = false;
  op::Shape view_shape_;
  op::Strides strides_;
  op::Shape storage_shape_;
  op::Shape original_shape_;
};
