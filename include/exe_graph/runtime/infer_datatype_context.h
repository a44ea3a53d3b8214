#pragma once

#include <cstddef>

#include "exe_graph/runtime/extended_kernel_context.h"
#include "exe_graph/runtime/tensor.h"
#include "graph/ge_error_codes.h"

namespace gert {

// Each getter gives DT_UNDEFINED if there is no such input.
class InferDataTypeContext : public ExtendedKernelContext {
 public:
  ge::DataType GetInputDataType(size_t index) const {
    return TypeOf(index < GetComputeNodeInputNum() ? GetInputPointer<Tensor>(index) : nullptr);
  }
  ge::DataType GetRequiredInputDataType(size_t ir_index) const { return GetDynamicInputDataType(ir_index, 0); }
  ge::DataType GetOptionalInputDataType(size_t ir_index) const { return GetDynamicInputDataType(ir_index, 0); }
  ge::DataType GetDynamicInputDataType(size_t ir_index, size_t member) const {
    return TypeOf(GetDynamicInputPointer<Tensor>(ir_index, member));
  }

  ge::graphStatus SetOutputDataType(size_t index, ge::DataType dtype) {
    auto* tensor = GetOutputPointer<Tensor>(index);
    if (tensor == nullptr) return ge::GRAPH_FAILED;
    tensor->SetDataType(dtype);
    return ge::GRAPH_SUCCESS;
  }

 private:
  static ge::DataType TypeOf(const Tensor* tensor) {
    return tensor != nullptr ? tensor->GetDataType() : ge::DT_UNDEFINED;
  }
};

}  // namespace gert
