// Tells Foothill an operator's name and those of its arguments, for use in messages.
#pragma once

#include <initializer_list>

#include "aclnn/opdev/common_types.h"
#include "aclnn/opdev/op_def.h"
#include "aclnn/opdev/op_log.h"

namespace foothill::opdev {

// One argument of phase one, as far as checks and messages need it.
struct Argument {
  enum class Kind : uint8_t { kValue, kPointer, kDescriptor, kTensor, kTensorList, kScalarList };

  Kind kind = Kind::kValue;
  bool optional = false;
  bool may_be_tiled = false;
  const void* pointer = nullptr;

  template <class T, class = std::enable_if_t<std::is_arithmetic_v<T> || std::is_enum_v<T>>>
  Argument(T /*value*/) {}
  Argument(const void* other) : kind(Kind::kPointer), pointer(other) {}
  Argument(const Descriptor* descriptor) : kind(Kind::kDescriptor), pointer(descriptor) {}
  Argument(const aclTensor* tensor) : kind(Kind::kTensor), pointer(tensor) {}
  Argument(const aclTensorList* list) : kind(Kind::kTensorList), pointer(list) {}
  Argument(const aclScalarList* list) : kind(Kind::kScalarList), pointer(list) {}
};

struct Arguments {
  const char* names;  // as written, with commas between them
  op::FVector<Argument> values;
};

template <class... T>
Arguments MakeArguments(const char* names, const T&... values) {
  [[maybe_unused]] const auto describe = [](const auto& value) {
    if constexpr (std::is_convertible_v<decltype(value), const void*> &&
                  std::is_pointer_v<std::decay_t<decltype(value)>>) {
      return Argument(value);
    } else {
      return Argument(0);
    }
  };
  return {names, {describe(values)...}};
}

// While it lives, this thread's new executors and error messages carry its names.
class FOOTHILL_API PhaseOneScope {
 public:
  PhaseOneScope(const char* name, Arguments inputs, Arguments outputs);
  ~PhaseOneScope();
  PhaseOneScope(const PhaseOneScope&) = delete;
  PhaseOneScope& operator=(const PhaseOneScope&) = delete;

  const char* const name;
  const Arguments inputs;
  const Arguments outputs;

 private:
  const PhaseOneScope* outer_;
};

template <class... T>
void Use(const T&... /*values*/) {}

}  // namespace foothill::opdev

#define DFX_IN(...) ::foothill::opdev::MakeArguments(#__VA_ARGS__, ##__VA_ARGS__)
#define DFX_OUT(...) ::foothill::opdev::MakeArguments(#__VA_ARGS__, ##__VA_ARGS__)

#define OP_CHECK_COMM_INPUT(workspaceSize, executor)                                                     \
  CHECK_COND((workspaceSize) != nullptr && (executor) != nullptr, ACLNN_ERR_PARAM_NULLPTR, "%s is null", \
             (workspaceSize) == nullptr ? "workspaceSize" : "executor")

#define L2_DFX_PHASE_1(api, inputs, outputs)                                        \
  const ::foothill::opdev::PhaseOneScope foothill_phase_one(#api, inputs, outputs); \
  OP_CHECK_COMM_INPUT(workspaceSize, executor)

// On the card these two feed its profiler. Here the executor already knows the names.
#define L2_DFX_PHASE_2(api) static_cast<void>(0)
#define L0_DFX(function, ...) ::foothill::opdev::Use(__VA_ARGS__)
