#pragma once

#include <cstdint>

#include "kernels/attention.h"
#include "kernels/cpu/convert.h"
#include "kernels/cpu/matmul/product.h"
#include "kernels/cpu/span.h"

namespace foothill::kernels {

// Some of the queries that share one head of keys. They are numbered token by token, with a token's heads together.
struct QueryRows {
  int64_t batch;
  int64_t key_head;
  int64_t first;
  int64_t count;

  QueryRows Part(int64_t offset, int64_t rows) const { return {batch, key_head, first + offset, rows}; }
};

// What a few queries see of a block of keys. Keys count from the start of the block.
struct Strip {
  static constexpr int64_t kMostRows = 96;
  static constexpr int64_t kMostKeys = 256;
  // Rows a power of two apart would compete for a few sets of the cache.
  static constexpr int64_t kPitch = kMostKeys + 16;

  int64_t rows;
  Span keys;                // covers every row's visible ones
  Span visible[kMostRows];  // from a row's first visible key to its last
  // What is added to a row's scores, with minus infinity for a hidden key. Null if that is 0 for all of `visible`.
  const float* shifts[kMostRows];
};

// The operands that attention and its gradient have in common, and which keys each query sees.
class AttentionProblem {
 public:
  explicit AttentionProblem(const Call& call);

  // Where a block's keys or values lie, a row for each.
  Tile BlockOf(const View& view, const QueryRows& rows, int64_t first_key) const {
    return MatrixOf(view).Shifted(rows.batch * view.strides[0] + rows.key_head * view.strides[1]).At(first_key, 0);
  }
  // The keys that the lengths and the band leave to any of the rows.
  Span ReachOf(const QueryRows& rows) const;
  // False if the rows see nothing of the block. `buffer` has a row for each.
  bool Look(const QueryRows& rows, Span block, FloatRows buffer, Strip& strip) const;
  // Applies dropout to the visible elements of each row.
  void Drop(const QueryRows& rows, int64_t first_key, const Strip& strip, FloatRows values) const;

  // Between a view of [B, N, Q, any] and a float row for each query. Storing skips an absent view.
  void Load(const View& view, const QueryRows& rows, int64_t cols, FloatRows to) const;
  void Store(const Tile& from, const QueryRows& rows, const View& view) const;

  // The rough time of one of the products, on one core.
  double ProductsNanoseconds() const;

  const Call& call;
  const AttentionParams& params;
  const View& query;
  const View& key;
  const View& value;
  const int64_t batches;
  const int64_t key_heads;
  const int64_t group;      // query heads for each key head
  const int64_t head_rows;  // queries for each key head
  const int64_t keys;
  const int64_t key_size;
  const int64_t value_size;

 private:
  // Which keys the tokens of one sequence see.
  struct Band {
    int64_t tokens;
    int64_t keys;
    int64_t lowest;  // for token 0
    int64_t highest;
  };

  Band BandOf(int64_t batch) const;
  template <class Visit>
  void ForEachHead(const View& view, const QueryRows& rows, const Visit& visit) const;
  const float* LoadShifts(const QueryRows& rows, int64_t head, int64_t token, int64_t first_key, Span& visible,
                          float* buffer) const;

  const View& bias_;
  const View& hidden_;
  Converter from_bias_;
};

}  // namespace foothill::kernels
