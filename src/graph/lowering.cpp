#include "graph/lowering.h"

#include <strings.h>

#include <algorithm>

#include "base/settings.h"
#include "opdev/scalar.h"

namespace foothill::graph {
namespace {

constexpr level2::TypeTable kGraphTypes = level2::kStandard | level2::kWideUnsigned | level2::kFloat8;

}  // namespace

NamedOperands::NamedOperands(const Operation& operation, std::span<const Symbol> operands) {
  size_t member = 0;
  for (size_t index = 0; index < operands.size(); ++index) {
    const Operation::Operand& operand = operation.operands[index];
    member = index > 0 && operation.operands[index - 1].port == operand.port ? member + 1 : 0;
    names.append(operation.PortOf(operand).MemberName(member)).push_back(',');
    arguments.emplace_back(operands[index].tensor);
  }
}

Lowering::Lowering(const Operation& operation, std::span<const Symbol> operands, aclOpExecutor* executor)
    : NamedOperands(operation, operands),
      Call(executor, *GetSettings().chip, kGraphTypes, names.c_str(), arguments),
      operation_(operation),
      operands_(operands) {}

const Operation::Operand* Lowering::Find(std::string_view port) const {
  for (const Operation::Operand& operand : operation_.operands) {
    if (operation_.PortOf(operand).name == port) return &operand;
  }
  return nullptr;
}

const aclTensor* Lowering::Input(std::string_view port) const {
  const Operation::Operand* operand = Find(port);
  return operand != nullptr ? SymbolOf(*operand).tensor : nullptr;
}

std::vector<const aclTensor*> Lowering::Inputs(std::string_view port) const {
  std::vector<const aclTensor*> tensors;
  for (const Operation::Operand& operand : operation_.operands) {
    if (operation_.PortOf(operand).name == port) tensors.push_back(SymbolOf(operand).tensor);
  }
  return tensors;
}

ge::Format Lowering::FormatOf(std::string_view port) const {
  const Operation::Operand& operand = *Find(port);
  return operand.format != ge::FORMAT_ND ? operand.format : SymbolOf(operand).format;
}

aclIntArray Lowering::Integers(std::string_view port) const {
  const Symbol& symbol = SymbolOf(*Find(port));
  const int64_t count = symbol.tensor->Numel();
  aclIntArray array;
  if (count == 0) return array;
  RequireTypes(level2::kIndexTypes, {symbol.tensor});
  if (count > kernels::kMaxRank)
    Refuse("{} has {} values, but a tensor has at most {} axes", port, count, kernels::kMaxRank);
  array.values.resize(count);
  opdev::ConvertValues(symbol.data, symbol.tensor->GetDataType(), array.values.data(), DT_INT64, count);
  return array;
}

int64_t Lowering::Integer(std::string_view port) const {
  if (Input(port)->Numel() != 1) Refuse("{} must have one element", Describe(Input(port)));
  return Integers(port)[0];
}

aclIntArray Lowering::List(std::string_view attribute) const {
  const auto& values = Get<std::vector<int64_t>>(attribute);
  aclIntArray array;
  array.values.assign(values.begin(), values.end());
  return array;
}

DType Lowering::Type(std::string_view attribute, TypeSet accepted) const {
  const int64_t number = Get<int64_t>(attribute);
  if (number < 0 || number >= DT_MAX) Refuse("{} is {}, which is no DataType", attribute, number);
  const auto dtype = static_cast<DType>(number);
  if (!accepted.Has(dtype)) Refuse("{} is {}\nAccepted: {}.", attribute, dtype, foothill::NameOf(accepted));
  return dtype;
}

size_t Lowering::Choice(std::string_view attribute, std::initializer_list<const char*> words) const {
  const auto& text = Get<ge::AscendString>(attribute);
  std::string accepted;
  for (const char* const& word : words) {
    if (strcasecmp(word, text.GetString()) == 0) return &word - words.begin();
    accepted.append(accepted.empty() ? "" : ", ").append(word);
  }
  Refuse("{} is {}\nAccepted: {}.", attribute, Quoted(text.View()), accepted);
}

void Lowering::Give(const aclTensor* result) {
  if (const char* flaw = opdev::TensorAccess::FlawOf(*result)) Refuse("the result {} {}", result->GetViewShape(), flaw);
  results_.push_back(result);
}

}  // namespace foothill::graph
