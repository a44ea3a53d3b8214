#pragma once

#include <cstdint>

#include "kernels/cpu/attention/problem.h"

// The vector loops of attention, between its products.
namespace foothill::kernels {

struct ShiftSummary {
  Span visible;
  bool is_zero;  // throughout `visible`
};

// For each query, the softmax over the keys so far, and the values weighted by it. Nothing is divided by the total yet.
struct RunningSoftmax {
  float* largest;
  float* total;
  FloatRows sums;

  RunningSoftmax At(int64_t row) const { return {largest + row, total + row, sums.At(row, 0)}; }
};

struct ScoreRoutines {
  // Scales the biases in `shifts`, or without any writes zeros, and hides the keys whose flag is set. Flags may be
  // null.
  ShiftSummary (*finish_shifts)(float* shifts, int64_t count, bool biased, float scale, const uint8_t* flags);
  // Turns the scores of the strip's keys into weights, and rescales what came before to match them.
  void (*weigh)(const Strip& strip, FloatRows scores, const RunningSoftmax& running, int64_t value_size);
  // Turns the scores into their final weights, given each row's largest score and total.
  void (*reweigh)(const Strip& strip, FloatRows scores, const float* largest, const float* total);
  // Turns the gradient of the weights into that of the scores. `means` are its rows' means under the weights.
  void (*differentiate)(const Strip& strip, FloatRows weights, const float* means, FloatRows gradient);
  float (*dot)(const float* a, const float* b, int64_t count);
  // Multiplies by `factor` the values whose bit is set, and clears the others.
  void (*drop)(float* values, int64_t count, const View& bits, int64_t first_bit, float factor);
  // to = to * to_factor + from * from_factor, where `from` may be null.
  void (*blend)(float* to, float to_factor, const float* from, float from_factor, int64_t count);
};

const ScoreRoutines& GetScoreRoutines();

}  // namespace foothill::kernels
