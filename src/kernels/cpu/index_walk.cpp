#include "kernels/cpu/index_walk.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/integers.h"
#include "kernels/cpu/offsets.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

enum Operand { kPicks, kTable, kFirstIndex };

constexpr int64_t kBatch = 1024;
// Threads that share a row each take at least this many of its elements.
constexpr int64_t kShortestShare = 128;

class Walk {
 public:
  Walk(const IndexParams& params, const View& table, const View& picks, std::span<const View> indices, bool in_order)
      : params_(params), table_(table), picks_(picks), indices_(indices), nest_(kFirstIndex + indices.size()) {
    for (int axis = 0; axis < picks.rank; ++axis) nest_.Append(AxisOfPicks(axis));
    if (!in_order) nest_.SortBy(kPicks);
    nest_.Merge();
    // Positions along an axis that moves through the table never meet there.
    for (int axis = 0; axis < nest_.rank(); ++axis) {
      if (in_order && nest_[axis].strides[kTable] == 0) continue;
      if (shared_ < 0 || (Shares(shared_) < 4 * ThreadCount() && Shares(axis) > Shares(shared_))) shared_ = axis;
    }
  }

  void Run(FunctionRef<void(const IndexedRows&)> body) const {
    if (shared_ < 0) return RunPart(nest_, {}, body);
    const int64_t extent = nest_[shared_].extent;
    const int64_t share = CeilDiv(extent, Shares(shared_));
    const int64_t rows = picks_.Count() / (HasRows(nest_) ? nest_[nest_.rank() - 1].extent : 1);
    const double nanoseconds = 0.06 * static_cast<double>(picks_.Count() * SizeOf(picks_.dtype)) + rows;
    ParallelFor(CeilDiv(extent, share), nanoseconds, [&](int64_t begin, int64_t end) {
      Nest part(nest_.operands());
      Nest::Axis start = nest_[shared_];
      for (int axis = 0; axis < nest_.rank(); ++axis) {
        Nest::Axis along = nest_[axis];
        if (axis == shared_) along.extent = std::min(end * share, extent) - begin * share;
        part.Append(along);
      }
      for (int64_t& offset : start.strides) offset *= begin * share;
      RunPart(part, start, body);
    });
  }

 private:
  Nest::Axis AxisOfPicks(int axis) const {
    Nest::Axis along = {picks_.shape[axis], {picks_.strides[axis]}};
    for (int own = 0; own < table_.rank; ++own) {
      if (params_.follows[own] == axis) along.strides[kTable] = table_.strides[own];
    }
    for (size_t k = 0; k < indices_.size(); ++k) {
      const View& index = indices_[k];
      const int own = axis - params_.index_end + index.rank;
      if (own >= 0 && own < index.rank && index.shape[own] != 1) along.strides[kFirstIndex + k] = index.strides[own];
    }
    return along;
  }

  // Whether the indices stay the same along the innermost axis, while the table moves.
  static bool HasRows(const Nest& nest) {
    if (nest.rank() == 0) return false;
    const int64_t* strides = nest[nest.rank() - 1].strides;
    return strides[kTable] != 0 &&
           std::all_of(strides + kFirstIndex, strides + nest.operands(), [](int64_t stride) { return stride == 0; });
  }

  int64_t Shares(int axis) const {
    const int64_t extent = nest_[axis].extent;
    return axis + 1 < nest_.rank() ? extent : std::clamp<int64_t>(extent / kShortestShare, 1, ThreadCount());
  }

  // `start` holds each operand's first offset in its strides.
  void RunPart(Nest nest, const Nest::Axis& start, FunctionRef<void(const IndexedRows&)> body) const {
    const Nest::Axis cols = HasRows(nest) ? nest.TakeInnermost() : Nest::Axis{1, {}};
    const Nest::Axis rows = nest.TakeInnermost();
    alignas(64) int64_t starts[kBatch];
    alignas(64) int64_t offsets[kBatch];
    for (int64_t i = 0, count = std::min(kBatch, rows.extent); i < count; ++i) starts[i] = i * rows.strides[kTable];
    Cursor outer(nest, 0);
    for (int64_t left = nest.Count(); left > 0; --left, outer.Advance()) {
      for (int64_t first = 0; first < rows.extent; first += kBatch) {
        const auto at = [&](int operand) {
          return start.strides[operand] + outer[operand] + first * rows.strides[operand];
        };
        const int64_t count = std::min(kBatch, rows.extent - first);
        for (size_t k = 0; k < indices_.size(); ++k) {
          const int axis = params_.indices[k].axis;
          const IndexRun run = {indices_[k].TileAt(at(kFirstIndex + k), 0, rows.strides[kFirstIndex + k]), count,
                                table_.shape[axis], table_.strides[axis], params_.counts_from_end};
          if (!ToOffsets(run, k == 0 ? starts : offsets, offsets)) ReportFirstBadIndex();
        }
        body({picks_.TileAt(at(kPicks), rows.strides[kPicks], cols.strides[kPicks]),
              table_.TileAt(at(kTable), 0, cols.strides[kTable]), offsets, count, cols.extent});
      }
    }
  }

  // Searches afresh, so that the message does not depend on which thread came across which index.
  [[noreturn, gnu::cold]] void ReportFirstBadIndex() const {
    for (size_t k = 0; k < indices_.size(); ++k) {
      const View& index = indices_[k];
      const auto& [axis, name] = params_.indices[k];
      const int64_t extent = table_.shape[axis];
      const int64_t lowest = params_.counts_from_end ? -extent : 0;
      for (int64_t element = 0; element < index.Count(); ++element) {
        int64_t position[kMaxRank];
        int64_t offset = 0;
        for (int64_t own = index.rank - 1, rest = element; own >= 0; rest /= index.shape[own--]) {
          position[own] = rest % index.shape[own];
          offset += position[own] * index.strides[own];
        }
        int64_t value = 0;
        Transfer(Converter(index.dtype, DT_INT64), index.TileAt(offset, 0, 1), Tile::Of(&value, DT_INT64, 0), 1, 1);
        if (value >= lowest && value < extent) continue;
        throw Fault("{}{} is {}, but dimension {} of {} [{}] has only {} entries{}", name(),
                    index.rank == 0 ? "" : fmt::format("[{}]", fmt::join(position, position + index.rank, ", ")), value,
                    axis, params_.table_name(), fmt::join(table_.Shape(), ", "), extent,
                    extent == 0 ? "" : fmt::format("\nIndices run from {} to {}.", lowest, extent - 1));
      }
    }
    throw Fault("an index was out of range, and then changed while the operator ran");
  }

  const IndexParams& params_;
  const View& table_;
  const View& picks_;
  std::span<const View> indices_;
  Nest nest_;
  int shared_ = -1;  // the axis that threads divide between them
};

}  // namespace

void ForEachIndexedRows(const IndexParams& params, const View& table, const View& picks, std::span<const View> indices,
                        bool in_order, FunctionRef<void(const IndexedRows&)> body) {
  if (picks.Count() != 0) Walk(params, table, picks, indices, in_order).Run(body);
}

}  // namespace foothill::kernels
