#include "kernels/reduce.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "base/integers.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/routines.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"
#include "kernels/nest.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kLeafElements = 4096;
constexpr int64_t kNarrow = 16;
// The work is cut into about this many tasks whatever the thread count, so that the order of the sums is fixed.
constexpr int64_t kTasks = 64;
constexpr int64_t kSmallestTask = 16384;

// Combines rows of partial results pairwise, as a binary counter carries. A sum's error then grows only with the
// logarithm of its length.
class Cascade {
 public:
  Cascade(ApplyRoutine combine, int64_t row_bytes, int64_t most_rows)
      : combine_(combine), row_bytes_(row_bytes), rows_((std::bit_width<uint64_t>(most_rows) + 1) * row_bytes) {}

  // Where the next row is to be written before Push.
  std::byte* Next() const { return rows_.data() + depth_ * row_bytes_; }
  void Push(int64_t width) {
    ++depth_;
    for (int64_t carry = ++pushed_; carry % 2 == 0; carry /= 2) CombineTop(width);
  }
  // Gives the total, and starts afresh.
  std::byte* Finish(int64_t width) {
    while (depth_ > 1) CombineTop(width);
    depth_ = pushed_ = 0;
    return rows_.data();
  }

 private:
  void CombineTop(int64_t width) {
    --depth_;
    const void* const operands[] = {Next() - row_bytes_, Next()};
    combine_(operands, Next() - row_bytes_, width);
  }

  ApplyRoutine combine_;
  int64_t row_bytes_;
  Scratch rows_;
  int64_t depth_ = 0;
  int64_t pushed_ = 0;
};

class Stage {
 public:
  Stage(const ReduceStage& stage, DType lane) : size_(SizeOf(lane)) {
    if (stage.opcode == Opcode::kCast) return;
    apply_ = RoutinesFor(stage.opcode, lane).apply;
    if (TraitsOf(stage.opcode).arity == 1) return;
    chunk_ = sizeof(constants_) / size_;
    Transfer(Converter(DT_DOUBLE, lane), Tile::Of(&stage.constant, DT_DOUBLE, 0), Tile::Of(constants_, lane, 0), 1, 1);
    Transfer({}, Tile::Of(constants_, lane, 0).Transposed(), Tile::Of(constants_, lane, 0), 1, chunk_);
  }

  explicit operator bool() const { return apply_ != nullptr; }
  void operator()(const std::byte* from, std::byte* to, int64_t count) const {
    for (int64_t first = 0; first < count; first += chunk_) {
      const void* const operands[] = {from + first * size_, constants_};
      apply_(operands, to + first * size_, std::min(chunk_, count - first));
    }
  }

 private:
  ApplyRoutine apply_ = nullptr;
  int64_t size_;
  int64_t chunk_ = kLeafElements;
  alignas(64) std::byte constants_[1024];
};

// A group is up to `width` neighbouring outputs. Its inputs form leaves of up to `depth` elements for each output,
// which one vector routine folds. When groups are few, their leaves are split into segments to feed the threads.
class Reduction {
 public:
  explicit Reduction(const Call& call)
      : input_(call.inputs[0]),
        output_(call.outputs[0]),
        lane_(call.Params<ReduceParams>().lane),
        routines_(RoutinesFor(call.Params<ReduceParams>().opcode, lane_)),
        load_(input_.dtype, lane_),
        store_(lane_, output_.dtype, call.overflow),
        before_(call.Params<ReduceParams>().before, lane_),
        after_(call.Params<ReduceParams>().after, lane_) {
    const View* const operands[] = {&input_, &output_};
    for (int axis = 0; axis < input_.rank; ++axis) {
      (output_.shape[axis] == 1 ? outer_reduced_ : outer_kept_).Append(operands, axis);
    }
    for (Nest* nest : {&outer_kept_, &outer_reduced_}) {
      nest->SortBy(0);
      nest->Merge();
    }
    kept_ = outer_kept_.TakeInnermost();
    reduced_ = outer_reduced_.TakeInnermost();
    ChooseLeaf();
    groups_across_ = CeilDiv(kept_.extent, width_);
    groups_ = outer_kept_.Count() * groups_across_;
    leaves_along_ = CeilDiv(reduced_.extent, depth_);
    leaves_ = outer_reduced_.Count() * leaves_along_;
    const int64_t wanted = std::min({kTasks / groups_, leaves_, input_.Count() / groups_ / kSmallestTask});
    segments_ = std::max<int64_t>(1, wanted);
    row_bytes_ = RoundUp(width_ * SizeOf(lane_), 64);
  }

  void Run() const {
    const Scratch partials(segments_ > 1 ? groups_ * segments_ * row_bytes_ : 0);
    const double nanoseconds =
        0.05 * static_cast<double>(input_.Count()) + 20.0 * static_cast<double>(groups_ * leaves_);
    ParallelFor(groups_ * segments_, nanoseconds, [&](int64_t begin, int64_t end) {
      Cascade cascade(routines_.apply, row_bytes_, leaves_);
      const Scratch buffer(width_ * depth_ * SizeOf(lane_));
      for (int64_t task = begin; task < end; ++task) {
        // Segment by segment, so that the tasks of one thread read neighbouring memory.
        const Group group = GroupAt(task % groups_);
        const int64_t segment = task / groups_;
        FoldLeaves(group, leaves_ * segment / segments_, leaves_ * (segment + 1) / segments_, buffer.data(), cascade);
        std::byte* total = cascade.Finish(group.width);
        if (segments_ == 1) {
          Store(group, total);
        } else {
          std::copy_n(total, group.width * SizeOf(lane_), partials.data() + task * row_bytes_);
        }
      }
    });
    if (segments_ > 1) CombineSegments(partials.data());
  }

 private:
  struct Group {
    int64_t input_offset;
    int64_t output_offset;
    int64_t width;
  };

  void ChooseLeaf() {
    const bool reduced_is_closer = std::abs(reduced_.strides[0]) <= std::abs(kept_.strides[0]);
    along_runs_ =
        kept_.extent < kNarrow ? reduced_.extent > kept_.extent : reduced_is_closer && reduced_.extent >= kNarrow;
    if (along_runs_) {
      depth_ =
          std::min({reduced_.extent, routines_.longest_row, kLeafElements / (reduced_is_closer ? 1 : kept_.extent)});
      // A run of several leaves is finished before the next begins, so that memory is read in order.
      width_ = reduced_is_closer && depth_ < reduced_.extent ? 1 : std::min(kept_.extent, kLeafElements / depth_);
    } else {
      width_ = std::min(kept_.extent, kLeafElements / 4);
      depth_ = std::min(reduced_.extent, std::clamp<int64_t>(kLeafElements / width_, 8, 32));
    }
  }

  Group GroupAt(int64_t index) const {
    const Cursor outer(outer_kept_, index / groups_across_);
    const int64_t first = index % groups_across_ * width_;
    return {outer[0] + first * kept_.strides[0], outer[1] + first * kept_.strides[1],
            std::min(width_, kept_.extent - first)};
  }

  void FoldLeaves(const Group& group, int64_t begin, int64_t end, std::byte* buffer, Cascade& cascade) const {
    Cursor outer(outer_reduced_, begin / leaves_along_);
    int64_t first = begin % leaves_along_ * depth_;
    for (int64_t leaf = begin; leaf < end; ++leaf) {
      const int64_t depth = std::min(depth_, reduced_.extent - first);
      const int64_t offset = group.input_offset + outer[0] + first * reduced_.strides[0];
      const Tile by_output = input_.TileAt(offset, kept_.strides[0], reduced_.strides[0]);
      Tile tile = along_runs_ ? by_output : by_output.Transposed();
      const int64_t rows = along_runs_ ? group.width : depth;
      const int64_t cols = along_runs_ ? depth : group.width;
      if (!load_.IsCopy() || tile.col_stride != 1) {
        Transfer(load_, tile, Tile::Of(buffer, lane_, cols), rows, cols);
        tile = Tile::Of(buffer, lane_, cols);
      }
      if (before_) tile = Staged(tile, rows, cols, buffer);
      (along_runs_ ? routines_.fold_each_row : routines_.fold_each_column)(tile.data, tile.row_stride, rows, cols,
                                                                           cascade.Next());
      cascade.Push(group.width);
      if ((first += depth_) < reduced_.extent) continue;
      first = 0;
      outer.Advance();
    }
  }

  Tile Staged(const Tile& leaf, int64_t rows, int64_t cols, std::byte* buffer) const {
    const Tile staged = Tile::Of(buffer, lane_, cols);
    const int64_t runs = IsAdjacent(leaf, rows, cols) ? 1 : rows;
    for (int64_t run = 0; run < runs; ++run) before_(leaf.At(run, 0).data, staged.At(run, 0).data, rows * cols / runs);
    return staged;
  }

  void CombineSegments(const std::byte* partials) const {
    Cascade cascade(routines_.apply, row_bytes_, segments_);
    for (int64_t index = 0; index < groups_; ++index) {
      const Group group = GroupAt(index);
      for (int64_t segment = 0; segment < segments_; ++segment) {
        std::copy_n(partials + (segment * groups_ + index) * row_bytes_, group.width * SizeOf(lane_), cascade.Next());
        cascade.Push(group.width);
      }
      Store(group, cascade.Finish(group.width));
    }
  }

  void Store(const Group& group, std::byte* totals) const {
    if (after_) after_(totals, totals, group.width);
    Transfer(store_, Tile::Of(totals, lane_, 0), output_.TileAt(group.output_offset, 0, kept_.strides[1]), 1,
             group.width);
  }

  const View& input_;
  const View& output_;
  DType lane_;
  const Routines& routines_;
  Converter load_;
  Converter store_;
  Stage before_;
  Stage after_;
  Nest outer_kept_{2};
  Nest outer_reduced_{1};
  Nest::Axis kept_;
  Nest::Axis reduced_;
  bool along_runs_;  // vectors run along the reduced axis, not across the outputs
  int64_t width_;
  int64_t depth_;
  int64_t groups_across_;
  int64_t groups_;
  int64_t leaves_along_;
  int64_t leaves_;
  int64_t segments_;
  int64_t row_bytes_;
};

}  // namespace

const Kernel kReduce = {.name = "Reduce", .run = [](const Call& call) { Reduction(call).Run(); }, .converts = true};

}  // namespace foothill::kernels
