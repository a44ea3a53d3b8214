#include <algorithm>
#include <cmath>

#include "base/integers.h"
#include "kernels/cpu/attention/key_block.h"
#include "kernels/cpu/attention/scores.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"

namespace foothill::kernels {
namespace {

enum Output : uint8_t { kOut, kLargest, kTotal, kLogTotal };

constexpr int64_t kLineFloats = 16;
// The scores of a strip stay in the first-level cache, and a tile of strips shares the widening of each block of keys.
constexpr int64_t kStripRows = 24;
constexpr int64_t kMostTileRows = 16 * kStripRows;
// With fewer tiles than this, each tile's keys are divided too. The thread count has no say, as the result would vary.
constexpr int64_t kEnoughTasks = 12;

class Attention {
 public:
  explicit Attention(const Call& call)
      : problem_(call),
        tiles_per_head_(CeilDiv(problem_.head_rows, kMostTileRows)),
        tile_rows_(std::min(problem_.head_rows, RoundUp(CeilDiv(problem_.head_rows, tiles_per_head_), kStripRows))),
        tiles_(problem_.batches * problem_.key_heads * tiles_per_head_),
        query_pitch_(RoundUp(problem_.key_size, kLineFloats)),
        sum_pitch_(RoundUp(problem_.value_size, kLineFloats)),
        state_floats_(2 * RoundUp(tile_rows_, kLineFloats) + tile_rows_ * sum_pitch_) {
    const int64_t fewest_keys = tile_rows_ <= kStripRows ? Strip::kMostKeys / 2 : 2 * Strip::kMostKeys;
    share_keys_ = RoundUp(std::max<int64_t>(1, CeilDiv(problem_.keys, CeilDiv(kEnoughTasks, tiles_))), fewest_keys);
    shares_ = std::max<int64_t>(1, CeilDiv(problem_.keys, share_keys_));
  }

  double Nanoseconds() const { return 2.5 * problem_.ProductsNanoseconds(); }

  void Run() const {
    if (shares_ == 1) {
      return ParallelFor(tiles_, Nanoseconds(), [&](int64_t begin, int64_t end) {
        const Scratch state(state_floats_ * sizeof(float));
        for (int64_t tile = begin; tile < end; ++tile) {
          Attend(RowsOf(tile), {0, problem_.keys}, StateAt(state, 0));
          Finish(RowsOf(tile), StateAt(state, 0));
        }
      });
    }
    const Scratch states(shares_ * tiles_ * state_floats_ * sizeof(float));
    // The heads of a cache often alternate in memory, so they come next to each other here.
    ParallelFor(shares_ * tiles_, Nanoseconds(), [&](int64_t begin, int64_t end) {
      for (int64_t task = begin; task < end; ++task) {
        const int64_t first = task / tiles_ * share_keys_;
        Attend(RowsOf(task % tiles_), {first, first + share_keys_}, StateAt(states, task));
      }
    });
    ParallelFor(tiles_, shares_ * tiles_ * state_floats_ / 8.0, [&](int64_t begin, int64_t end) {
      for (int64_t tile = begin; tile < end; ++tile) {
        const QueryRows rows = RowsOf(tile);
        for (int64_t share = 1; share < shares_; ++share)
          Merge(rows.count, StateAt(states, share * tiles_ + tile), StateAt(states, tile));
        Finish(rows, StateAt(states, tile));
      }
    });
  }

 private:
  // A head's last tile comes first: under a causal mask it has the most work, and the light ones then fill the gaps.
  QueryRows RowsOf(int64_t tile) const {
    const int64_t head = tile / tiles_per_head_;
    const int64_t first = (tiles_per_head_ - 1 - tile % tiles_per_head_) * tile_rows_;
    return {head / problem_.key_heads, head % problem_.key_heads, first,
            std::clamp<int64_t>(problem_.head_rows - first, 0, tile_rows_)};
  }

  RunningSoftmax StateAt(const Scratch& states, int64_t index) const {
    float* state = states.As<float>() + index * state_floats_;
    const int64_t rows = RoundUp(tile_rows_, kLineFloats);
    return {state, state + rows, {state + 2 * rows, sum_pitch_}};
  }

  void Attend(const QueryRows& rows, Span share, const RunningSoftmax& running) const {
    std::fill_n(running.largest, rows.count, -INFINITY);
    ClearFloats(running.total, rows.count);
    ClearFloats(running.sums.data, rows.count * sum_pitch_);
    const Span reach = problem_.ReachOf(rows);
    share = {std::max(share.begin, reach.begin), std::min(share.end, reach.end)};
    if (share.empty()) return;

    const int64_t strip_floats = std::min(rows.count, kStripRows) * Strip::kPitch;
    const int64_t key_floats = KeyBlock::BufferFloats(problem_.key_size, rows.count);
    const int64_t value_floats = KeyBlock::BufferFloats(problem_.value_size, rows.count);
    const Scratch scratch((2 * strip_floats + key_floats + value_floats + rows.count * query_pitch_) * sizeof(float));
    const FloatRows scores = {scratch.As<float>(), Strip::kPitch};
    const FloatRows shifts = {scores.data + strip_floats, Strip::kPitch};
    float* const packed = shifts.data + strip_floats;
    KeyBlock keys(KeyBlock::Use::kDots, problem_.key_size, rows.count, packed);
    KeyBlock values(KeyBlock::Use::kWeightedSums, problem_.value_size, rows.count, packed + key_floats);
    const FloatRows queries = {packed + key_floats + value_floats, query_pitch_};
    problem_.Load(problem_.query, rows, problem_.key_size, queries);
    for (int64_t row = 0; row < rows.count; ++row)
      routines_.blend(queries[row], problem_.params.scale, nullptr, 0, problem_.key_size);

    for (int64_t first = share.begin; first < share.end; first += Strip::kMostKeys) {
      const Span block = {first, std::min(first + Strip::kMostKeys, share.end)};
      const Tile block_values = problem_.BlockOf(problem_.value, rows, first);
      keys.MoveTo(problem_.BlockOf(problem_.key, rows, first), block.size(), block_values);
      values.MoveTo(block_values, block.size(), problem_.BlockOf(problem_.key, rows, block.end));
      for (int64_t row = 0; row < rows.count; row += kStripRows) {
        const QueryRows part = rows.Part(row, std::min(kStripRows, rows.count - row));
        Strip strip;
        if (!problem_.Look(part, block, shifts, strip)) continue;
        keys.Dot(queries.At(row, 0), strip, scores);
        routines_.weigh(strip, scores, running.At(row), problem_.value_size);
        problem_.Drop(part, first, strip, scores);
        values.AddWeighted(scores, strip, running.sums.At(row, 0));
      }
    }
  }

  void Merge(int64_t rows, const RunningSoftmax& from, const RunningSoftmax& into) const {
    for (int64_t row = 0; row < rows; ++row) {
      if (from.total[row] == 0) continue;
      const bool is_larger = from.largest[row] > into.largest[row];
      const float smaller = std::exp(-std::abs(from.largest[row] - into.largest[row]));
      const float own = is_larger ? smaller : 1;
      const float other = is_larger ? 1 : smaller;
      routines_.blend(into.sums[row], own, from.sums[row], other, problem_.value_size);
      into.total[row] = into.total[row] * own + from.total[row] * other;
      if (is_larger) into.largest[row] = from.largest[row];
    }
  }

  void Finish(const QueryRows& rows, const RunningSoftmax& running) const {
    for (int64_t row = 0; row < rows.count; ++row) {
      if (running.total[row] == 0) {
        ClearFloats(running.sums[row], problem_.value_size);
      } else {
        routines_.blend(running.sums[row], 1 / running.total[row], nullptr, 0, problem_.value_size);
      }
    }
    const std::span<const View> outputs = problem_.call.outputs;
    const auto repeated = [](float* column) { return Tile{reinterpret_cast<std::byte*>(column), DT_FLOAT, 0, 1, 0}; };
    problem_.Store(running.sums.AsTile(), rows, outputs[kOut]);
    problem_.Store(repeated(running.largest), rows, outputs[kLargest]);
    problem_.Store(repeated(running.total), rows, outputs[kTotal]);
    if (!outputs[kLogTotal].Present()) return;
    for (int64_t row = 0; row < rows.count; ++row) running.largest[row] += std::log(running.total[row]);
    problem_.Store(repeated(running.largest), rows, outputs[kLogTotal]);
  }

  const ScoreRoutines& routines_ = GetScoreRoutines();
  AttentionProblem problem_;
  int64_t tiles_per_head_;
  int64_t tile_rows_;
  int64_t tiles_;
  int64_t query_pitch_;
  int64_t sum_pitch_;
  int64_t state_floats_;
  int64_t share_keys_;
  int64_t shares_;
};

}  // namespace

const Kernel kAttention = {
    .name = "Attention",
    .run = [](const Call& call) { Attention(call).Run(); },
    .estimate = [](const Call& call) { return static_cast<int64_t>(Attention(call).Nanoseconds()); },
    .converts = true,
    .selective = true};

}  // namespace foothill::kernels
