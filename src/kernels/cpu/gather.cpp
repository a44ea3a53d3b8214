#include "kernels/gather.h"

#include <algorithm>
#include <cstring>

#include "base/half.h"
#include "kernels/cpu/index_walk.h"
#include "kernels/cpu/routines.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

// Shorter rows are moved an element at a time.
constexpr int64_t kShortestRow = 8;
// Picks this large would push the table out of the last cache.
constexpr int64_t kStreamingBytes = 16 << 20;

// Calls visit(pick, entry) with the addresses of each pair of elements.
template <int64_t kSize, class Visit>
void ForEachPair(const IndexedRows& batch, const Visit& visit) {
  const Tile picks = batch.picks;
  const Tile table = batch.table;
  const int64_t* const offsets = batch.offsets;
  const int64_t rows = batch.rows;
  for (int64_t col = 0; col < batch.cols; ++col) {
    std::byte* const first_pick = picks.data + col * picks.col_stride * kSize;
    std::byte* const first_entry = table.data + col * table.col_stride * kSize;
    const auto visit_rows = [&](int64_t step) __attribute__((always_inline)) {
#pragma GCC unroll 8
      for (int64_t row = 0; row < rows; ++row)
        visit(first_pick + row * step * kSize, first_entry + offsets[row] * kSize);
    };
    // A step that is known saves a third of the instructions.
    picks.row_stride == 1 ? visit_rows(1) : visit_rows(picks.row_stride);
  }
}

template <bool kToTable, int64_t kSize = 1>
void MoveElements(const IndexedRows& batch) {
  if constexpr (kSize < kWidestLane) {
    if (SizeOf(batch.table.dtype) != kSize) return MoveElements<kToTable, 2 * kSize>(batch);
  }
  ForEachPair<kSize>(batch, [](std::byte* pick, std::byte* entry) {
    std::memcpy(kToTable ? entry : pick, kToTable ? pick : entry, kSize);
  });
}

template <bool kToTable>
void Move(const IndexedRows& batch, bool streams) {
  if (batch.cols < kShortestRow) return MoveElements<kToTable>(batch);
  const auto [picks, table, offsets, rows, cols] = batch;
  const int64_t size = SizeOf(table.dtype);
  const bool are_runs = picks.col_stride == 1 && table.col_stride == 1;
  streams = streams && are_runs && cols * size >= 1024;
  for (int64_t row = 0; row < rows; ++row) {
    std::byte* const pick = picks.data + row * picks.row_stride * size;
    std::byte* const entry = table.data + offsets[row] * size;
    if (streams) {
      StreamBytes(entry, pick, cols * size);
    } else if (are_runs) {
      std::memcpy(kToTable ? entry : pick, kToTable ? pick : entry, cols * size);
    } else {
      Transfer({}, kToTable ? picks.At(row, 0) : batch.TableRow(row), kToTable ? batch.TableRow(row) : picks.At(row, 0),
               1, cols);
    }
  }
  if (streams) EndStreaming();
}

template <class T>
T Plus(T a, T b) {
  return a + b;
}
uint16_t PlusFloat16(uint16_t a, uint16_t b) { return FloatToFloat16(Float16ToFloat(a) + Float16ToFloat(b)); }
uint16_t PlusBFloat16(uint16_t a, uint16_t b) { return FloatToBFloat16(BFloat16ToFloat(a) + BFloat16ToFloat(b)); }

template <class T, T (*kPlus)(T, T) = Plus<T>>
void AddElements(const IndexedRows& batch) {
  ForEachPair<sizeof(T)>(batch, [](const std::byte* pick, std::byte* entry) {
    T terms[2];
    std::memcpy(&terms[0], entry, sizeof(T));
    std::memcpy(&terms[1], pick, sizeof(T));
    const T sum = kPlus(terms[0], terms[1]);
    std::memcpy(entry, &sum, sizeof(T));
  });
}

// Joins picks to the table with an opcode, rounding each time.
class Joiner {
 public:
  Joiner(Opcode opcode, DType dtype, Overflow overflow)
      : lane_(LaneOf(dtype)),
        apply_(RoutinesFor(opcode, lane_).apply),
        load_(dtype, lane_),
        store_(lane_, dtype, overflow) {
    // Single elements may repeat, so they cannot share a vector. Sums are common enough for scalar loops of their own.
    if (opcode != Opcode::kAdd || (overflow == Overflow::kSaturate && lane_ == DT_FLOAT)) return;
    if (dtype == DT_FLOAT) add_elements_ = AddElements<float>;
    if (dtype == DT_DOUBLE) add_elements_ = AddElements<double>;
    if (dtype == DT_INT32) add_elements_ = AddElements<int32_t>;
    if (dtype == DT_INT64) add_elements_ = AddElements<int64_t>;
    if (dtype == DT_FLOAT16) add_elements_ = AddElements<uint16_t, PlusFloat16>;
    if (dtype == DT_BF16) add_elements_ = AddElements<uint16_t, PlusBFloat16>;
  }

  void operator()(const IndexedRows& batch) const {
    if (batch.cols < kShortestRow && add_elements_ != nullptr) return add_elements_(batch);
    for (int64_t row = 0; row < batch.rows; ++row) {
      for (int64_t col = 0; col < batch.cols; col += kChunk)
        JoinRun(batch.picks.At(row, col), batch.TableRow(row).At(0, col), std::min(kChunk, batch.cols - col));
    }
  }

 private:
  static constexpr int64_t kChunk = 512;

  void JoinRun(const Tile& picks, const Tile& entries, int64_t count) const {
    alignas(64) std::byte buffers[2][kChunk * kWidestLane];
    const auto load = [&](const Tile& run, std::byte* buffer) {
      if (load_.IsCopy() && IsAdjacent(run, 1, count)) return run.data;
      Transfer(load_, run, Tile::Of(buffer, lane_, 0), 1, count);
      return buffer;
    };
    const void* const operands[] = {load(entries, buffers[0]), load(picks, buffers[1])};
    if (store_.IsCopy() && operands[0] == entries.data) return apply_(operands, entries.data, count);
    apply_(operands, buffers[0], count);
    Transfer(store_, Tile::Of(buffers[0], lane_, 0), entries, 1, count);
  }

  DType lane_;
  ApplyRoutine apply_;
  Converter load_;
  Converter store_;
  void (*add_elements_)(const IndexedRows&) = nullptr;
};

void RunGather(const Call& call) {
  const View& picks = call.outputs[0];
  const bool streams = picks.Count() * SizeOf(picks.dtype) >= kStreamingBytes;
  ForEachIndexedRows(call.Params<IndexParams>(), call.inputs[0], picks, call.inputs.subspan(1), false,
                     [=](const IndexedRows& batch) { Move<false>(batch, streams); });
}

void RunScatter(const Call& call) {
  const auto& params = call.Params<IndexParams>();
  const auto run = [&](FunctionRef<void(const IndexedRows&)> body) {
    ForEachIndexedRows(params, call.outputs[0], call.inputs[0], call.inputs.subspan(1), true, body);
  };
  if (params.join != Opcode::kCast) return run(Joiner(params.join, call.outputs[0].dtype, call.overflow));
  run([](const IndexedRows& batch) { Move<true>(batch, false); });
}

// The table's size says nothing about the work.
int64_t EstimateFrom(const View& picks, const View& index) { return 100 + picks.Count() / 4 + index.Count(); }

}  // namespace

const Kernel kGather = {.name = "Gather",
                        .run = RunGather,
                        .estimate = [](const Call& call) { return EstimateFrom(call.outputs[0], call.inputs[1]); },
                        .selective = true};
const Kernel kScatter = {.name = "Scatter",
                         .run = RunScatter,
                         .estimate = [](const Call& call) { return EstimateFrom(call.inputs[0], call.inputs[1]); },
                         .selective = true};

}  // namespace foothill::kernels
