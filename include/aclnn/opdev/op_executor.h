#pragma once

#include "aclnn/aclnn_base.h"
#include "aclnn/opdev/common_types.h"

// Collects the steps of one operator call, and owns everything that is allocated through it. A method that fails
// reports why and returns null. A pointer to this type is a checked handle and not an address, so one that has gone
// stale gives an error.
struct FOOTHILL_API aclOpExecutor {
  aclOpExecutor() = delete;

  // Ends the recording and plans it.
  uint64_t GetWorkspaceSize() const;

  // A row-major tensor in the workspace.
  aclTensor* AllocTensor(const op::Shape& shape, op::DataType dtype, op::Format format = ge::FORMAT_ND);
  aclTensor* AllocTensor(const op::Shape& storageShape, const op::Shape& originShape, op::DataType dtype,
                         op::Format storageFormat, op::Format originFormat);
  // Of rank 0 until SetViewShape.
  aclTensor* AllocTensor(op::DataType dtype, op::Format storageFormat, op::Format originFormat) {
    return AllocTensor({}, {}, dtype, storageFormat, originFormat);
  }

  // Another view of a tensor's memory. The offset counts from the start of the storage.
  aclTensor* CreateView(const aclTensor* tensor, const op::Shape& shape, int64_t offset);
  aclTensor* CreateView(const aclTensor* tensor, const op::Shape& shape, const op::Shape& storageShape,
                        const op::Strides& strides, int64_t offset);

  aclIntArray* AllocIntArray(const int64_t* values, uint64_t size);
  aclFloatArray* AllocFloatArray(const float* values, uint64_t size);
  aclBoolArray* AllocBoolArray(const bool* values, uint64_t size);
  aclFp16Array* AllocFp16Array(const op::fp16_t* values, uint64_t size);
  aclBf16Array* AllocBf16Array(const op::bfloat16* values, uint64_t size);
  aclTensorList* AllocTensorList(const aclTensor* const* tensors, uint64_t size);

  aclScalar* AllocScalar(const void* value, op::DataType dtype);
  template <class T>
  aclScalar* AllocScalar(T value) {
    return AllocScalar(&value, op::DataTypeOf<T>());
  }

  // A constant of rank 1 that holds the values, converted to `dtype`.
  const aclTensor* ConvertToTensor(const aclScalar* value, op::DataType dtype);
  template <class T>
  const aclTensor* ConvertToTensor(const T* values, uint64_t size, op::DataType dtype) {
    return MakeConstant(values, size, op::DataTypeOf<T>(), dtype);
  }
  template <class T>
  const aclTensor* ConvertToTensor(const foothill::opdev::Array<T>* array, op::DataType dtype) {
    return array != nullptr ? ConvertToTensor(array->GetData(), array->Size(), dtype) : nullptr;
  }

 private:
  const aclTensor* MakeConstant(const void* values, uint64_t size, op::DataType from, op::DataType to);
};

// Owns an executor until phase one hands it to the caller.
class FOOTHILL_API UniqueExecutor {
 public:
  explicit UniqueExecutor(const char* functionName);
  ~UniqueExecutor();
  UniqueExecutor(const UniqueExecutor&) = delete;
  UniqueExecutor& operator=(const UniqueExecutor&) = delete;

  // Null if it could not be created.
  aclOpExecutor* get() const { return executor_; }
  aclOpExecutor* operator->() const { return executor_; }
  void ReleaseTo(aclOpExecutor** executor);

 private:
  aclOpExecutor* executor_ = nullptr;
};

// Phase two of every operator.
FOOTHILL_API aclnnStatus CommonOpExecutorRun(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                             aclrtStream stream);
