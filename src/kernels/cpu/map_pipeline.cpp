#include "kernels/cpu/map_pipeline.h"

#include <algorithm>
#include <bit>
#include <cstring>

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
    store_.Choose(input, output, OverflowOfCast(input, output, call.overflow));
    register_count_ = 1;
    return;
  }

  int8_t step_of[MapProgram::kMaxValues];
  std::memset(step_of, -1, MapProgram::kMaxInputs);
  // Inputs are loaded at their first use, so that few registers are live at once.
  const auto use = [&](int value) {
    if (step_of[value] < 0) {
      const DType stored = call.inputs[value].dtype;
      step_of[value] = AddStep(Step::Kind::kLoad, LaneOf(stored), 0, value);
      steps_[step_of[value]].convert.Choose(stored, LaneOf(stored));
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
      uint8_t operands[3];
      for (int k = 0; k < 3; ++k) operands[k] = k < arity ? use(instruction.operands[k]) : value;
      value = AddStep(Step::Kind::kApply, steps_[value].dtype, arity, value);
      std::copy_n(operands, 3, steps_[value].operands);
      steps_[value].apply = RoutinesFor(instruction.opcode, steps_[value].dtype).apply;
    }
    if (index + 1 == program.size) {
      result_ = value;
      store_.Choose(steps_[value].dtype, output, overflow);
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
  Converter& convert = steps_[step_count_].convert;
  convert.Choose(steps_[operand].dtype, to, overflow);
  return convert.IsCopy() ? operand : AddStep(Step::Kind::kConvert, to, 1, operand);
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

MapPipeline::Rows MapPipeline::Load(const Step& step, const Tile& input, std::byte* target, bool same_extents,
                                    State& state) const {
  if (step.convert.IsCopy() && HasRuns(input, state.rows, state.cols)) return {input.data, input.row_stride};
  // A long row that repeats is loaded once.
  const bool one_row = input.row_stride == 0 && state.cols >= kShortestRun;
  const std::byte*& loaded_from = state.loaded_from[step.operands[0]];
  if (!(step.keeps_register && same_extents && loaded_from == input.data && BitsOf(input.dtype) != 4)) {
    Transfer(step.convert, input, Tile::Of(target, step.dtype, state.cols), one_row ? 1 : state.rows, state.cols);
    loaded_from = input.data;
  }
  return {target, one_row ? 0 : state.cols};
}

void MapPipeline::Compute(const Step& step, const Rows* values, Rows result, int64_t rows, int64_t cols) const {
  const Rows& first = values[step.operands[0]];
  if (step.kind == Step::Kind::kConvert) {
    const Tile source = Tile::Of(first.data, steps_[step.operands[0]].dtype, first.stride);
    return Transfer(step.convert, source, Tile::Of(result.data, step.dtype, result.stride), rows, cols);
  }
  const Rows& second = values[step.operands[1]];
  const Rows& third = values[step.operands[2]];
  if (rows == 1 || (first.stride == cols && second.stride == cols && third.stride == cols && result.stride == cols)) {
    const void* const operands[] = {first.data, second.data, third.data};
    return step.apply(operands, result.data, rows * cols);
  }
  const int64_t size = SizeOf(step.dtype);
  for (int64_t row = 0; row < rows; ++row) {
    const auto at = [&](const Rows& each) { return each.data + row * each.stride * size; };
    const void* const operands[] = {at(first), at(second), at(third)};
    step.apply(operands, at(result), cols);
  }
}

void MapPipeline::Run(const Tile* inputs, const Tile& output, int64_t rows, int64_t cols, bool streams,
                      State& state) const {
  const bool same_extents = rows == state.rows && cols == state.cols;
  state.rows = rows;
  state.cols = cols;
  const bool writes_directly = !streams && store_.IsCopy() && HasRuns(output, rows, cols);
  Rows values[kMaxSteps];
  for (int index = 0; index < step_count_; ++index) {
    const Step& step = steps_[index];
    std::byte* target = state.registers.data() + step.target * state.register_bytes;
    if (step.kind == Step::Kind::kLoad) {
      values[index] = Load(step, inputs[step.operands[0]], target, same_extents, state);
    } else if (writes_directly && index == result_) {
      return Compute(step, values, {output.data, output.row_stride}, rows, cols);
    } else {
      values[index] = {target, cols};
      Compute(step, values, values[index], rows, cols);
    }
  }

  const Tile result =
      IsTransfer() ? inputs[0] : Tile::Of(values[result_].data, steps_[result_].dtype, values[result_].stride);
  if (store_.IsCopy() && result.data == output.data && result.nibble == output.nibble) return;
  if (!streams) return Transfer(store_, result, output, rows, cols);
  if (store_.IsCopy() && IsAdjacent(result, rows, cols)) return Stream(result.data, output, rows, cols);
  std::byte* spare = state.registers.data() + spare_ * state.register_bytes;
  Transfer(store_, result, Tile::Of(spare, output.dtype, cols), rows, cols);
  Stream(spare, output, rows, cols);
}

}  // namespace foothill::kernels
