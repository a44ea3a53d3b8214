#include "graph/program.h"

#include "runtime/synchronise.h"

namespace foothill::graph {
namespace {

template <class Perform>
bool Walk(const Program& program, Inputs inputs, Values& outputs, const Perform& perform) {
  // The inputs are only borrowed, so their slots stay unused.
  Values slots = BlankValues(program.slot_count - program.input_count);
  const auto find = [&](const Source& source) {
    if (source.held != nullptr) return source.held;
    const auto slot = static_cast<size_t>(source.slot);
    return slot < program.input_count ? inputs[slot] : &slots[slot - program.input_count];
  };
  for (const std::unique_ptr<Stage>& stage : program.stages) {
    SmallVector<const Value*, 8> operands;
    for (const Source& source : stage->sources) operands.push_back(find(source));
    Values results;
    if (!perform(*stage, operands, results)) return false;
    for (size_t index = 0; index < results.size(); ++index) {
      if (const int slot = stage->targets[index]; slot >= 0)
        slots[slot - program.input_count] = std::move(results[index]);
    }
    for (const int slot : stage->releases) slots[slot - program.input_count].owner.reset();
  }
  for (const Source& source : program.results) outputs.push_back(*find(source));
  return true;
}

}  // namespace

void Run::Wait() const {
  if (!synchronous) runtime::Synchronise(*stream, std::nullopt);
}

void Program::Execute(const Run& run, Inputs inputs, Values& outputs) const {
  Walk(*this, inputs, outputs, [&](Stage& stage, Inputs operands, Values& results) {
    stage.Execute(run, operands, results);
    return true;
  });
}

bool Program::Infer(Inputs inputs, Values& outputs) const {
  // Another graph may give a variable its shape before this one runs.
  if (uses_variables) return false;
  return Walk(*this, inputs, outputs,
              [](Stage& stage, Inputs operands, Values& results) { return stage.Infer(operands, results); });
}

Values BlankValues(size_t count) {
  Values values;
  values.reserve(count);
  while (values.size() < count) values.emplace_back();
  return values;
}

SmallVector<const Value*, 8> PointersTo(const Values& values) {
  SmallVector<const Value*, 8> pointers;
  for (const Value& value : values) pointers.push_back(&value);
  return pointers;
}

}  // namespace foothill::graph
