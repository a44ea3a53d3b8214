#include "kernels/cpu/rows.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/integers.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"
#include "kernels/nest.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kBlockElements = 2048;
// Rows that cross memory are fetched together, so that whole cache lines are used and vectors can transpose them.
constexpr int64_t kCrossingRows = 32;
constexpr int64_t kLargestCrossingBlock = 1 << 20;
// An output this large would push out of the last cache both itself and its inputs.
constexpr int64_t kStreamingBytes = 16 << 20;
constexpr int64_t kLongestStreamedRow = 1 << 15;

struct RowOperand {
  int number;  // in the RowBlock
  bool is_output;
  bool is_direct;  // the body can use its memory
  bool streams;
  DType lane;
  Converter convert;
  int64_t length;
  int64_t stride;
  int64_t pieces;  // a row of two axes that do not merge lies in several
  int64_t piece_stride;
  int64_t buffer_offset;
};

void Stream(const RowOperand& operand, const Tile& buffer, const Tile& memory, int64_t rows) {
  const int64_t bytes = operand.length * SizeOf(memory.dtype);
  const Scratch converted(bytes);
  for (int64_t row = 0; row < rows; ++row) {
    const std::byte* from = buffer.At(row, 0).data;
    if (!operand.convert.IsCopy())
      operand.convert(std::exchange(from, converted.data()), converted.data(), operand.length);
    StreamBytes(from, memory.At(row, 0).data, bytes);
  }
}

// Between an operand's memory and the buffer in which the body sees it.
void Move(const RowOperand& operand, const Tile& memory, const Tile& buffer, int64_t rows) {
  const auto transfer = [&](const Tile& outside, const Tile& inside, int64_t height, int64_t width) {
    Transfer(operand.convert, operand.is_output ? inside : outside, operand.is_output ? outside : inside, height,
             width);
  };
  if (operand.streams) return Stream(operand, buffer, memory, rows);
  if (operand.pieces == 1) return transfer(memory, buffer, rows, operand.length);
  const int64_t piece_length = operand.length / operand.pieces;
  // Short pieces of neighbouring rows tend to be neighbours in memory.
  for (int64_t piece = 0; rows > 1 && piece < operand.pieces; ++piece)
    transfer(memory.Shifted(piece * operand.piece_stride), buffer.Shifted(piece * piece_length), rows, piece_length);
  if (rows > 1) return;
  Tile outside = memory;
  outside.row_stride = operand.piece_stride;
  transfer(outside, Tile::Of(buffer.data, buffer.dtype, piece_length), operand.pieces, piece_length);
}

class RowDriver {
 public:
  RowDriver(const Call& call, const DType* lanes, double nanoseconds_per_element, const RowOptions& options)
      : nanoseconds_per_element_(nanoseconds_per_element), options_(options) {
    for (const std::span<const View> views : {call.inputs, call.outputs}) {
      for (const View& view : views) {
        if (view.Present()) leading_ = std::min(leading_, view.rank - 1);
      }
    }
    int number = 0;
    for (const View& input : call.inputs) Add(input, number++, lanes, false, Overflow::kInfNan);
    for (const View& output : call.outputs) Add(output, number++, lanes, true, call.overflow);
    outer_ = Nest(count_);
    for (int axis = 0; axis < leading_; ++axis) outer_.Append(views_, axis);
    outer_.SortBy(0);
    outer_.Merge();
    rows_ = outer_.TakeInnermost();

    // Cheap work needs longer blocks to hide their cost, and can have them unless they must stay in the first cache.
    const bool is_long =
        nanoseconds_per_element < 1 && (operands_[0].is_direct || operands_[0].pieces > 1) && !streams_;
    height_ = (is_long ? 4 : 1) * kBlockElements / longest_;
    if (crosses_) height_ = std::max(height_, std::min(kCrossingRows, kLargestCrossingBlock / longest_));
    height_ = std::clamp<int64_t>(height_, 1, rows_.extent);
    blocks_down_ = CeilDiv(rows_.extent, height_);
    for (int k = 0; k < count_; ++k) {
      RowOperand& operand = operands_[k];
      operand.buffer_offset = buffer_bytes_;
      if (!operand.is_direct) buffer_bytes_ += RoundUp(height_ * operand.length * SizeOf(operand.lane), 64);
    }
  }

  void Run(FunctionRef<void(const RowBlock&)> body) const {
    const int64_t parts = options_.parts;
    const auto rows = static_cast<double>(outer_.Count() * rows_.extent);
    const double nanoseconds = rows * (10 + static_cast<double>(longest_) * nanoseconds_per_element_);
    const int64_t blocks = outer_.Count() * blocks_down_;
    ParallelFor(parts != 0 ? parts : blocks, nanoseconds, [&](int64_t begin, int64_t end) {
      if (parts == 0) return RunBlocks(begin, end, 0, body);
      for (int64_t part = begin; part < end; ++part)
        RunBlocks(blocks * part / parts, blocks * (part + 1) / parts, part, body);
    });
  }

 private:
  void RunBlocks(int64_t begin, int64_t end, int64_t part, FunctionRef<void(const RowBlock&)> body) const {
    if (begin == end) return;
    const Scratch buffers(buffer_bytes_);
    Cursor outer(outer_, begin / blocks_down_);
    int64_t row = begin % blocks_down_ * height_;
    RowBlock block = {.first_length = operands_[0].length, .part = part, .pieces = pieces_};
    for (int k = 0; k < count_ && pieces_ > 1; ++k) {
      const RowOperand& operand = operands_[k];
      const int64_t pitch = operand.is_direct && operand.pieces > 1 ? operand.piece_stride : operand.length / pieces_;
      block.piece_pitch_bytes[operand.number] = pitch * SizeOf(operand.lane);
    }
    const std::byte* loaded_from[RowBlock::kMaxOperands] = {};
    for (int64_t index = begin; index < end; ++index) {
      RunBlock(outer, row, buffers.data(), loaded_from, block, body);
      if ((row += height_) < rows_.extent) continue;
      row = 0;
      outer.Advance();
    }
    if (streams_) EndStreaming();
  }

  void Add(const View& view, int number, const DType* lanes, bool is_output, Overflow overflow) {
    if (!view.Present()) return;
    const DType lane = lanes[number];
    const Converter convert = is_output ? Converter(lane, view.dtype, overflow) : Converter(view.dtype, lane);
    const int64_t piece = view.shape[view.rank - 1];
    int64_t stride = view.strides[view.rank - 1];
    int64_t pieces = view.rank > leading_ + 1 ? view.shape[leading_] : 1;
    const int64_t length = pieces * piece;
    if (piece == 1) stride = length == 1 ? 1 : view.strides[leading_];
    if (piece <= 1 || pieces == 0 || view.strides[leading_] == piece * stride) pieces = 1;
    const bool is_aligned = reinterpret_cast<uintptr_t>(view.data) % std::min(SizeOf(lane), 8) == 0;
    // An operation in place has already brought the lines into the cache.
    const bool streams = is_output && stride == 1 && pieces == 1 && length >= 256 && length <= kLongestStreamedRow &&
                         view.Count() * SizeOf(view.dtype) >= kStreamingBytes && view.data != views_[0]->data;
    const bool is_direct = convert.IsCopy() && stride == 1 && is_aligned && !streams &&
                           (pieces == 1 || (options_.takes_pieces && piece >= kShortestRun));
    if (is_direct) pieces_ = std::max(pieces_, pieces);
    streams_ |= streams;
    views_[count_] = &view;
    operands_[count_++] = {
        number, is_output, is_direct, streams, lane, convert, length, stride, pieces, view.strides[leading_], 0};
    longest_ = std::max(longest_, length);
    crosses_ |= std::abs(stride) > 1;
  }

  void RunBlock(const Cursor& outer, int64_t row, std::byte* buffers, const std::byte** loaded_from, RowBlock& block,
                FunctionRef<void(const RowBlock&)> body) const {
    block.rows = std::min(height_, rows_.extent - row);
    Tile tiles[RowBlock::kMaxOperands];
    for (int k = 0; k < count_; ++k) {
      const RowOperand& operand = operands_[k];
      tiles[k] = views_[k]->TileAt(outer[k] + row * rows_.strides[k], rows_.strides[k], operand.stride);
      // A repeated row, such as a norm's weights, is converted once.
      const bool repeats = rows_.strides[k] == 0 && BitsOf(tiles[k].dtype) != 4;
      const Tile seen = operand.is_direct
                            ? tiles[k]
                            : Tile::Of(buffers + operand.buffer_offset, operand.lane, repeats ? 0 : operand.length);
      if (k == 0 && streams_) {
        const int64_t size = SizeOf(tiles[k].dtype);
        block.ahead = {reinterpret_cast<uintptr_t>(tiles[k].At(block.rows, 0).data), rows_.strides[k] * size,
                       operand.stride == 1 && operand.pieces == 1 ? size : 0};
      }
      block.data[operand.number] = seen.data;
      block.pitch_bytes[operand.number] = seen.row_stride * SizeOf(operand.lane);
      if (operand.is_direct || operand.is_output || (repeats && loaded_from[k] == tiles[k].data)) continue;
      Move(operand, tiles[k], seen, repeats ? 1 : block.rows);
      loaded_from[k] = tiles[k].data;
    }
    body(block);
    for (int k = 0; k < count_; ++k) {
      const RowOperand& operand = operands_[k];
      if (operand.is_direct || !operand.is_output) continue;
      const Tile seen = Tile::Of(block.data[operand.number], operand.lane, operand.length);
      Move(operand, tiles[k], seen, block.rows);
    }
  }

  double nanoseconds_per_element_;
  RowOptions options_;
  int64_t pieces_ = 1;  // as the body sees a row
  int leading_ = kMaxRank;
  // The operands that are present.
  int count_ = 0;
  const View* views_[RowBlock::kMaxOperands];
  RowOperand operands_[RowBlock::kMaxOperands];
  Nest outer_{0};
  Nest::Axis rows_;
  int64_t longest_ = 1;
  bool crosses_ = false;
  bool streams_ = false;
  int64_t height_;
  int64_t blocks_down_;
  int64_t buffer_bytes_ = 0;
};

}  // namespace

void ForEachRowBlock(const Call& call, std::initializer_list<DType> lanes, double nanoseconds_per_element,
                     FunctionRef<void(const RowBlock&)> body) {
  RowDriver(call, lanes.begin(), nanoseconds_per_element, {}).Run(body);
}

void ForEachRowBlock(const Call& call, DType lane, double nanoseconds_per_element,
                     FunctionRef<void(const RowBlock&)> body, const RowOptions& options) {
  DType lanes[RowBlock::kMaxOperands];
  std::ranges::fill(lanes, lane);
  RowDriver(call, lanes, nanoseconds_per_element, options).Run(body);
}

}  // namespace foothill::kernels
