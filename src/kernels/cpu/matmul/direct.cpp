#include "kernels/cpu/matmul/direct.h"

#include <algorithm>
#include <vector>

#include "base/integers.h"
#include "kernels/cpu/matmul/epilogue.h"
#include "kernels/cpu/matmul/micro_kernels.h"
#include "kernels/cpu/matmul/patch_tile.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

// A box's sums and its tile fit a second-level cache, with room to spare for a chunk of the filters.
constexpr int64_t kMostPositions = 1024;
constexpr int64_t kChunkDepth = 288;
constexpr int64_t kMostChunkChannels = 64;
// Each box packs the filters anew.
constexpr int64_t kFewestPositions = 96;

// Where the weights lie.
struct Filters {
  Tile weights;  // of the first tap, with a row for each channel and a column for each filter of a group
  int64_t group_stride;
  std::vector<int64_t> tap_offsets;
};

bool Suits(int64_t filters, int64_t channels, int64_t positions) {
  const int64_t lanes = GetMicroKernels().lanes;
  return channels > 0 && positions >= kFewestPositions && filters >= 2 * lanes &&
         4 * filters >= 3 * RoundUp(filters, lanes);
}

class DirectConvolution {
 public:
  // `out` is [N, F, D, H, W].
  DirectConvolution(const Call& call, const ConvolutionParams& params, const Filters& filters, const View& out)
      : params_(params),
        filters_(filters),
        bias_(call.inputs[2]),
        out_(out),
        channels_(call.inputs[0].shape[1] / params.groups),
        group_filters_(out.shape[1] / params.groups),
        panels_(CeilDiv(group_filters_, width_)),
        chunk_(CeilDiv(channels_,
                       CeilDiv(channels_, std::clamp<int64_t>(kChunkDepth / params.Taps(), 1, kMostChunkChannels)))),
        boxes_(ChooseBoxes()),
        tile_(params, call.inputs[0], boxes_),
        tap_offsets_(tile_.TapOffsets(chunk_)),
        widen_(filters.weights.dtype, DT_FLOAT),
        narrow_(DT_FLOAT, out.dtype, call.overflow) {}

  void Run() const {
    const int64_t tasks_per_box = params_.groups * panels_;
    const double nanoseconds = out_.Count() * (0.25 + channels_ * params_.Taps() / 128.0);
    ParallelFor(boxes_.count() * tasks_per_box, nanoseconds, [&](int64_t begin, int64_t end) {
      for (int64_t task = begin; task < end; ++task)
        RunTask(boxes_[task / tasks_per_box], task % tasks_per_box / panels_, task % panels_ * width_);
    });
  }

 private:
  // The order of each sum does not depend on the boxes, so they may follow the thread count.
  Boxes ChooseBoxes() const {
    const int64_t threads = ThreadCount();
    for (int64_t most = kMostPositions;; most = most * 3 / 4) {
      const Boxes boxes(out_.shape[0], params_, most);
      const int64_t tasks = boxes.count() * params_.groups * panels_;
      if (tasks % threads == 0 || tasks >= 8 * threads || most < 2 * kFewestPositions) return boxes;
    }
  }

  void RunTask(const Box& box, int64_t group, int64_t first_filter) const {
    const int64_t cols = std::min(width_, group_filters_ - first_filter);
    const int64_t taps = params_.Taps();
    const int64_t tile_floats = chunk_ * tile_.FloatsPerChannel();
    const Scratch offsets(box.Count() * sizeof(int64_t));
    const Scratch scratch((tile_floats + (chunk_ * taps + box.Count()) * width_) * sizeof(float));
    auto* const tile = scratch.As<float>();
    const FloatRows panel = {tile + tile_floats, width_};
    const FloatRows sums = panel.At(chunk_ * taps, 0);
    ClearFloats(tile, cols < width_ ? sums.data - tile : tile_floats);
    tile_.PositionOffsets(box, offsets.As<int64_t>());

    for (int64_t channel = 0; channel < channels_; channel += chunk_) {
      const int64_t count = std::min(chunk_, channels_ - channel);
      tile_.Load(box, {group * channels_ + channel, group * channels_ + channel + count}, tile);
      Pack(filters_.weights.Shifted(group * filters_.group_stride).At(channel, first_filter), count, cols, panel);
      const MicroJob job = {.a = {tile, 0},
                            .b = panel.data,
                            .b_stride = width_,
                            .sums = sums,
                            .depth = count * taps,
                            .adds = channel > 0,
                            .row_offsets = offsets.As<int64_t>(),
                            .step_offsets = tap_offsets_.data()};
      MultiplyByPanel(job, box.Count(), cols);
    }
    Finish(box, group * group_filters_ + first_filter, cols, sums);
  }

  // Into a row for each channel and tap, in the largest pieces that vectors can transpose.
  void Pack(const Tile& weights, int64_t channels, int64_t cols, FloatRows panel) const {
    const int64_t taps = params_.Taps();
    const std::vector<int64_t>& offsets = filters_.tap_offsets;
    Tile by_taps = weights.Shifted(offsets[0]);
    by_taps.row_stride = 1;
    if (taps == 1 || offsets.back() - offsets[0] != taps - 1 || !std::ranges::is_sorted(offsets)) {
      for (int64_t tap = 0; tap < taps; ++tap)
        Transfer(widen_, weights.Shifted(offsets[tap]), Tile::Of(panel[tap], DT_FLOAT, taps * width_), channels, cols);
    } else if (weights.row_stride == taps) {
      Transfer(widen_, by_taps, panel.AsTile(), channels * taps, cols);
    } else {
      for (int64_t channel = 0; channel < channels; ++channel)
        Transfer(widen_, by_taps.Shifted(channel * weights.row_stride), panel.At(channel * taps, 0).AsTile(), taps,
                 cols);
    }
  }

  void Finish(const Box& box, int64_t first_filter, int64_t cols, FloatRows sums) const {
    if (bias_.Present()) {
      Product product = {{.bias = bias_.TileAt(0, 0, bias_.strides[0]), .out = sums.AsTile()}};
      product.beta = 1;
      product.bias = product.bias.At(0, first_filter);
      const Epilogue add_bias(product);
      add_bias(sums, product, {0, 0, box.Count(), cols});
    }
    const auto& [images, depth, height, width] = box.spans;
    const bool joins_lines = out_.strides[3] == out_.shape[4] * out_.strides[4];
    const int64_t lines = joins_lines ? height.size() : 1;
    for (int64_t image = images.begin; image < images.end; ++image) {
      for (int64_t z = depth.begin; z < depth.end; ++z) {
        for (int64_t y = height.begin; y < height.end; y += lines) {
          const Tile out = out_.TileAt(image * out_.strides[0] + z * out_.strides[2] + y * out_.strides[3],
                                       out_.strides[1], out_.strides[4]);
          Transfer(narrow_, sums.AsTile().Transposed(), out.At(first_filter, width.begin), cols, lines * width.size());
          sums = sums.At(lines * width.size(), 0);
        }
      }
    }
  }

  const int64_t width_ = GetMicroKernels().panel_cols;
  const ConvolutionParams& params_;
  const Filters& filters_;
  const View& bias_;
  const View& out_;
  int64_t channels_;
  int64_t group_filters_;
  int64_t panels_;
  int64_t chunk_;  // channels
  Boxes boxes_;
  PatchTile tile_;
  std::vector<int64_t> tap_offsets_;
  Converter widen_;
  Converter narrow_;
};

// Each offset, plus each of `count` numbers from `first` on and `step` apart.
std::vector<int64_t> Extended(const std::vector<int64_t>& offsets, int64_t first, int64_t step, int64_t count) {
  std::vector<int64_t> extended;
  for (const int64_t offset : offsets) {
    for (int64_t i = 0; i < count; ++i) extended.push_back(offset + first + i * step);
  }
  return extended;
}

// Runs the pixels whose remainders along the axes are the digits of `phase`.
void RunPhase(const Call& call, int64_t phase) {
  const auto& given = call.Params<ConvolutionParams>();
  const View& grids = call.inputs[0];
  const View& weights = call.inputs[1];
  View out = call.outputs[0];
  View inputs[] = {grids, weights, call.inputs[2]};
  inputs[0].rank = 2;
  ConvolutionParams params = given;
  Filters filters = {weights.TileAt(0, weights.strides[0], given.Taps() * weights.strides[1]),
                     grids.shape[1] / given.groups * weights.strides[0],
                     {0}};
  int64_t inner_taps = given.Taps();
  int64_t inner_positions = given.Positions();
  for (int index = 0; index < 3; ++index) {
    const SlideAxis& axis = given.axes[index];
    const int64_t first_pixel = phase % axis.stride;
    const int64_t first_tap = (first_pixel + axis.padding) % axis.stride;
    phase /= axis.stride;
    inner_taps /= axis.taps;
    inner_positions /= axis.positions;
    SlideAxis& plain = params.axes[index];
    plain = {.pixels = axis.positions,
             .positions = CeilDiv(axis.pixels - first_pixel, axis.stride),
             .taps = CeilDiv(axis.taps - first_tap, axis.stride),
             .padding = -((first_pixel + axis.padding) / axis.stride),
             .dilation = -axis.dilation};
    const int64_t tap_stride = inner_taps * weights.strides[1];
    filters.tap_offsets = Extended(filters.tap_offsets, first_tap * tap_stride, axis.stride * tap_stride, plain.taps);
    inputs[0].Append(axis.positions, inner_positions * grids.strides[2]);
    out.data += first_pixel * out.strides[2 + index] * SizeOf(out.dtype);
    out.shape[2 + index] = plain.positions;
    out.strides[2 + index] *= axis.stride;
  }
  if (out.Count() != 0) DirectConvolution({inputs, call.outputs, nullptr, call.overflow}, params, filters, out).Run();
}

}  // namespace

bool TryDirectConvolution(const Call& call) {
  constexpr int64_t kFewChannels = 8;
  const auto& params = call.Params<ConvolutionParams>();
  const View& images = call.inputs[0];
  const View& weights = call.inputs[1];
  const int64_t group_filters = weights.shape[0] / params.groups;
  const int64_t channels = images.shape[1] / params.groups;
  const bool has_pairs = images.dtype == DT_BF16 && weights.dtype == DT_BF16 && HasPairDot() && channels > kFewChannels;
  if (has_pairs || !Suits(group_filters, channels, images.shape[0] * params.Positions())) return false;

  View out = call.outputs[0];
  const int64_t stride = out.strides[--out.rank];
  out.Append(params.axes[0].positions, params.axes[1].positions * params.axes[2].positions * stride);
  out.Append(params.axes[1].positions, params.axes[2].positions * stride);
  out.Append(params.axes[2].positions, stride);
  const Filters filters = {weights.TileAt(0, params.Taps() * weights.strides[1], weights.strides[0]),
                           group_filters * weights.strides[0], Extended({0}, 0, weights.strides[1], params.Taps())};
  DirectConvolution(call, params, filters, out).Run();
  return true;
}

bool TryDirectTransposedConvolution(const Call& call) {
  const auto& params = call.Params<ConvolutionParams>();
  const View& grids = call.inputs[0];
  if (!Suits(call.outputs[0].shape[1] / params.groups, grids.shape[1], grids.shape[0] * params.Positions()))
    return false;
  int64_t phases = 1;
  for (const SlideAxis& axis : params.axes) {
    if (axis.stride > axis.taps || (axis.stride > 1 && axis.dilation > 1)) return false;
    phases *= axis.stride;
  }
  for (int64_t phase = 0; phase < phases; ++phase) RunPhase(call, phase);
  return true;
}

}  // namespace foothill::kernels
