// aclOpExecutor and UniqueExecutor, as operator authors use them.
#include "opdev/author.h"
#include "opdev/descriptors.h"
#include "opdev/scalar.h"

using namespace foothill;
using namespace foothill::opdev;

namespace {

template <class Array, class Element>
Array* AllocArray(const char* function, aclOpExecutor* executor, const Element* values, uint64_t size) {
  return Exported(function, executor, {}, [&](Plan& plan) {
    CheckArray(values, size);
    auto* array = plan.arena().New<Array>();
    array->values.assign(values, values + size);
    return array;
  });
}

aclTensor* NewView(Plan& plan, const aclTensor* tensor, const op::Shape& shape, const int64_t* strides,
                   int64_t offset) {
  const Operand viewed = IsTiled(*tensor) ? plan.StorageViewOf(tensor) : plan.OperandOf(tensor);
  aclTensor* view = plan.NewView(viewed);
  TensorAccess::Describe(*view, shape, strides, offset, tensor->GetDataType(), tensor->GetViewFormat());
  return view;
}

}  // namespace

uint64_t aclOpExecutor::GetWorkspaceSize() const {
  return Exported(__func__, this, {}, [](Plan& plan) { return plan.AskForWorkspace(); });
}

aclTensor* aclOpExecutor::AllocTensor(const op::Shape& shape, op::DataType dtype, op::Format format) {
  return Exported(__func__, this, {}, [&](Plan& plan) { return plan.NewTensor(shape, dtype, format); });
}

aclTensor* aclOpExecutor::AllocTensor(const op::Shape& storageShape, const op::Shape& originShape, op::DataType dtype,
                                      op::Format storageFormat, op::Format originFormat) {
  return Exported(__func__, this, {}, [&](Plan& plan) {
    aclTensor* tensor = plan.NewTensor(originShape, dtype, originFormat);
    tensor->SetStorageShape(storageShape);
    tensor->SetStorageFormat(storageFormat);
    return tensor;
  });
}

aclTensor* aclOpExecutor::CreateView(const aclTensor* tensor, const op::Shape& shape, int64_t offset) {
  return Exported(__func__, this, {tensor}, [&](Plan& plan) { return NewView(plan, tensor, shape, nullptr, offset); });
}

aclTensor* aclOpExecutor::CreateView(const aclTensor* tensor, const op::Shape& shape, const op::Shape& storageShape,
                                     const op::Strides& strides, int64_t offset) {
  return Exported(__func__, this, {tensor}, [&](Plan& plan) {
    if (strides.size() != shape.GetDimNum())
      Fail(ACLNN_ERR_INNER_NULLPTR, "strides {} do not fit shape {}", ListText(strides), shape);
    aclTensor* view = NewView(plan, tensor, shape, strides.data(), offset);
    view->SetStorageShape(storageShape);
    return view;
  });
}

aclIntArray* aclOpExecutor::AllocIntArray(const int64_t* values, uint64_t size) {
  return AllocArray<aclIntArray>(__func__, this, values, size);
}

aclFloatArray* aclOpExecutor::AllocFloatArray(const float* values, uint64_t size) {
  return AllocArray<aclFloatArray>(__func__, this, values, size);
}

aclBoolArray* aclOpExecutor::AllocBoolArray(const bool* values, uint64_t size) {
  return AllocArray<aclBoolArray>(__func__, this, values, size);
}

aclFp16Array* aclOpExecutor::AllocFp16Array(const op::fp16_t* values, uint64_t size) {
  return AllocArray<aclFp16Array>(__func__, this, values, size);
}

aclBf16Array* aclOpExecutor::AllocBf16Array(const op::bfloat16* values, uint64_t size) {
  return AllocArray<aclBf16Array>(__func__, this, values, size);
}

aclTensorList* aclOpExecutor::AllocTensorList(const aclTensor* const* tensors, uint64_t size) {
  return AllocArray<aclTensorList>(__func__, this, const_cast<aclTensor* const*>(tensors), size);
}

aclScalar* aclOpExecutor::AllocScalar(const void* value, op::DataType dtype) {
  return Exported(__func__, this, {}, [&](Plan& plan) {
    auto* scalar = plan.arena().New<aclScalar>();
    SetScalar(*scalar, value, dtype);
    return scalar;
  });
}

const aclTensor* aclOpExecutor::ConvertToTensor(const aclScalar* value, op::DataType dtype) {
  return Exported(__func__, this, {value}, [&](Plan& plan) {
    return plan.NewConstant(op::Shape{1}, value->GetData(), value->GetDataType(), dtype);
  });
}

const aclTensor* aclOpExecutor::MakeConstant(const void* values, uint64_t size, op::DataType from, op::DataType to) {
  return Exported("ConvertToTensor", this, {}, [&](Plan& plan) {
    CheckArray(values, size);
    return plan.NewConstant(op::Shape{static_cast<int64_t>(size)}, values, from, to);
  });
}

UniqueExecutor::UniqueExecutor(const char* functionName) {
  const PhaseOneScope* scope = CurrentScope();
  const char* call = scope != nullptr ? scope->name : functionName != nullptr ? functionName : "operator";
  Guard(call, [&] {
    const std::string_view name = call;
    Plan& plan = Handles::Create(InternName(name.substr(0, name.rfind("GetWorkspaceSize"))));
    executor_ = plan.handle();
    if (scope == nullptr) return;
    plan.Declare(scope->inputs.names, scope->inputs.values);
    plan.Declare(scope->outputs.names, scope->outputs.values);
  });
}

UniqueExecutor::~UniqueExecutor() { aclDestroyAclOpExecutor(executor_); }

void UniqueExecutor::ReleaseTo(aclOpExecutor** executor) {
  Guard("UniqueExecutor::ReleaseTo", [&] {
    aclOpExecutor*& target = NotNull(executor, "executor");
    target = std::exchange(executor_, nullptr);
  });
}
