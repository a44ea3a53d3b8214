#include "kernels/cpu/map_pipeline.h"

#include <algorithm>
#include <bit>

#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

// A lossless cast cannot overflow, and must keep the infinities that it is given.
Overflow OverflowOfCast(DType from, DType to, Overflow overflow) {
  return overflow == Overflow::kInfNan || IsLossless(from, to) ? Overflow::kInfNan : overflow;
}

void Stream(const void* block, const Tile& output, int64_t rows, int64_t cols) {
  if (IsAdjacent(output, rows, cols)) return StreamBytes(block, output.data, rows * cols * SizeOf(output.dtype));
  const int64_t row_bytes = cols * SizeOf(output.dtype);
  for (int64_t row = 0; row < rows; ++row) {
    StreamBytes(static_cast<const std::byte*>(block) + row * row_bytes, output.At(row, 0).data, row_bytes);
  }
}

}  // namespace

MapPipeline::MapPipeline(const Call& call, uint32_t repeating_inputs) {
  const auto& program = call.Params<MapProgram>();
  const DType output = call.outputs[0].dtype;
  widest_lane_ = std::max(SizeOf(output), 1);
  if (program.size == 1 && program.instructions[0].opcode == Opcode::kCast) {
    const DType input = call.inputs[0].dtype;
    store_ = Converter(input, output, OverflowOfCast(input, output, call.overflow));
    register_count_ = 1;
    return;
  }

  int8_t step_of[MapProgram::kMaxValues];
  std::fill_n(step_of, MapProgram::kMaxInputs, -1);
  // Inputs are loaded at their first use, so that few registers are live at once.
  const auto use = [&](int value) {
    if (step_of[value] < 0) {
      const DType stored = call.inputs[value].dtype;
      step_of[value] = AddStep(Step::Kind::kLoad, LaneOf(stored), 0, value);
      steps_[step_of[value]].convert = Converter(stored, LaneOf(stored));
      steps_[step_of[value]].keeps_register = (repeating_inputs >> value & 1) != 0;
    }
    return step_of[value];
  };

  for (int index = 0; index < program.size; ++index) {
    const MapProgram::Instruction& instruction = program.instructions[index];
    const int first = instruction.operands[0];
    int value = use(first);
    Overflow overflow = call.overflow;
    bool exact = false;
    if (instruction.opcode == Opcode::kCast) {
      const DType from = first < MapProgram::kMaxInputs ? call.inputs[first].dtype
                                                        : program.instructions[first - MapProgram::kMaxInputs].result;
      overflow = OverflowOfCast(from, instruction.result, overflow);
      exact = IsLossless(from, instruction.result);
    } else {
      const int arity = TraitsOf(instruction.opcode).arity;
      uint8_t operands[3] = {};
      for (int k = 0; k < arity; ++k) operands[k] = use(instruction.operands[k]);
      value = AddStep(Step::Kind::kApply, steps_[value].dtype, arity, value);
      std::copy_n(operands, 3, steps_[value].operands);
      steps_[value].apply = RoutinesFor(instruction.opcode, steps_[value].dtype).apply;
    }
    if (index + 1 == program.size) {
      result_ = value;
      store_ = Converter(steps_[value].dtype, output, overflow);
    } else {
      // Narrowing and widening again gives the rounding that a stored intermediate would have had.
      if (!exact) value = AddConversion(value, instruction.result, overflow);
      step_of[MapProgram::kMaxInputs + index] = AddConversion(value, LaneOf(instruction.result), Overflow::kInfNan);
    }
  }
  AssignRegisters();
}

int MapPipeline::AddStep(Step::Kind kind, DType dtype, int arity, int operand) {
  Step& step = steps_[step_count_];
  step.kind = kind;
  step.arity = arity;
  step.operands[0] = operand;
  step.keeps_register = false;
  step.dtype = dtype;
  widest_lane_ = std::max(widest_lane_, SizeOf(dtype));
  return step_count_++;
}

int MapPipeline::AddConversion(int operand, DType to, Overflow overflow) {
  const Converter convert(steps_[operand].dtype, to, overflow);
  if (convert.IsCopy()) return operand;
  const int step = AddStep(Step::Kind::kConvert, to, 1, operand);
  steps_[step].convert = convert;
  return step;
}

void MapPipeline::AssignRegisters() {
  uint8_t last_use[kMaxSteps];
  for (int index = 0; index < step_count_; ++index) {
    last_use[index] = kMaxSteps;
    for (int k = 0; k < steps_[index].arity; ++k) last_use[steps_[index].operands[k]] = index;
  }
  last_use[result_] = kMaxSteps;
  uint64_t free = 0;
  const auto take = [&](bool may_reuse) {
    if (!may_reuse || free == 0) return register_count_++;
    const int reused = std::countr_zero(free);
    free &= free - 1;
    return reused;
  };
  for (int index = 0; index < step_count_; ++index) {
    Step& step = steps_[index];
    step.target = take(!step.keeps_register);
    for (int k = 0; k < step.arity; ++k) {
      const Step& operand = steps_[step.operands[k]];
      if (last_use[step.operands[k]] == index && !operand.keeps_register) free |= uint64_t{1} << operand.target;
    }
  }
  spare_ = take(true);
}

const void* MapPipeline::Load(const Step& step, const Tile& input, void* target, bool same_extents,
                              State& state) const {
  if (step.convert.IsCopy() && IsAdjacent(input, state.rows, state.cols)) return input.data;
  const std::byte*& loaded_from = state.loaded_from[step.operands[0]];
  if (!(step.keeps_register && same_extents && loaded_from == input.data && BitsOf(input.dtype) != 4)) {
    Transfer(step.convert, input, Tile::Of(target, step.dtype, state.cols), state.rows, state.cols);
    loaded_from = input.data;
  }
  return target;
}

void MapPipeline::Run(const Tile* inputs, const Tile& output, int64_t rows, int64_t cols, bool streams,
                      State& state) const {
  const bool same_extents = rows == state.rows && cols == state.cols;
  state.rows = rows;
  state.cols = cols;
  const bool writes_in_place = !streams && store_.IsCopy() && IsAdjacent(output, rows, cols);
  const void* values[kMaxSteps];
  for (int index = 0; index < step_count_; ++index) {
    const Step& step = steps_[index];
    void* target = state.registers + step.target * state.register_bytes;
    if (step.kind == Step::Kind::kLoad) {
      values[index] = Load(step, inputs[step.operands[0]], target, same_extents, state);
      continue;
    }
    const bool finishes = writes_in_place && index == result_;
    if (finishes) target = output.data;
    if (step.kind == Step::Kind::kConvert) {
      step.convert(values[step.operands[0]], target, rows * cols);
    } else {
      const void* const operands[] = {values[step.operands[0]], values[step.operands[1]], values[step.operands[2]]};
      step.apply(operands, target, rows * cols);
    }
    if (finishes) return;
    values[index] = target;
  }

  const Tile result = IsTransfer() ? inputs[0] : Tile::Of(values[result_], steps_[result_].dtype, cols);
  if (store_.IsCopy() && result.data == output.data && result.nibble == output.nibble) return;
  if (!streams) return Transfer(store_, result, output, rows, cols);
  if (store_.IsCopy() && IsAdjacent(result, rows, cols)) return Stream(result.data, output, rows, cols);
  std::byte* spare = state.registers + spare_ * state.register_bytes;
  Transfer(store_, result, Tile::Of(spare, output.dtype, cols), rows, cols);
  Stream(spare, output, rows, cols);
}

}  // namespace foothill::kernels
