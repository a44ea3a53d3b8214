#include <algorithm>
#include <array>

#include "base/integers.h"
#include "kernels/cpu/attention/key_block.h"
#include "kernels/cpu/attention/scores.h"
#include "kernels/cpu/matmul/micro_kernels.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kLineFloats = 16;
constexpr int64_t kStripRows = 48;

template <int64_t kCount, int64_t kStep>
constexpr auto kMultiples = [] {
  std::array<int64_t, kCount> multiples{};
  for (int64_t i = 0; i < kCount; ++i) multiples[i] = i * kStep;
  return multiples;
}();

// Adds to each of the strip's keys the rows of `b`, weighted by that key's column of `weights`.
void AddTransposed(FloatRows weights, const Strip& strip, FloatRows b, int64_t cols, FloatRows sums) {
  const int64_t panel_cols = GetMicroKernels().panel_cols;
  for (int64_t col = 0; col < cols; col += panel_cols) {
    const MicroJob job = {.a = {weights.data + strip.keys.begin, 0},
                          .b = b.data + col,
                          .b_stride = b.stride,
                          .sums = sums.At(strip.keys.begin, col),
                          .depth = strip.rows,
                          .adds = true,
                          .row_offsets = kMultiples<Strip::kMostKeys, 1>.data(),
                          .step_offsets = kMultiples<kStripRows, Strip::kPitch>.data()};
    MultiplyByPanel(job, strip.keys.size(), std::min(panel_cols, cols - col));
  }
}

// Cleared rows of floats in a thread's scratch.
class Matrix : public FloatRows {
 public:
  Matrix(int64_t rows, int64_t cols)
      : FloatRows{nullptr, RoundUp(cols, kLineFloats)}, scratch_(rows * stride * sizeof(float)) {
    data = scratch_.As<float>();
    ClearFloats(data, rows * stride);
  }

 private:
  Scratch scratch_;
};

// The gradients of one head of keys and values and of its queries. It recomputes the weights a strip at a time.
class HeadGradients {
 public:
  HeadGradients(const AttentionProblem& problem, int64_t head)
      : problem_(problem), rows_{head / problem.key_heads, head % problem.key_heads, 0, problem.head_rows} {}

  void Run() {
    const std::span<const View> inputs = problem_.call.inputs;
    problem_.Load(inputs[kLargestScore], rows_, 1, {statistics_[kLargest], 1});
    problem_.Load(inputs[kTotalWeight], rows_, 1, {statistics_[kTotal], 1});
    ForEachStrip([&](const QueryRows& part) {
      problem_.Load(inputs[kOutGradient], part, problem_.value_size, out_gradient_);
      problem_.Load(inputs[kAttended], part, problem_.value_size, attended_);
      for (int64_t row = 0; row < part.count; ++row)
        statistics_[kMean][part.first + row] = routines_.dot(out_gradient_[row], attended_[row], problem_.value_size);
    });
    for (int64_t first = 0; first < problem_.keys; first += Strip::kMostKeys)
      RunBlock({first, std::min(first + Strip::kMostKeys, problem_.keys)});
    routines_.blend(query_sums_.data, problem_.params.scale, nullptr, 0, rows_.count * query_sums_.stride);
    problem_.Store(query_sums_.AsTile(), rows_, problem_.call.outputs[kQuery]);
  }

 private:
  enum Statistic : uint8_t { kLargest, kTotal, kMean, kStatistics };

  template <class Visit>
  void ForEachStrip(const Visit& visit) const {
    for (int64_t row = 0; row < rows_.count; row += kStripRows)
      visit(rows_.Part(row, std::min(kStripRows, rows_.count - row)));
  }

  void RunBlock(Span block) {
    const int64_t key_floats = KeyBlock::BufferFloats(problem_.key_size, rows_.count);
    const Scratch packed((2 * key_floats + KeyBlock::BufferFloats(problem_.value_size, rows_.count)) * sizeof(float));
    KeyBlock key_dots(KeyBlock::Use::kDots, problem_.key_size, rows_.count, packed.As<float>());
    KeyBlock keys(KeyBlock::Use::kWeightedSums, problem_.key_size, rows_.count, packed.As<float>() + key_floats);
    KeyBlock value_dots(KeyBlock::Use::kDots, problem_.value_size, rows_.count, packed.As<float>() + 2 * key_floats);
    const Tile block_keys = problem_.BlockOf(problem_.key, rows_, block.begin);
    const Tile block_values = problem_.BlockOf(problem_.value, rows_, block.begin);
    key_dots.MoveTo(block_keys, block.size(), block_values);
    value_dots.MoveTo(block_values, block.size(), block_keys);
    keys.MoveTo(block_keys, block.size(), block_keys.At(block.size(), 0));
    const Matrix key_sums(block.size(), problem_.key_size);
    const Matrix value_sums(block.size(), problem_.value_size);

    ForEachStrip([&](const QueryRows& part) {
      Strip strip;
      if (!problem_.Look(part, block, shifts_, strip)) return;
      problem_.Load(problem_.query, part, problem_.key_size, queries_);
      problem_.Load(problem_.call.inputs[kOutGradient], part, problem_.value_size, out_gradient_);
      routines_.blend(queries_.data, problem_.params.scale, nullptr, 0, part.count * queries_.stride);
      key_dots.Dot(queries_, strip, weights_);
      routines_.reweigh(strip, weights_, statistics_[kLargest] + part.first, statistics_[kTotal] + part.first);
      value_dots.Dot(out_gradient_, strip, score_gradient_);
      problem_.Drop(part, block.begin, strip, score_gradient_);
      routines_.differentiate(strip, weights_, statistics_[kMean] + part.first, score_gradient_);
      problem_.Drop(part, block.begin, strip, weights_);
      AddTransposed(weights_, strip, out_gradient_, problem_.value_size, value_sums);
      AddTransposed(score_gradient_, strip, queries_, problem_.key_size, key_sums);
      keys.AddWeighted(score_gradient_, strip, query_sums_.At(part.first, 0));
    });
    for (const auto& [sums, output] : {std::pair{&key_sums, kKey}, std::pair{&value_sums, kValue}}) {
      const View& view = problem_.call.outputs[output];
      Transfer(Converter(DT_FLOAT, view.dtype, problem_.call.overflow), sums->AsTile(),
               problem_.BlockOf(view, rows_, block.begin), block.size(), view.shape[3]);
    }
  }

  const ScoreRoutines& routines_ = GetScoreRoutines();
  const AttentionProblem& problem_;
  QueryRows rows_;
  int64_t strip_rows_ = std::min(kStripRows, rows_.count);
  Matrix statistics_{kStatistics, rows_.count};
  Matrix query_sums_{rows_.count, problem_.key_size};
  // For one strip.
  Matrix queries_{strip_rows_, problem_.key_size};
  Matrix out_gradient_{strip_rows_, problem_.value_size};
  Matrix attended_{strip_rows_, problem_.value_size};
  Matrix shifts_{strip_rows_, Strip::kPitch};
  Matrix weights_{strip_rows_, Strip::kPitch};
  Matrix score_gradient_{strip_rows_, Strip::kPitch};
};

int64_t EstimateBackward(const Call& call) { return 6 * AttentionProblem(call).ProductsNanoseconds(); }

void RunBackward(const Call& call) {
  const AttentionProblem problem(call);
  ParallelFor(problem.batches * problem.key_heads, EstimateBackward(call), [&](int64_t begin, int64_t end) {
    for (int64_t head = begin; head < end; ++head) HeadGradients(problem, head).Run();
  });
}

}  // namespace

const Kernel kAttentionBackward = {
    .name = "AttentionBackward", .run = RunBackward, .estimate = EstimateBackward, .converts = true};

}  // namespace foothill::kernels
