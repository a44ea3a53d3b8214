#include <algorithm>
#include <vector>

#include "base/integers.h"
#include "kernels/cpu/matmul/dot.h"
#include "kernels/cpu/matmul/micro_kernels.h"
#include "kernels/cpu/matmul/patch_tile.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kMostPositions = 400;
constexpr int64_t kFewFilters = 2;
constexpr int64_t kMostThinPositions = 2048;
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
        is_thin_(group_filters_ <= kFewFilters),
        width_(is_thin_ ? 1 : GetMicroKernels().panel_cols),
        panels_(CeilDiv(group_filters_, width_)),
        chunk_(std::clamp<int64_t>(kBlockRows / params_.Taps(), 1, std::min(channels_, kMostBlockChannels))),
        blocks_(params_.groups * panels_ * CeilDiv(channels_, chunk_)),
        block_floats_(chunk_ * params_.Taps() * width_),
        boxes_(gradient_.shape[0], params_, is_thin_ ? kMostThinPositions : kMostPositions),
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
    const Scratch tile(tile_floats * sizeof(float));
    ClearFloats(sums, block_floats_);
    const int64_t first_channel = block.group * channels_;
    for (int64_t index = boxes.begin; index < boxes.end; ++index) {
      const Box box = boxes_[index];
      ClearFloats(tile.As<float>(), tile_floats);
      tile_.Load(box, {first_channel + block.channels.begin, first_channel + block.channels.end}, tile.As<float>());
      if (is_thin_) {
        AddByDots(block, box, tile.As<float>(), sums);
      } else {
        AddByPanel(block, box, tile.As<float>(), sums);
      }
    }
  }

  // A row for each of the block's filters, from the box's first position on.
  Tile GradientOf(const Block& block, const Box& box, int64_t image) const {
    const auto& [images, depth, height, width] = box.spans;
    const int64_t first =
        (depth.begin * params_.axes[1].positions + height.begin) * params_.axes[2].positions + width.begin;
    return MatrixOf(gradient_).Shifted((images.begin + image) * gradient_.strides[0]).At(block.filters.begin, first);
  }

  void AddByPanel(const Block& block, const Box& box, float* tile, float* sums) const {
    const Scratch offsets(box.Count() * sizeof(int64_t));
    const Scratch scratch(box.Count() * width_ * sizeof(float));
    const FloatRows panel = {scratch.As<float>(), width_};
    if (block.filters.size() < width_) ClearFloats(panel.data, box.Count() * width_);
    tile_.PositionOffsets(box, offsets.As<int64_t>());
    for (int64_t image = 0; image < box.spans[0].size(); ++image) {
      Transfer(widen_, GradientOf(block, box, image).Transposed(), panel.At(image * box.PerImage(), 0).AsTile(),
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

  // Lays the gradient out like the tile, with zeros between its positions. Each tap's sum is then one long dot product.
  void AddByDots(const Block& block, const Box& box, float* tile, float* sums) const {
    const auto& [images, depth, height, width] = box.spans;
    int64_t length = (images.size() - 1) * tile_.ImageStep() + 1;
    for (const int axis : {0, 1, 2}) length += (box.spans[1 + axis].size() - 1) * tile_.PositionStep(axis);
    const Scratch spread(length * sizeof(float));
    ClearFloats(spread.As<float>(), length);
    const Tile lines = {spread.data(), DT_FLOAT, 0, tile_.PositionStep(1), tile_.PositionStep(2)};
    for (int64_t image = 0; image < images.size(); ++image) {
      for (int64_t z = 0; z < depth.size(); ++z) {
        Tile from = GradientOf(block, box, image).At(0, z * height.size() * width.size());
        from.row_stride = width.size() * from.col_stride;
        Transfer(widen_, from, lines.Shifted(image * tile_.ImageStep() + z * tile_.PositionStep(0)), height.size(),
                 width.size());
      }
    }
    const int64_t across = params_.axes[2].taps;
    const int64_t step = across > 1 ? tap_offsets_[1] - tap_offsets_[0] : 0;
    for (int64_t tap = 0; tap < block.channels.size() * params_.Taps(); tap += across) {
      DotFloats({spread.As<float>(), 0}, 1, Tile::Of(tile + tap_offsets_[tap], DT_FLOAT, step).Transposed(), length,
                across, {sums + tap, 0}, true);
    }
  }

  void Store(const Block& block, const float* sums) const {
    const View& out = call_.outputs[0];
    Transfer(Converter(DT_FLOAT, out.dtype, call_.overflow), Tile::Of(sums, DT_FLOAT, width_).Transposed(),
             MatrixOf(out).At(block.filters.begin, block.channels.begin * params_.Taps()), block.filters.size(),
             block.channels.size() * params_.Taps());
  }

  const Call& call_;
  const ConvolutionParams& params_;
  const View& gradient_;
  int64_t channels_;
  int64_t group_filters_;
  // With so few filters in a group, the lanes take positions instead, and a block has one filter.
  bool is_thin_;
  int64_t width_;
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
