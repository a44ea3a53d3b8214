#pragma once

#include <initializer_list>
#include <span>
#include <string>

#include "aclnn/opdev/op_dfx.h"
#include "aclnn/opdev/op_executor.h"
#include "base/error.h"
#include "level0/axes.h"
#include "level2/types.h"
#include "opdev/tensor.h"
#include "opdev/text.h"

namespace foothill::level2 {

using Tensors = std::initializer_list<const aclTensor*>;

template <class... Args>
[[noreturn]] void Refuse(fmt::format_string<Args...> format, Args&&... args) {
  Fail(ACLNN_ERR_PARAM_INVALID, format, std::forward<Args>(args)...);
}

// Phase one of a built-in operator. Its arguments are known not to be null or malformed. A failed check throws, with a
// message that names the argument; null tensors (absent optional ones) pass the checks that take a list.
class Call {
 public:
  Call(aclOpExecutor* executor, const Chip& chip, const TypeTable& types, const char* names,
       std::span<const opdev::Argument> arguments)
      : executor_(executor), chip_(chip), types_(types), names_(names), arguments_(arguments) {}

  // So that a call can be handed to level-0 functions.
  operator aclOpExecutor*() const { return executor_; }
  const Chip& chip() const { return chip_; }

  // The name of any pointer argument, or of a member of a list.
  std::string NameOf(const void* argument) const;
  // "self [2, 3]"
  std::string Describe(const aclTensor* tensor) const;

  // Against the operator's own statement of dtypes, or against another.
  void RequireTypes(Tensors tensors) const { RequireTypes(types_, tensors); }
  void RequireTypes(const TypeTable& types, Tensors tensors) const {
    for (const aclTensor* tensor : tensors) {
      if (tensor != nullptr && !types.On(chip_.family).Has(tensor->GetDataType()))
        RefuseType(types, NameOf(tensor), tensor->GetDataType());
    }
  }
  // For an argument that is a dtype.
  DType RequireType(const char* name, aclDataType dtype) const;
  void RequireType(const aclTensor* tensor, DType dtype) const;
  void RequireSameType(const aclTensor* model, Tensors others) const;
  DType RequireCommonType(const aclTensor* a, const aclTensor* b) const;
  // A scalar widens the tensor's dtype only into another category. `out` decides between FLOAT and DOUBLE then.
  DType RequireCommonType(const aclTensor* tensor, const aclScalar* scalar, const aclTensor* out) const;
  double RequireReal(const aclScalar* scalar) const;
  void RequireCastable(DType result, const aclTensor* out) const;

  void RequireRank(const aclTensor* tensor, int least, int most) const;
  // As on the card, any two shapes of one element match.
  void RequireShape(const aclTensor* tensor, const op::Shape& shape) const;
  op::Shape RequireBroadcast(Tensors tensors) const;
  // `out` has the shape that the tensors broadcast to.
  void RequireBroadcastInto(Tensors tensors, const aclTensor* out) const;

  static int RequireAxis(const char* name, int64_t axis, const aclTensor* tensor) {
    return level0::ResolveAxis(axis, opdev::RankOf(tensor), name, ACLNN_ERR_PARAM_INVALID);
  }
  // No axes means all of them.
  level0::AxisSet RequireReducedAxes(const aclIntArray* axes, const aclTensor* tensor) const;

  // Casts a result to the dtype of `out` and writes it there.
  void Store(const aclTensor* result, const aclTensor* out) const;
  // For a result that `out` must match in dtype and shape.
  void StoreAlike(const aclTensor* result, const aclTensor* out) const;

 private:
  [[noreturn]] void RefuseType(const TypeTable& types, const std::string& name, DType dtype) const;

  aclOpExecutor* executor_;
  const Chip& chip_;
  const TypeTable& types_;
  const char* names_;
  std::span<const opdev::Argument> arguments_;
};

}  // namespace foothill::level2
