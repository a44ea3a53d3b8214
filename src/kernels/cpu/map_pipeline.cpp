#include "kernels/cpu/map_pipeline.h"

#include <algorithm>
#include <bit>

namespace foothill::kernels {

MapPipeline::MapPipeline(const Call& call) {
  const auto& program = call.Params<MapProgram>();
  is_transfer_ = program.size == 1 && program.instructions[0].opcode == Opcode::kCast;
  // The program's values as they are now held, and the dtypes that it says they have.
  Value held[MapProgram::kMaxValues];
  const auto declared = [&](int value) {
    return value < MapProgram::kMaxInputs ? call.inputs[value].dtype
                                          : program.instructions[value - MapProgram::kMaxInputs].result;
  };
  for (int input = 0; input < static_cast<int>(call.inputs.size()); ++input) held[input] = {input, declared(input)};
  // Values are widened at their first use, so that few registers are live at once.
  const auto in_lane = [&](int value) { return (held[value] = Convert(held[value], LaneOf(declared(value)))).number; };

  for (int index = 0; index < program.size; ++index) {
    const auto& [opcode, operands, dtype] = program.instructions[index];
    Value& result = held[MapProgram::kMaxInputs + index];
    if (opcode != Opcode::kCast) {
      const int arity = TraitsOf(opcode).arity;
      const DType lane = LaneOf(declared(operands[0]));
      const int first = in_lane(operands[0]);
      const int second = arity > 1 ? in_lane(operands[1]) : first;
      const int third = arity > 2 ? in_lane(operands[2]) : first;
      // Narrowing it even if it is used again gives the rounding that a stored intermediate would have had.
      result = Convert(AddStep(RoutinesFor(opcode, lane).apply, lane, first, second, third), dtype, call.overflow);
    } else if (IsLossless(declared(operands[0]), dtype)) {
      // It cannot overflow, and must keep the infinities that it is given.
      result = Convert(held[operands[0]], index + 1 == program.size ? dtype : LaneOf(dtype));
    } else {
      result = Convert(held[operands[0]], dtype, call.overflow);
    }
  }
  if (step_count_ > 1) AssignRegisters();
}

MapPipeline::Value MapPipeline::AddStep(ApplyRoutine apply, DType dtype, int first, int second, int third) {
  Step& step = steps_[step_count_];
  step.apply = apply;
  step.operands[0] = first;
  step.operands[1] = second;
  step.operands[2] = third;
  widest_ = std::max(widest_, SizeOf(dtype));
  return {kFirstStep + step_count_++, dtype};
}

MapPipeline::Value MapPipeline::Convert(Value value, DType to, Overflow overflow) {
  Converter& convert = steps_[step_count_].convert;
  convert.Choose(value.dtype, to, overflow);
  return convert.IsCopy() ? value : AddStep(nullptr, to, value.number, value.number, value.number);
}

void MapPipeline::AssignRegisters() {
  uint8_t last_use[kFirstStep + kMaxSteps];
  for (int index = 0; index < step_count_; ++index) {
    for (const int operand : steps_[index].operands) last_use[operand] = index;
  }
  uint64_t free = 0;
  for (int index = 0; index + 1 < step_count_; ++index) {
    Step& step = steps_[index];
    step.target = free != 0 ? std::countr_zero(free) : register_count_++;
    free &= free - 1;
    for (const int operand : step.operands) {
      if (operand >= kFirstStep && last_use[operand] == index)
        free |= uint64_t{1} << steps_[operand - kFirstStep].target;
    }
  }
}

}  // namespace foothill::kernels
