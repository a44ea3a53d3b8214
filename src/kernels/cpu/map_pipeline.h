#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "kernels/cpu/convert.h"
#include "kernels/cpu/routines.h"
#include "kernels/map.h"

namespace foothill::kernels {

// A map program as a list of vector routines. Each passes over one chunk of adjacent elements, and leaves its result in
// a register: a buffer that stays in the L1 cache.
class MapPipeline {
 public:
  explicit MapPipeline(const Call& call);

  int register_count() const { return register_count_; }
  // The widest element that a register holds.
  int widest() const { return widest_; }
  // Whether the output is the only input, converted by `conversion`.
  bool IsTransfer() const { return is_transfer_; }
  Converter conversion() const { return step_count_ == 0 ? Converter() : steps_[0].convert; }

  // The addresses of one chunk: the caller sets those of the inputs, and Run the others.
  using Values = const void * [MapProgram::kMaxInputs + MapProgram::kMaxInputs + 3 * MapProgram::kMaxInstructions];

  // Returns where the result is: `output`, unless it is an input unchanged.
  const void* Run(Values values, void* output, int64_t count, std::byte* registers, int64_t register_bytes) const {
    for (int index = 0; index < step_count_; ++index) {
      const Step& step = steps_[index];
      void* target = index + 1 == step_count_ ? output : registers + step.target * register_bytes;
      if (step.apply != nullptr) {
        const void* const operands[] = {values[step.operands[0]], values[step.operands[1]], values[step.operands[2]]};
        step.apply(operands, target, count);
      } else {
        step.convert(values[step.operands[0]], target, count);
      }
      values[kFirstStep + index] = target;
    }
    return step_count_ == 0 ? values[0] : output;
  }

 private:
  // Values are numbered: the inputs as they are stored, and then the steps' results.
  static constexpr int kFirstStep = MapProgram::kMaxInputs;
  static constexpr int kMaxSteps = std::extent_v<Values> - kFirstStep;

  struct Step {
    ApplyRoutine apply;  // null for a conversion
    Converter convert;
    uint8_t operands[3];  // those that it does not use repeat the first
    uint8_t target;
  };
  struct Value {
    int number;
    DType dtype;
  };

  Value AddStep(ApplyRoutine apply, DType dtype, int first, int second, int third);
  Value Convert(Value value, DType to, Overflow overflow = Overflow::kInfNan);
  void AssignRegisters();

  // A union, so that constructing the pipeline does not touch the steps that it does not use.
  union {
    Step steps_[kMaxSteps];
  };
  int step_count_ = 0;
  int register_count_ = 0;
  int widest_ = 1;
  bool is_transfer_;
};

}  // namespace foothill::kernels
