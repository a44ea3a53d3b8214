#pragma once

#include <cstddef>

#include "exe_graph/runtime/extended_kernel_context.h"
#include "exe_graph/runtime/tensor.h"

namespace gert {

// Each getter gives null if there is no such input or output.
class InferShapeContext : public ExtendedKernelContext {
 public:
  // Only a host input has data that may be read here.
  const Tensor* GetInputTensor(size_t index) const {
    return index < GetComputeNodeInputNum() ? GetInputPointer<Tensor>(index) : nullptr;
  }
  const Shape* GetInputShape(size_t index) const { return ShapeOf(GetInputTensor(index)); }
  const Shape* GetRequiredInputShape(size_t ir_index) const { return GetDynamicInputShape(ir_index, 0); }
  const Shape* GetOptionalInputShape(size_t ir_index) const { return GetDynamicInputShape(ir_index, 0); }
  const Shape* GetDynamicInputShape(size_t ir_index, size_t member) const {
    return ShapeOf(GetDynamicInputPointer<Tensor>(ir_index, member));
  }

  Shape* GetOutputShape(size_t index) {
    auto* tensor = GetOutputPointer<Tensor>(index);
    return tensor != nullptr ? &tensor->MutableOriginShape() : nullptr;
  }

 private:
  static const Shape* ShapeOf(const Tensor* tensor) { return tensor != nullptr ? &tensor->GetOriginShape() : nullptr; }
};

}  // namespace gert
