// Lets a program supply the CPU kernel for a level-0 step of its own, in place of the card's Ascend C kernel.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "aclnn/opdev/op_executor.h"

namespace foothill {

// Row-major, whatever the strides that the step was given. No output overlaps an input.
struct KernelTensor {
  void* data;  // null for an absent optional input
  op::DataType dtype;
  op::Shape shape;

  template <class T>
  T* As() const {
    return static_cast<T*>(data);
  }
};

// One entry of OP_ATTR. The executor keeps its own copy of strings and arrays.
struct Attribute {
  enum class Kind { kInt, kFloat, kString, kIntArray, kFloatArray };

  Kind kind;
  int64_t integer = 0;
  double real = 0;
  const void* data = nullptr;
  size_t size = 0;

  template <class T, class = std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>>>
  Attribute(T value) : kind(Kind::kInt), integer(static_cast<int64_t>(value)) {}
  Attribute(double value) : kind(Kind::kFloat), real(value) {}
  Attribute(const char* text)
      : kind(Kind::kString), data(text), size(text != nullptr ? std::string_view(text).size() : 0) {}
  Attribute(const aclIntArray* array) : Attribute(Kind::kIntArray, array) {}
  Attribute(const aclFloatArray* array) : Attribute(Kind::kFloatArray, array) {}

 private:
  template <class T>
  Attribute(Kind array_kind, const opdev::Array<T>* array)
      : kind(array_kind),
        data(array != nullptr ? array->GetData() : nullptr),
        size(array != nullptr ? array->Size() : 0) {}
};

// The operands of one run, by their positions in OP_INPUT, OP_OUTPUT and OP_ATTR. A wrong position or kind throws.
struct FOOTHILL_API KernelContext {
  op::FVector<KernelTensor, 4> inputs;
  op::FVector<KernelTensor, 2> outputs;
  const Attribute* attributes;
  size_t attribute_count;

  int64_t Int(size_t position) const;
  double Float(size_t position) const;
  std::string_view String(size_t position) const;
  op::FVector<int64_t> IntArray(size_t position) const;
  op::FVector<float> FloatArray(size_t position) const;
};

// It may run on any thread, and on several at once. An exception becomes a device fault with its text. What it stores
// is final: the stream's overflow mode is not applied to it.
using KernelFunction = void (*)(const KernelContext&);

// False, with a message, if the name already has a kernel.
FOOTHILL_API bool RegisterKernel(const char* name, KernelFunction function);

// The tensors of OP_INPUT or OP_OUTPUT. A list gives its members.
struct StepTensors {
  op::FVector<const aclTensor*> tensors;

  template <class... T>
  explicit StepTensors(T... each) {
    (Append(each), ...);
  }

 private:
  void Append(std::nullptr_t) { tensors.push_back(nullptr); }
  void Append(const aclTensor* tensor) { tensors.push_back(tensor); }
  void Append(const aclTensorList* list) {
    if (list != nullptr) tensors.insert(tensors.end(), list->begin(), list->end());
  }
};

FOOTHILL_API aclnnStatus AddStep(aclOpExecutor* executor, const char* name, const StepTensors& inputs,
                                 const StepTensors& outputs, std::initializer_list<Attribute> attributes = {});

}  // namespace foothill

#define FOOTHILL_REGISTER_KERNEL(name, function) \
  [[maybe_unused]] static const bool name##KernelIsRegistered = ::foothill::RegisterKernel(#name, function)
