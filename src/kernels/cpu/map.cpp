#include "kernels/map.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "base/integers.h"
#include "kernels/cpu/map_block.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/transfer.h"
#include "kernels/nest.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kBlockElements = 4096;
// The block in which an operand is transposed. Its rows are long, as the other operands want, and it fits the L2 cache.
constexpr int64_t kTransposeRows = 64;
constexpr int64_t kTransposeCols = 1024;
// An output this large would push out of the last cache both itself and its inputs.
constexpr int64_t kStreamingBytes = 48 << 20;

int64_t EstimateMap(const Call& call) {
  const auto& program = call.Params<MapProgram>();
  int64_t picoseconds = 2 * BitsOf(call.outputs[0].dtype);
  for (const View& input : call.inputs) picoseconds += BitsOf(input.dtype) + 10;
  for (int index = 0; index < program.size; ++index) {
    const MapProgram::Instruction& instruction = program.instructions[index];
    const bool is_scalar_code = (kComplexTypes | kMinifloatTypes).Has(instruction.result);
    picoseconds += TraitsOf(instruction.opcode).cost * (is_scalar_code ? 1000 : 20);
  }
  return call.outputs[0].Count() * picoseconds / 1000;
}

// Cuts the operands' shape into blocks of rows and columns. Operand 0 is the output.
class Blocks {
 public:
  explicit Blocks(const Call& call) : outer_(1 + static_cast<int>(call.inputs.size())) {
    const View& output = call.outputs[0];
    operands_[0] = &output;
    for (size_t input = 0; input < call.inputs.size(); ++input) operands_[1 + input] = &call.inputs[input];
    for (int axis = 0; axis < output.rank; ++axis) outer_.Append(operands_, axis);
    in_order_ = !output.IsDense() && output.MayOverlapItself();
    if (!in_order_) outer_.SortBy(0);
    outer_.Merge();
    cols_ = outer_.TakeInnermost();
    const int crossing = in_order_ ? -1 : FindCrossingAxis();
    transposes_ = crossing >= 0;
    rows_ = transposes_ ? outer_.Take(crossing) : outer_.TakeInnermost();
    ChooseSize();
  }

  bool Streams() const {
    const View& output = *operands_[0];
    const int64_t size = SizeOf(output.dtype);
    if (cols_.strides[0] != 1 || in_order_ || output.Count() * size < kStreamingBytes) return false;
    // An operation in place has already brought the lines into the cache.
    const auto is_output = [&](const View* input) { return input->data == output.data; };
    if (std::any_of(operands_ + 1, operands_ + outer_.operands(), is_output)) return false;
    // Short runs must be whole cache lines.
    const int64_t run = (rows_.strides[0] == width_ ? height_ * width_ : width_) * size;
    return run >= 1024 || (reinterpret_cast<uintptr_t>(output.data) | rows_.strides[0] * size | run) % 64 == 0;
  }

  int64_t Count() const { return outer_.Count() * down_ * across_; }
  int64_t Elements() const { return height_ * width_; }
  bool in_order() const { return in_order_; }

  // Calls visit(tiles, rows, cols) for each block of a range.
  template <class Visit>
  void ForEach(int64_t begin, int64_t end, const Visit& visit) const {
    int64_t col = begin == 0 ? 0 : begin % across_ * width_;
    int64_t row = begin == 0 ? 0 : begin / across_ % down_ * height_;
    Cursor outer(outer_, begin == 0 ? 0 : begin / across_ / down_);
    Tile tiles[Nest::kMaxOperands];
    for (int64_t block = begin; block < end; ++block) {
      const int64_t rows = std::min(height_, rows_.extent - row);
      const int64_t cols = std::min(width_, cols_.extent - col);
      for (int k = 0; k < outer_.operands(); ++k) {
        const int64_t offset = outer[k] + row * rows_.strides[k] + col * cols_.strides[k];
        tiles[k] = operands_[k]->TileAt(offset, rows_.strides[k], cols_.strides[k]);
      }
      visit(tiles, rows, cols);
      if ((col += width_) < cols_.extent) continue;
      col = 0;
      if ((row += height_) < rows_.extent) continue;
      row = 0;
      outer.Advance();
    }
  }

 private:
  void ChooseSize() {
    if (transposes_) {
      // Half the size shares out better while the tensors are in the cache anyway.
      const int64_t scale = operands_[0]->Count() * SizeOf(operands_[0]->dtype) <= (4 << 20) ? 2 : 1;
      const int64_t least = kTransposeRows / scale;
      width_ = std::min(cols_.extent, kTransposeCols / scale);
      height_ = std::min(rows_.extent, RoundUp(kBlockElements / width_, least));
      width_ = std::min(cols_.extent, std::max(width_, RoundUp(kBlockElements / height_, least)));
    } else {
      width_ = std::min(cols_.extent, kBlockElements);
      height_ = rows_.extent == 1 || in_order_ ? 1 : std::min(rows_.extent, kBlockElements / width_);
    }
    across_ = width_ == cols_.extent ? 1 : CeilDiv(cols_.extent, width_);
    down_ = height_ == rows_.extent ? 1 : CeilDiv(rows_.extent, height_);
  }

  // The axis along which some input lies in memory, if that is not the output's.
  int FindCrossingAxis() const {
    for (int operand = 1; operand < outer_.operands(); ++operand) {
      if (std::abs(cols_.strides[operand]) <= 1) continue;
      for (int axis = outer_.rank() - 1; axis >= 0; --axis) {
        if (outer_[axis].strides[operand] == 1) return axis;
      }
    }
    return -1;
  }

  const View* operands_[Nest::kMaxOperands];
  Nest outer_;
  Nest::Axis rows_;
  Nest::Axis cols_;
  int64_t height_;
  int64_t width_;
  int64_t down_;
  int64_t across_;
  bool in_order_;
  bool transposes_;
};

// Runs the commonest small case, dense operands and scalars, without working out a loop nest.
bool TryOneRow(const Call& call) {
  const View& output = call.outputs[0];
  const int64_t count = output.Count();
  if (count > kBlockElements || !output.IsDense()) return false;
  Tile tiles[MapProgram::kMaxInputs];
  for (size_t k = 0; k < call.inputs.size(); ++k) {
    const View& input = call.inputs[k];
    const bool is_dense = input.IsDense();
    if (!is_dense && std::any_of(input.strides, input.strides + input.rank, std::identity())) return false;
    tiles[k] = {input.data, input.dtype, input.nibble, 0, is_dense ? 1 : 0};
  }
  const MapPipeline pipeline(call);
  BlockRunner(call, pipeline, count, false).Run(tiles, {output.data, output.dtype, output.nibble, 0, 1}, 1, count);
  return true;
}

void RunMap(const Call& call) {
  if (TryOneRow(call)) return;
  const Blocks blocks(call);
  const MapPipeline pipeline(call);
  const bool streams = blocks.Streams();
  const auto run = [&](int64_t begin, int64_t end) {
    BlockRunner runner(call, pipeline, blocks.Elements(), streams);
    blocks.ForEach(begin, end,
                   [&](const Tile* tiles, int64_t rows, int64_t cols) { runner.Run(tiles + 1, tiles[0], rows, cols); });
  };
  // Two threads must not share a byte of 4-bit elements.
  if (blocks.Count() == 1 || blocks.in_order() || BitsOf(call.outputs[0].dtype) == 4) return run(0, blocks.Count());
  ParallelFor(blocks.Count(), EstimateMap(call), run);
}

}  // namespace

const Kernel kMap = {.name = "Map", .run = RunMap, .estimate = EstimateMap, .in_place = true};

}  // namespace foothill::kernels
