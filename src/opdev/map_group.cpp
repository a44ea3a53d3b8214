#include "opdev/map_group.h"

#include <algorithm>
#include <memory>

#include "opdev/compose.h"

namespace foothill::opdev {
namespace {

using kernels::MapProgram;
using kernels::Opcode;

// A program that grows backwards from its result. Its inputs are the frontier: absorbing one puts its producer's
// instruction in its place, and that producer's inputs on the frontier. Each input counts as one reader of its storage,
// so a storage with a single reader is needed by this group alone.
class MapGroup {
 public:
  explicit MapGroup(const Step& root) {
    Define(NewValue(), root, root.inputs.data());
    for (const Operand& input : root.inputs) --input.storage->readers;
  }

  void AbsorbAll() {
    // Absorbing one input can leave the group as the only reader of another that was passed over.
    for (size_t input = 0; input < inputs_.size();) input = Absorb(input) ? 0 : input + 1;
  }

  void Emit(Step& step, Arena& arena) const {
    uint8_t number[kMaxValues];
    Operand* inputs = arena.Reserve<Operand>(inputs_.size());
    for (size_t input = 0; input < inputs_.size(); ++input) {
      std::construct_at(inputs + input, inputs_[input].operand);
      number[inputs_[input].value] = input;
    }
    auto* program = arena.New<MapProgram>();
    for (int index = instruction_count_; index-- > 0;) {
      MapProgram::Instruction instruction = instructions_[index];
      for (int k = 0; k < TraitsOf(instruction.opcode).arity; ++k)
        instruction.operands[k] = number[instruction.operands[k]];
      number[results_[index]] = MapProgram::kMaxInputs + program->size;
      program->instructions[program->size++] = instruction;
    }
    if (program->size == 0) program->instructions[program->size++] = {Opcode::kCast, {}, step.outputs[0].dtype};
    step.inputs = {inputs, inputs_.size()};
    step.params = program;
  }

 private:
  static constexpr int kMaxValues = 1 + 3 * MapProgram::kMaxInstructions;

  struct Input {
    Operand operand;
    uint8_t value;
  };

  uint8_t NewValue() { return value_count_++; }

  const Input* FindInput(const Operand& operand) const {
    for (const Input& input : inputs_) {
      const Operand& known = input.operand;
      if (known.storage == operand.storage && known.offset == operand.offset && known.dtype == operand.dtype &&
          known.version == operand.version && known.SamePlaces(operand)) {
        return &input;
      }
    }
    return nullptr;
  }

  void AddInput(const Operand& operand, uint8_t value) {
    ++operand.storage->readers;
    inputs_.push_back({operand, value});
  }

  // Makes `value` the result of the producer's instruction on `operands`.
  void Define(uint8_t value, const Step& producer, const Operand* operands) {
    MapProgram::Instruction instruction = ProgramOf(producer).instructions[0];
    if (instruction.opcode == Opcode::kCast && instruction.result == operands[0].dtype)
      return Alias(value, operands[0]);
    for (size_t k = 0; k < producer.inputs.size(); ++k) {
      const Input* known = FindInput(operands[k]);
      instruction.operands[k] = known != nullptr ? known->value : NewValue();
      if (known == nullptr) AddInput(operands[k], instruction.operands[k]);
    }
    results_[instruction_count_] = value;
    instructions_[instruction_count_++] = instruction;
  }

  void Alias(uint8_t value, const Operand& source) {
    const Input* known = FindInput(source);
    if (known == nullptr) return AddInput(source, value);
    for (int index = 0; index < instruction_count_; ++index)
      std::ranges::replace(instructions_[index].operands, value, known->value);
  }

  bool Absorb(size_t input) {
    const Operand& view = inputs_[input].operand;
    Step* producer = MovableProducer(view);
    if (producer == nullptr || instruction_count_ == MapProgram::kMaxInstructions) return false;
    if (inputs_.size() - 1 + producer->inputs.size() > MapProgram::kMaxInputs) return false;
    // A cast costs no more than reading its result would, so it may be repeated. Arithmetic may not.
    if (!IsCast(*producer) && (view.storage->readers != 1 || view.Count() > producer->outputs[0].Count())) return false;
    Operand operands[3];
    for (size_t k = 0; k < producer->inputs.size(); ++k) {
      if (!Compose(view, producer->inputs[k], operands[k])) return false;
    }
    Storage& result = *view.storage;
    const uint8_t value = inputs_[input].value;
    inputs_.erase(&inputs_[input]);
    Define(value, *producer, operands);
    StopReading(result, *producer);
    return true;
  }

  SmallVector<Input, MapProgram::kMaxInputs> inputs_;
  int value_count_ = 0;
  // In the order of their absorption, which is the reverse of the order in which they run.
  int instruction_count_ = 0;
  MapProgram::Instruction instructions_[MapProgram::kMaxInstructions];
  uint8_t results_[MapProgram::kMaxInstructions];
};

}  // namespace

Step* MovableProducer(const Operand& input) {
  const Storage* storage = input.storage;
  if (storage == nullptr || storage->kind != Storage::Kind::kIntermediate) return nullptr;
  if (storage->writes != 1 || input.version != 1) return nullptr;
  const Operand& output = *storage->last_write;
  Step* producer = output.writer;
  if (producer->kernel != &kernels::kMap || output.dtype != input.dtype || output.offset != 0 || !output.IsDense())
    return nullptr;
  for (const Operand& source : producer->inputs) {
    if (!source.IsPristine() && source.version != source.storage->writes) return nullptr;
  }
  return producer;
}

void StopReading(Storage& result, Step& producer) {
  if (--result.readers > 0) return;
  producer.dropped = true;
  for (const Operand& input : producer.inputs) --input.storage->readers;
}

void AbsorbProducers(Step& step, Arena& arena) {
  MapGroup group(step);
  group.AbsorbAll();
  group.Emit(step, arena);
}

}  // namespace foothill::opdev
