// IMPL_OP(Type).OpExecuteFunc(Execute).InferShape(...); gives a node type of your own its functions. Several statements
// about one type add up, from any files.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "exe_graph/runtime/infer_datatype_context.h"
#include "exe_graph/runtime/infer_shape_context.h"
#include "exe_graph/runtime/op_execute_context.h"
#include "foothill/export.h"
#include "graph/ascend_string.h"
#include "graph/ge_error_codes.h"

namespace gert {

class OpImplRegisterV2 {
 public:
  using OpExecFunc = ge::graphStatus (*)(OpExecuteContext*);
  using InferShapeKernelFunc = ge::graphStatus (*)(InferShapeContext*);
  using InferDataTypeKernelFunc = ge::graphStatus (*)(InferDataTypeContext*);

  explicit OpImplRegisterV2(const char* type) : type_(type) {}

  FOOTHILL_API OpImplRegisterV2& OpExecuteFunc(OpExecFunc function);
  // Without these, the outputs are as the node declares them.
  FOOTHILL_API OpImplRegisterV2& InferShape(InferShapeKernelFunc function);
  FOOTHILL_API OpImplRegisterV2& InferDataType(InferDataTypeKernelFunc function);
  // The declared inputs that arrive in host memory.
  FOOTHILL_API OpImplRegisterV2& HostInputs(std::initializer_list<int32_t> inputs);

 private:
  ge::AscendString type_;
};

}  // namespace gert

// CANN's helper for execute functions looks this up before each aclnn call. Foothill has no such cache to reset.
extern "C" FOOTHILL_API void ResetCacheThreadLocal();

#define FOOTHILL_IMPL_OP(Type, line) \
  [[maybe_unused]] static const ::gert::OpImplRegisterV2 kImplementation##Type##line = ::gert::OpImplRegisterV2(#Type)
#define FOOTHILL_IMPL_OP_AT(Type, line) FOOTHILL_IMPL_OP(Type, line)
#define IMPL_OP(Type) FOOTHILL_IMPL_OP_AT(Type, __COUNTER__)
#define IMPL_OP_INFERSHAPE(Type) IMPL_OP(Type)
