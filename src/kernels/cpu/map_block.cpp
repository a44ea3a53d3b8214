#include "kernels/cpu/map_block.h"

#include <algorithm>

#include "base/integers.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kChunk = 1024;
// Far from the caches, short passes keep reads and writes in flight together.
constexpr int64_t kStreamedChunk = 256;

// A 4-bit element takes a byte in a stage.
DType StagedType(DType dtype) { return BitsOf(dtype) == 4 ? DT_UINT8 : dtype; }

int WidestOperand(const Call& call) {
  int widest = SizeOf(call.outputs[0].dtype);
  for (const View& input : call.inputs) widest = std::max(widest, SizeOf(input.dtype));
  return std::max(widest, 1);
}

}  // namespace

BlockRunner::BlockRunner(const Call& call, const MapPipeline& pipeline, int64_t elements, bool streams)
    : pipeline_(pipeline),
      inputs_(static_cast<int>(call.inputs.size())),
      streams_(streams),
      chunk_(std::min(elements, streams ? kStreamedChunk : kChunk)),
      register_bytes_(RoundUp(chunk_ * pipeline.widest(), 64)),
      stage_bytes_(RoundUp(elements * WidestOperand(call) * 9 / 8, 64)),
      memory_(register_bytes_ * pipeline.register_count() + stage_bytes_ * (inputs_ + 1)),
      stages_(memory_.data() + register_bytes_ * pipeline.register_count()) {
  for (int input = 0; input < inputs_; ++input) staged_[input].data = nullptr;
}

BlockRunner::~BlockRunner() {
  if (streams_) EndStreaming();
}

void BlockRunner::Stage(int input, const Tile& tile, int64_t rows, int64_t cols, Runs& runs) {
  const int64_t size = SizeOf(StagedType(tile.dtype));
  const bool is_scalar = tile.col_stride == 0 && (tile.row_stride == 0 || rows == 1);
  const bool has_long_rows = cols >= kShortestRun;
  const bool repeats_element = is_scalar || (tile.col_stride == 0 && has_long_rows);
  const bool repeats_row = is_scalar || (tile.row_stride == 0 && has_long_rows);
  const int64_t full_cols = cols;
  if (repeats_element) cols = std::min(is_scalar ? rows * cols : cols, chunk_);
  if (repeats_row) rows = 1;
  runs.data = StageOf(input);
  // Rows a power of two apart would share a few sets of the cache.
  const int64_t stride = cols + (cols * size % 512 == 0 && !repeats_element ? 64 / size : 0);
  runs.pitch = repeats_row ? 0 : stride * size;
  runs.step = cols < full_cols || is_scalar ? 0 : size;
  auto& staged = staged_[input];
  if (staged.data == tile.data && staged.rows == rows && staged.cols == cols && BitsOf(tile.dtype) != 4) return;
  Transfer(Converter(), tile, Tile::Of(runs.data, StagedType(tile.dtype), stride), rows, cols);
  staged = {tile.data, rows, cols};
}

void BlockRunner::Run(const Tile* inputs, const Tile& output, int64_t rows, int64_t cols) {
  if (pipeline_.IsTransfer() && !streams_) {
    const Converter convert = pipeline_.conversion();
    const bool onto_itself = convert.IsCopy() && inputs[0].data == output.data && inputs[0].nibble == output.nibble;
    if (!onto_itself) Transfer(convert, inputs[0], output, rows, cols);
    return;
  }

  Runs runs[MapProgram::kMaxInputs];
  const int64_t output_size = SizeOf(StagedType(output.dtype));
  const bool stages_output = !HasRuns(output, rows, cols);
  std::byte* const results = stages_output ? StageOf(inputs_) : output.data;
  const int64_t result_pitch = (stages_output ? cols : output.row_stride) * output_size;
  bool is_one_run = result_pitch == cols * output_size;
  for (int input = 0; input < inputs_; ++input) {
    const Tile& tile = inputs[input];
    Runs& each = runs[input];
    if (HasRuns(tile, rows, cols)) {
      each.data = tile.data;
      each.step = SizeOf(tile.dtype);
      each.pitch = tile.row_stride * each.step;
    } else {
      Stage(input, tile, rows, cols, each);
    }
    is_one_run &= each.pitch == cols * each.step;
  }

  const int64_t length = is_one_run ? rows * cols : cols;
  const bool streams = streams_ && !stages_output;
  MapPipeline::Values values;
  for (int64_t row = 0; row < (is_one_run ? 1 : rows); ++row) {
    for (int64_t col = 0; col < length; col += chunk_) {
      for (int input = 0; input < inputs_; ++input)
        values[input] = runs[input].data + row * runs[input].pitch + col * runs[input].step;
      const int64_t count = std::min(chunk_, length - col);
      std::byte* target = results + row * result_pitch + col * output_size;
      const void* result =
          pipeline_.Run(values, streams ? StageOf(inputs_) : target, count, memory_.data(), register_bytes_);
      if (result != target) StreamBytes(result, target, count * output_size);
    }
  }
  if (stages_output) Transfer(Converter(), Tile::Of(results, StagedType(output.dtype), cols), output, rows, cols);
}

}  // namespace foothill::kernels
