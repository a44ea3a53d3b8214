#include "graph/recipe.h"

#include <cstring>

#include "foothill/level0/layout.h"
#include "kernels/map.h"
#include "opdev/replay.h"

namespace foothill::graph {
namespace {

using opdev::Handles;
using opdev::Storage;
using opdev::TensorAccess;

uint32_t PlanName() {
  static const uint32_t name = opdev::InternName("graph");
  return name;
}

std::string DescribeOperands(const Operation& operation, std::span<const Symbol> operands) {
  constexpr size_t kMostListed = 6;
  std::string text;
  for (size_t index = 0; index < std::min(operands.size(), kMostListed); ++index) {
    const Operation::Operand& operand = operation.operands[index];
    text += fmt::format("\n{} is {}, from {}.", operation.PortOf(operand).name, ValueOf(operands[index]).Describe(),
                        operand.source);
  }
  return text;
}

}  // namespace

void Recipe::Replay(const opdev::Binding& binding, Overflow overflow) const {
  try {
    opdev::Replay(*plan, binding, overflow);
  } catch (const opdev::StepFault& fault) {
    if (const auto origin = origins.find(fault.step); origin != origins.end()) Blame(origin->second, fault);
    throw;
  }
}

Recorder::Recorder() : plan_(Handles::Create(PlanName())), executor_(plan_.handle()) { plan_.throws = true; }

Recorder::~Recorder() {
  if (executor_ != nullptr) Handles::Retire(executor_);
}

Symbol Recorder::NewSymbol(const Value& value, Storage::Kind kind) {
  const aclTensor* tensor = plan_.NewTensor(value.shape, value.dtype);
  TensorAccess::StorageOf(*tensor)->kind = kind;
  return {tensor, value.format};
}

Symbol Recorder::Input(const Value& value) {
  const Symbol symbol = NewSymbol(value, Storage::Kind::kCallers);
  TensorAccess::StorageOf(*symbol.tensor)->argument = addresses_++;
  return symbol;
}

Symbol Recorder::Constant(const Value& value) {
  Symbol symbol = NewSymbol(value, Storage::Kind::kConstant);
  Storage& storage = *TensorAccess::StorageOf(*symbol.tensor);
  symbol.data = storage.address = value.data;
  storage.constant_bytes = static_cast<int64_t>(value.Bytes());
  recipe_.constants.push_back(value.owner);
  return symbol;
}

void Recorder::Label(const aclTensor* tensor, const std::string& label) {
  Storage& storage = *TensorAccess::StorageOf(*tensor);
  if (storage.label != nullptr) return;
  storage.label =
      static_cast<char*>(std::memcpy(plan_.arena().Allocate(label.size() + 1), label.c_str(), label.size() + 1));
}

std::vector<Symbol> Recorder::Lower(const Operation& operation, std::span<const Symbol> operands) {
  for (size_t index = 0; index < operands.size(); ++index)
    Label(operands[index].tensor, operation.operands[index].source);
  const size_t earlier_steps = plan_.steps().size();
  Lowering node(operation, operands, executor_);
  try {
    operation.known->lower(node);
    if (node.results().size() < node.result_count())
      Refuse("it declares {} outputs, but its type has {}", node.result_count(), node.results().size());
  } catch (const Error& error) {
    Fail(error.code(), "{}: {}{}", operation.Title(), error.what(), DescribeOperands(operation, operands));
  }
  for (const opdev::Step* step : plan_.steps().subspan(earlier_steps)) {
    if (step->kernel != &kernels::kMap) recipe_.origins.emplace(step, operation.Title());
  }
  std::vector<Symbol> results;
  for (const ge::Format format : operation.result_formats) results.push_back({node.results()[results.size()], format});
  return results;
}

void Recorder::Output(const Symbol& symbol) {
  const Value& output = recipe_.outputs.emplace_back(ValueOf(symbol).WithoutData());
  l0op::ViewCopy(symbol.tensor, Input(output).tensor, executor_);
}

Recipe Recorder::Finish() {
  plan_.Finish();
  recipe_.plan = Handles::Retire(std::exchange(executor_, nullptr));
  return std::move(recipe_);
}

Value ValueOf(const Symbol& symbol) {
  return {symbol.tensor->GetViewShape(), symbol.tensor->GetDataType(), symbol.format, const_cast<void*>(symbol.data),
          true};
}

std::optional<std::vector<Value>> Evaluate(const Operation& operation, std::span<const Value> operands,
                                           size_t most_bytes, Overflow overflow) {
  Recorder recorder;
  std::vector<Symbol> symbols;
  for (const Value& operand : operands) symbols.push_back(recorder.Constant(operand));
  size_t bytes = 0;
  for (const Symbol& result : recorder.Lower(operation, symbols)) {
    recorder.Output(result);
    bytes += ValueOf(result).Bytes();
  }
  if (bytes > most_bytes) return std::nullopt;
  Recipe recipe = recorder.Finish();
  std::vector<opdev::Address> addresses;
  for (Value& output : recipe.outputs) {
    output.Allocate(runtime::kHost);
    addresses.push_back({output.data, true});
  }
  const std::shared_ptr<void> workspace = AllocateBytes(runtime::kHost, recipe.plan->workspace_bytes());
  recipe.Replay({*recipe.plan, addresses, {workspace.get(), true}}, overflow);
  return std::move(recipe.outputs);
}

}  // namespace foothill::graph
