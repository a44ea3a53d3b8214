#include "kernels/cpu/attention/problem.h"

#include <algorithm>

#include "base/integers.h"
#include "kernels/cpu/attention/scores.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

Tile RowOf(const View& view, int64_t batch, int64_t head, int64_t token) {
  return MatrixOf(view).Shifted(batch * view.strides[0] + head * view.strides[1]).At(token, 0);
}

bool DiffersByHead(const View& view) { return view.Present() && view.strides[1] != 0; }

}  // namespace

AttentionProblem::AttentionProblem(const Call& call)
    : call(call),
      params(call.Params<AttentionParams>()),
      query(call.inputs[kQuery]),
      key(call.inputs[kKey]),
      value(call.inputs[kValue]),
      batches(query.shape[0]),
      key_heads(key.shape[1]),
      group(query.shape[1] / key_heads),
      head_rows(group * query.shape[2]),
      keys(key.shape[2]),
      key_size(key.shape[3]),
      value_size(value.shape[3]),
      bias_(call.inputs[kBias]),
      hidden_(call.inputs[kHidden]),
      from_bias_(bias_.Present() ? bias_.dtype : DT_FLOAT, DT_FLOAT) {}

double AttentionProblem::ProductsNanoseconds() const {
  const double size = (key_size + value_size) / 2.0;
  return batches * key_heads * (100 + keys * size * (head_rows / 100.0 + 0.03));
}

AttentionProblem::Band AttentionProblem::BandOf(int64_t batch) const {
  Band band = {query.shape[2], keys};
  if (const View& lengths = call.inputs[kLengths]; lengths.Present()) {
    const int64_t* own = lengths.As<int64_t>() + batch * lengths.strides[0];
    band = {own[0], own[lengths.strides[1]]};
  }
  const int64_t diagonal = params.aligns_ends ? band.keys - band.tokens : 0;
  band.lowest = diagonal - params.before;
  band.highest = diagonal + params.after;
  return band;
}

Span AttentionProblem::ReachOf(const QueryRows& rows) const {
  const Band band = BandOf(rows.batch);
  const int64_t first = rows.first / group;
  const int64_t end = std::min(CeilDiv(rows.first + rows.count, group), band.tokens);
  if (end <= first) return {};
  return {std::max<int64_t>(0, first + band.lowest), std::min(band.keys, end + band.highest)};
}

const float* AttentionProblem::LoadShifts(const QueryRows& rows, int64_t head, int64_t token, int64_t first_key,
                                          Span& visible, float* buffer) const {
  const auto row_of = [&](const View& view) {
    return RowOf(view, rows.batch, rows.key_head * group + head, token).At(0, first_key + visible.begin);
  };
  const int64_t count = visible.size();
  float* shifts = buffer + visible.begin;
  if (bias_.Present()) Transfer(from_bias_, row_of(bias_), Tile::Of(shifts, DT_FLOAT, 0), 1, count);
  uint8_t gathered[Strip::kMostKeys];
  const uint8_t* flags = nullptr;
  if (hidden_.Present()) {
    const Tile row = row_of(hidden_);
    if (row.col_stride != 1) Transfer(Converter(), row, Tile::Of(gathered, row.dtype, 0), 1, count);
    flags = row.col_stride != 1 ? gathered : reinterpret_cast<const uint8_t*>(row.data);
  }
  const ShiftSummary summary =
      GetScoreRoutines().finish_shifts(shifts, count, bias_.Present(), params.bias_scale, flags);
  visible = {visible.begin + summary.visible.begin, visible.begin + summary.visible.end};
  return summary.is_zero ? nullptr : buffer;
}

bool AttentionProblem::Look(const QueryRows& rows, Span block, FloatRows buffer, Strip& strip) const {
  const Band band = BandOf(rows.batch);
  const bool is_shifted = bias_.Present() || hidden_.Present();
  const bool heads_differ = DiffersByHead(bias_) || DiffersByHead(hidden_);
  const int64_t count = std::min(block.end, band.keys) - block.begin;
  strip.rows = rows.count;
  strip.keys = {count, 0};
  int64_t token = rows.first / group;
  int64_t head = rows.first % group;
  for (int64_t row = 0, used = 0; row < rows.count; ++row) {
    Span& visible = strip.visible[row];
    if (row > 0 && head > 0 && !heads_differ) {
      visible = strip.visible[row - 1];
      strip.shifts[row] = strip.shifts[row - 1];
    } else {
      visible = {std::max<int64_t>(0, token + band.lowest - block.begin),
                 token < band.tokens ? std::min(count, token + band.highest + 1 - block.begin) : 0};
      const bool loads = is_shifted && !visible.empty();
      strip.shifts[row] = loads ? LoadShifts(rows, head, token, block.begin, visible, buffer[used]) : nullptr;
      if (strip.shifts[row] != nullptr) ++used;
      if (!visible.empty())
        strip.keys = {std::min(strip.keys.begin, visible.begin), std::max(strip.keys.end, visible.end)};
    }
    if (++head == group) {
      head = 0;
      ++token;
    }
  }
  return !strip.keys.empty();
}

void AttentionProblem::Drop(const QueryRows& rows, int64_t first_key, const Strip& strip, FloatRows values) const {
  const View& kept = call.inputs[kKept];
  if (!kept.Present()) return;
  const float factor = params.keep_share != 0 ? 1 / params.keep_share : 0;
  for (int64_t row = 0; row < rows.count; ++row) {
    const Span visible = strip.visible[row];
    if (visible.empty()) continue;
    const int64_t head = (rows.batch * key_heads + rows.key_head) * group + (rows.first + row) % group;
    const int64_t bit = (head * query.shape[2] + (rows.first + row) / group) * keys + first_key + visible.begin;
    GetScoreRoutines().drop(values[row] + visible.begin, visible.size(), kept, bit, factor);
  }
}

// Calls visit(memory, row, step, count) for `count` rows, from `row` on and `step` apart, whose addresses have one
// stride.
template <class Visit>
void AttentionProblem::ForEachHead(const View& view, const QueryRows& rows, const Visit& visit) const {
  const auto memory_of = [&](int64_t row) {
    return RowOf(view, rows.batch, rows.key_head * group + (rows.first + row) % group, (rows.first + row) / group);
  };
  if (view.shape[2] == 1) {
    Tile heads = memory_of(0);
    heads.row_stride = view.strides[1];
    return visit(heads, 0, 1, rows.count);
  }
  for (int64_t row = 0; row < std::min(group, rows.count); ++row)
    visit(memory_of(row), row, group, CeilDiv(rows.count - row, group));
}

void AttentionProblem::Load(const View& view, const QueryRows& rows, int64_t cols, FloatRows to) const {
  const Converter widen(view.dtype, DT_FLOAT);
  ForEachHead(view, rows, [&](const Tile& memory, int64_t row, int64_t step, int64_t count) {
    Transfer(widen, memory, Tile::Of(to[row], DT_FLOAT, to.stride * step), count, cols);
  });
}

void AttentionProblem::Store(const Tile& from, const QueryRows& rows, const View& view) const {
  if (!view.Present()) return;
  const Converter narrow(DT_FLOAT, view.dtype, call.overflow);
  ForEachHead(view, rows, [&](const Tile& memory, int64_t row, int64_t step, int64_t count) {
    Tile source = from.At(row, 0);
    source.row_stride *= step;
    Transfer(narrow, source, memory, count, view.shape[3]);
  });
}

}  // namespace foothill::kernels
