#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "exe_graph/runtime/extended_kernel_context.h"
#include "exe_graph/runtime/runtime_attrs.h"
#include "exe_graph/runtime/tensor.h"
#include "foothill/export.h"
#include "ge/ge_allocator.h"

namespace gert {

using rtStream = void*;

struct OpExecuteOptions {
  int32_t precision_mode;
  int32_t deterministic;
  char allow_hf32[3];
  char reserve[53];
};

// The slots that follow the outputs.
enum class OpExecuteInputExtendIndex { kAllocate, kStream, kExecuteOption, kExecuteFunc, kNum };
enum class OpExecuteOutputIndex { kBlockMemory, kNum };

// The argument of an execute function. The outputs are allocated, and the function queues its work on GetStream().
class OpExecuteContext : public ExtendedKernelContext {
 public:
  const Tensor* GetInputTensor(size_t index) const {
    return index < GetComputeNodeInputNum() ? GetInputPointer<Tensor>(index) : nullptr;
  }
  const Tensor* GetRequiredInputTensor(size_t ir_index) const { return GetDynamicInputTensor(ir_index, 0); }
  const Tensor* GetOptionalInputTensor(size_t ir_index) const { return GetDynamicInputTensor(ir_index, 0); }
  const Tensor* GetDynamicInputTensor(size_t ir_index, size_t member) const {
    return GetDynamicInputPointer<Tensor>(ir_index, member);
  }

  const Tensor* GetOutputTensor(size_t index) const {
    return index < GetComputeNodeOutputNum() ? GetInputPointer<Tensor>(GetComputeNodeInputNum() + index) : nullptr;
  }
  const Tensor* GetRequiredOutputTensor(size_t ir_index) const { return GetDynamicOutputTensor(ir_index, 0); }
  const Tensor* GetDynamicOutputTensor(size_t ir_index, size_t member) const {
    return GetDynamicOutputPointer<Tensor>(ir_index, member);
  }

  rtStream GetStream() const { return Extra<rtStream>(OpExecuteInputExtendIndex::kStream); }
  void* GetOpExecuteFunc() const { return Extra<void*>(OpExecuteInputExtendIndex::kExecuteFunc); }

  // Device memory, or null on failure. It lasts for the work that is queued before FreeWorkspace or the function's end.
  FOOTHILL_API void* MallocWorkspace(size_t size);
  FOOTHILL_API void FreeWorkspace();

  int32_t GetPrecisionMode() const { return Options().precision_mode; }
  bool GetDeterministic() const { return Options().deterministic != 0; }
  // Two digits, for convolutions and for matrix products. Empty if the option is not set.
  const char* GetAllowHf32() const { return Options().allow_hf32; }

 private:
  template <class T>
  const T& Extra(OpExecuteInputExtendIndex index) const {
    return *GetInputPointer<T>(GetComputeNodeInputNum() + GetComputeNodeOutputNum() + static_cast<size_t>(index));
  }
  const OpExecuteOptions& Options() const { return Extra<OpExecuteOptions>(OpExecuteInputExtendIndex::kExecuteOption); }
};

}  // namespace gert
