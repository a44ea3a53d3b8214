#pragma once

#include <cstddef>
#include <cstdint>

#include "base/integers.h"
#include "kernels/cpu/convert.h"
#include "kernels/cpu/routines.h"
#include "kernels/cpu/scratch.h"
#include "kernels/map.h"

namespace foothill::kernels {

// A map program as a list of vector routines, each of which passes over one block in a register: a buffer that stays
// in the L1 cache.
class MapPipeline {
 public:
  // What a thread keeps from block to block.
  struct State {
    State(const MapPipeline& pipeline, int64_t block_elements)
        : register_bytes(RoundUp(block_elements * pipeline.widest_lane_, 64)),
          registers(register_bytes * pipeline.register_count_) {}

    int64_t register_bytes;
    Scratch registers;
    int64_t rows = 0;
    int64_t cols = 0;
    const std::byte* loaded_from[MapProgram::kMaxInputs];
  };

  // An input in `repeating_inputs` (a bit each) often gives the same block again, and so keeps its register.
  MapPipeline(const Call& call, uint32_t repeating_inputs);

  void Run(const Tile* inputs, const Tile& output, int64_t rows, int64_t cols, bool streams, State& state) const;

 private:
  static constexpr int kMaxSteps = MapProgram::kMaxInputs + 3 * MapProgram::kMaxInstructions;

  // Its result is the value with the step's own number.
  struct Step {
    enum class Kind : uint8_t { kLoad, kConvert, kApply };

    Kind kind;
    uint8_t arity;
    uint8_t operands[3];  // earlier steps; for a load, the input
    uint8_t target;       // a register
    bool keeps_register;
    DType dtype;
    ApplyRoutine apply;
    Converter convert;
  };

  // Where a step's value lies: in a register, or in an operand's own memory.
  struct Rows {
    std::byte* data;
    int64_t stride;
  };

  // Whether blocks go from the input to the output without arithmetic.
  bool IsTransfer() const { return step_count_ == 0; }
  int AddStep(Step::Kind kind, DType dtype, int arity, int operand);
  int AddConversion(int operand, DType to, Overflow overflow);
  void AssignRegisters();
  Rows Load(const Step& step, const Tile& input, std::byte* target, bool same_extents, State& state) const;
  void Compute(const Step& step, const Rows* values, Rows result, int64_t rows, int64_t cols) const;

  // A union, so that constructing the pipeline does not touch the steps that it does not use.
  union {
    Step steps_[kMaxSteps];
  };
  int step_count_ = 0;
  int register_count_ = 0;
  int widest_lane_ = 1;
  int result_ = 0;  // the step whose value is stored
  int spare_ = 0;   // the register through which a streamed block passes
  Converter store_;
};

}  // namespace foothill::kernels
