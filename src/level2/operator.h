#pragma once

#include <initializer_list>
#include <type_traits>

#include "base/function_ref.h"
#include "foothill/foothill.h"
#include "foothill/level0/layout.h"
#include "level2/call.h"
#include "opdev/launch.h"

namespace foothill::level2 {

using opdev::RankOf;

// A built-in operator. Constructing one adds it to the list that foothillGetOperator gives.
class Operator {
 public:
  Operator(const char* name, const TypeTable& types);

  aclnnStatus Record(const char* names, std::initializer_list<opdev::Argument> arguments, uint64_t* workspace_size,
                     aclOpExecutor** executor, FunctionRef<void(const Call&)> body) const noexcept;

 private:
  void TryOtherChips(const char* names, std::span<const opdev::Argument> arguments,
                     FunctionRef<void(const Call&)> body) const;

  foothillOperatorInfo info_;
  TypeTable types_;
  uint32_t name_id_;
};

// Marks an argument in FOOTHILL_OPERATOR's list.
template <class T>
struct Marked {
  T* pointer;
  bool optional;
  bool may_be_tiled;

  operator T*() const { return pointer; }
  operator opdev::Argument() const {
    opdev::Argument argument(pointer);
    argument.optional = optional;
    argument.may_be_tiled = may_be_tiled;
    return argument;
  }
};

// It may be null.
template <class T>
Marked<T> Optional(T* pointer) {
  return {pointer, true, false};
}

// It may be stored in a tiled format such as FRACTAL_NZ.
template <class T>
Marked<T> MaybeTiled(T* pointer) {
  return {pointer, false, true};
}

}  // namespace foothill::level2

#define FOOTHILL_UNWRAP(...) __VA_ARGS__

// Defines both phases of aclnn<Name>. The block that follows is the body of phase one; it sees the parameters and
// `call`, and other operators of the file can call it as Record<Name>. `arguments` repeats the parameters' names.
#define FOOTHILL_OPERATOR(Name, types, parameters, arguments)                                                        \
  static void Record##Name(const Call& call, FOOTHILL_UNWRAP parameters);                                            \
  static const Operator kOperator##Name("aclnn" #Name, types);                                                       \
  extern "C" FOOTHILL_API aclnnStatus aclnn##Name##GetWorkspaceSize(                                                 \
      FOOTHILL_UNWRAP parameters, uint64_t* workspaceSize, aclOpExecutor** executor) {                               \
    return kOperator##Name.Record(#arguments, {FOOTHILL_UNWRAP arguments}, workspaceSize, executor,                  \
                                  [&](const Call& call) { Record##Name(call, FOOTHILL_UNWRAP arguments); });         \
  }                                                                                                                  \
  static_assert(std::is_same_v<decltype(aclnn##Name##GetWorkspaceSize), decltype(::aclnn##Name##GetWorkspaceSize)>); \
  extern "C" FOOTHILL_API aclnnStatus aclnn##Name(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,  \
                                                  aclrtStream stream) {                                              \
    return opdev::RunExecutor("aclnn" #Name, workspace, workspaceSize, executor, stream);                            \
  }                                                                                                                  \
  static void Record##Name(const Call& call, FOOTHILL_UNWRAP parameters)
