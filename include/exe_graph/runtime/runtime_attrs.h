#pragma once

#include <cstddef>
#include <cstdint>

#include "exe_graph/runtime/tensor.h"

namespace gert {

// A list attribute, whose element type the reader knows.
class ContinuousVector {
 public:
  ContinuousVector(const void* data, size_t size) : data_(data), size_(size) {}

  const void* GetData() const { return data_; }
  size_t GetSize() const { return size_; }

 private:
  const void* data_;
  size_t size_;
};

template <class T>
class TypedContinuousVector : public ContinuousVector {
 public:
  TypedContinuousVector(const T* data, size_t size) : ContinuousVector(data, size) {}

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): callers read one list as either class
  const T* GetData() const { return static_cast<const T*>(ContinuousVector::GetData()); }
};

// A node's attributes, in the order of their declaration. A getter does not check the type, and gives null past the
// end.
class RuntimeAttrs {
 public:
  RuntimeAttrs(const void* const* values, size_t count) : values_(values), count_(count) {}

  size_t GetAttrNum() const { return count_; }
  template <class T>
  const T* GetAttrPointer(size_t index) const {
    return index < count_ ? static_cast<const T*>(values_[index]) : nullptr;
  }
  const int64_t* GetInt(size_t index) const { return GetAttrPointer<int64_t>(index); }
  const float* GetFloat(size_t index) const { return GetAttrPointer<float>(index); }
  const bool* GetBool(size_t index) const { return GetAttrPointer<bool>(index); }
  const char* GetStr(size_t index) const { return GetAttrPointer<char>(index); }
  const Tensor* GetTensor(size_t index) const { return GetAttrPointer<Tensor>(index); }
  const TypedContinuousVector<int64_t>* GetListInt(size_t index) const {
    return GetAttrPointer<TypedContinuousVector<int64_t>>(index);
  }
  const TypedContinuousVector<float>* GetListFloat(size_t index) const {
    return GetAttrPointer<TypedContinuousVector<float>>(index);
  }

 private:
  const void* const* values_;
  size_t count_;
};

}  // namespace gert
