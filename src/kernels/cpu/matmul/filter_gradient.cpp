#include <algorithm>
#include <vector>

#include "base/integers.h"
#include "kernels/cpu/matmul/micro_kernels.h"
#include "kernels/cpu/matmul/patch_tile.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kMostPositions = 400;
constexpr int64_t kBlockRows = 576;
constexpr int64_t kMostBlockChannels = 192;
// With fewer blocks than this, each block's boxes are divided too. The thread count has no say, as the sums would vary.
constexpr int64_t kEnoughTasks = 8;

int64_t EstimateFilterGradient(const Call& call) {
  return call.inputs[1].Count() * (0.25 + call.outputs[0].shape[1] / 128.0);
}

// The direct convolution with taps and positions exchanged: a block has a row of sums for each tap of a few channels,
// and a lane for each of a few filters.
class FilterGradient {
 public:
  explicit FilterGradient(const Call& call)
      : call_(call),
        params_(call.Params<ConvolutionParams>()),
        gradient_(call.inputs[1]),
        channels_(call.inputs[0].shape[1] / params_.groups),
        group_filters_(gradient_.shape[1] / params_.groups),
        panels_(CeilDiv(group_filters_, width_)),
        chunk_(std::clamp<int64_t>(kBlockRows / params_.Taps(), 1, std::min(channels_, kMostBlockChannels))),
        blocks_(params_.groups * panels_ * CeilDiv(channels_, chunk_)),
        block_floats_(chunk_ * params_.Taps() * width_),
        boxes_(gradient_.shape[0], params_, kMostPositions),
        tile_(params_, call.inputs[0], boxes_),
        tap_offsets_(tile_.TapOffsets(chunk_)),
        widen_(gradient_.dtype, DT_FLOAT) {}

  void Run() const {
    const int64_t parts = std::min(boxes_.count(), CeilDiv(kEnoughTasks, blocks_));
    const Scratch partial(parts > 1 ? parts * blocks_ * block_floats_ * sizeof(float) : 0);
    const auto partial_of = [&](int64_t task) { return partial.As<float>() + task * block_floats_; };
    ParallelFor(parts * blocks_, EstimateFilterGradient(call_), [&](int64_t begin, int64_t end) {
      const Scratch own(parts > 1 ? 0 : block_floats_ * sizeof(float));
      for (int64_t task = begin; task < end; ++task) {
        const int64_t part = task / blocks_;
        float* sums = parts > 1 ? partial_of(task) : own.As<float>();
        Sum(BlockAt(task % blocks_), {boxes_.count() * part / parts, boxes_.count() * (part + 1) / parts}, sums);
        if (parts == 1) Store(BlockAt(task), sums);
      }
    });
    if (parts == 1) return;
    ParallelFor(blocks_, parts * blocks_ * block_floats_ / 4.0, [&](int64_t begin, int64_t end) {
      for (int64_t block = begin; block < end; ++block) {
        float* __restrict sums = partial_of(block);
        for (int64_t part = 1; part < parts; ++part) {
          const float* __restrict more = partial_of(part * blocks_ + block);
          for (int64_t i = 0, count = block_floats_; i < count; ++i) sums[i] += more[i];
        }
        Store(BlockAt(block), sums);
      }
    });
  }

 private:
  struct Block {
    int64_t group;
    Span filters;
    Span channels;  // within the group
  };

  Block BlockAt(int64_t index) const {
    const int64_t group = index / panels_ % params_.groups;
    const int64_t filter = group * group_filters_ + index % panels_ * width_;
    const int64_t channel = index / panels_ / params_.groups * chunk_;
    return {group,
            {filter, std::min(filter + width_, (group + 1) * group_filters_)},
            {channel, std::min(channel + chunk_, channels_)}};
  }

  void Sum(const Block& block, Span boxes, float* sums) const {
    const int64_t tile_floats = block.channels.size() * tile_.FloatsPerChannel();
    const int64_t panel_floats = boxes_.most_positions() * width_;
    const Scratch offsets(boxes_.most_positions() * sizeof(int64_t));
    const Scratch scratch((tile_floats + panel_floats) * sizeof(float));
    auto* const tile = scratch.As<float>();
    const FloatRows panel = {tile + tile_floats, width_};
    if (block.filters.size() < width_) std::fill_n(panel.data, panel_floats, 0.0F);
    std::fill_n(sums, block_floats_, 0.0F);
    const int64_t first_channel = block.group * channels_;

    for (int64_t index = boxes.begin; index < boxes.end; ++index) {
      const Box box = boxes_[index];
      std::fill_n(tile, tile_floats, 0.0F);
      tile_.Load(box, {first_channel + block.channels.begin, first_channel + block.channels.end}, tile);
      tile_.PositionOffsets(box, offsets.As<int64_t>());
      const auto& [images, depth, height, width] = box.spans;
      const int64_t first =
          (depth.begin * params_.axes[1].positions + height.begin) * params_.axes[2].positions + width.begin;
      for (int64_t image = images.begin; image < images.end; ++image) {
        const Tile from = MatrixOf(gradient_).Shifted(image * gradient_.strides[0]).At(block.filters.begin, first);
        Transfer(widen_, from.Transposed(), panel.At((image - images.begin) * box.PerImage(), 0).AsTile(),
                 box.PerImage(), block.filters.size());
      }
      const MicroJob job = {.a = {tile, 0},
                            .b = panel.data,
                            .b_stride = width_,
                            .sums = {sums, width_},
                            .depth = box.Count(),
                            .adds = true,
                            .row_offsets = tap_offsets_.data(),
                            .step_offsets = offsets.As<int64_t>()};
      MultiplyByPanel(job, block.channels.size() * params_.Taps(), block.filters.size());
    }
  }

  void Store(const Block& block, const float* sums) const {
    const View& out = call_.outputs[0];
    Transfer(Converter(DT_FLOAT, out.dtype, call_.overflow), Tile::Of(sums, DT_FLOAT, width_).Transposed(),
             MatrixOf(out).At(block.filters.begin, block.channels.begin * params_.Taps()), block.filters.size(),
             block.channels.size() * params_.Taps());
  }

  const int64_t width_ = GetMicroKernels().panel_cols;
  const Call& call_;
  const ConvolutionParams& params_;
  const View& gradient_;
  int64_t channels_;
  int64_t group_filters_;
  int64_t panels_;
  int64_t chunk_;  // channels
  int64_t blocks_;
  int64_t block_floats_;
  Boxes boxes_;
  PatchTile tile_;
  std::vector<int64_t> tap_offsets_;
  Converter widen_;
};

}  // namespace

const Kernel kFilterGradient = {.name = "FilterGradient",
                                .run = [](const Call& call) { FilterGradient(call).Run(); },
                                .estimate = EstimateFilterGradient,
                                .converts = true};

}  // namespace foothill::kernels
