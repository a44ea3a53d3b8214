#pragma once

#include <span>
#include <string>
#include <vector>

#include "graph/errors.h"
#include "graph/operation.h"
#include "level2/call.h"
#include "lowerings.h"

namespace foothill::graph {

using opdev::RankOf;

// A value while a plan is recorded.
struct Symbol {
  const aclTensor* tensor = nullptr;
  ge::Format format = ge::FORMAT_ND;
  const void* data = nullptr;  // if the host knows them already
};

struct NamedOperands {
  NamedOperands(const Operation& operation, std::span<const Symbol> operands);

  std::string names;
  SmallVector<opdev::Argument, 4> arguments;
};

// What Lower<Op> is given. It checks the node like an eager call, records level-0 steps, and gives each result in turn.
class Lowering : NamedOperands, public level2::Call {
 public:
  Lowering(const Operation& operation, std::span<const Symbol> operands, aclOpExecutor* executor);

  // Null for an optional input that is not connected.
  const aclTensor* Input(std::string_view port) const;
  std::vector<const aclTensor*> Inputs(std::string_view port) const;
  ge::Format FormatOf(std::string_view port) const;
  // The values of a host input.
  aclIntArray Integers(std::string_view port) const;
  int64_t Integer(std::string_view port) const;

  template <class T>
  const T& Get(std::string_view attribute) const {
    return operation_.attributes.Get<T>(attribute);
  }
  aclIntArray List(std::string_view attribute) const;
  DType Type(std::string_view attribute, TypeSet accepted) const;
  // The place of a String attribute among `words`, in any letter case.
  size_t Choice(std::string_view attribute, std::initializer_list<const char*> words) const;

  size_t result_count() const { return operation_.result_formats.size(); }
  void Give(const aclTensor* result);
  std::span<const aclTensor* const> results() const { return results_; }

 private:
  const Operation::Operand* Find(std::string_view port) const;
  const Symbol& SymbolOf(const Operation::Operand& operand) const {
    return operands_[&operand - operation_.operands.data()];
  }

  const Operation& operation_;
  std::span<const Symbol> operands_;
  SmallVector<const aclTensor*, 4> results_;
};

}  // namespace foothill::graph
