#include "kernels/cpu/matmul/depthwise.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/matmul/pack.h"
#include "kernels/cpu/matmul/slide.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/matmul/depthwise.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// sums[i] = bias + the sum of weights[t] * pixels[i + offsets[t]]. The count is rounded up to four vectors.
void SumTaps(const float* pixels, std::span<const int64_t> offsets, const float* weights, float bias, float* sums,
             int64_t count) {
  constexpr int kVectors = 4;
  for (int64_t at = 0; at < count; at += kVectors * F32::kLanes) {
    F32::Raw running[kVectors];
#pragma GCC unroll 4
    for (auto& sum : running) sum = F32(bias).raw;
    for (size_t tap = 0; tap < offsets.size(); ++tap) {
      const float* from = pixels + at + offsets[tap];
      const F32 weight = weights[tap];
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) running[v] = Fma(F32::Load(from + v * F32::kLanes), weight, running[v]).raw;
    }
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) F32(running[v]).Store(sums + at + v * F32::kLanes);
  }
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

constexpr int64_t kBlockPositions = 2048;
constexpr int64_t kMostTileFloats = 1 << 18;
constexpr int64_t kOverrun = 64;

// A block of the grid works on a zero-padded copy of its pixels, split into one plane for each depth tap and each
// remainder of the strides. Every tap is then a fixed offset from a position, whatever the row.
class Depthwise {
 public:
  explicit Depthwise(const Call& call)
      : params_(call.Params<ConvolutionParams>()),
        height_(params_.axes[1]),
        width_(params_.axes[2]),
        images_(call.inputs[0]),
        filters_(call.inputs[1]),
        bias_(call.inputs[2]),
        out_(call.outputs[0]),
        block_cols_(std::min(width_.positions, kBlockPositions)),
        block_rows_(std::min(height_.positions, kBlockPositions / block_cols_)),
        pitch_(block_cols_ + (width_.taps - 1) * width_.dilation / width_.stride),
        lines_(block_rows_ + (height_.taps - 1) * height_.dilation / height_.stride),
        from_images_(images_.dtype, DT_FLOAT),
        from_filters_(filters_.dtype, DT_FLOAT),
        from_bias_(bias_.Present() ? bias_.dtype : DT_FLOAT, DT_FLOAT),
        to_out_(DT_FLOAT, out_.dtype, call.overflow) {}

  bool Fits() const {
    return static_cast<double>(params_.axes[0].taps) * height_.stride * width_.stride * lines_ * pitch_ <=
           kMostTileFloats;
  }

  void Run() {
    for (int64_t z = 0; z < params_.axes[0].taps; ++z) {
      for (int64_t y = 0; y < height_.taps * height_.dilation; y += height_.dilation) {
        for (int64_t x = 0; x < width_.taps * width_.dilation; x += width_.dilation) {
          offsets_.push_back(PlaneAt(z, y % height_.stride, x % width_.stride) + y / height_.stride * pitch_ +
                             x / width_.stride);
        }
      }
    }
    const int64_t tile_floats = PlaneAt(params_.axes[0].taps, 0, 0) + kOverrun;
    const int64_t sum_floats = block_rows_ * pitch_ + kOverrun;
    const int64_t planes = out_.shape[0] * out_.shape[1];
    ParallelFor(planes, planes * (80 + params_.Positions() * (8.0 + params_.Taps()) / 64),
                [&](int64_t begin, int64_t end) {
                  const Scratch scratch((tile_floats + sum_floats + params_.Taps()) * sizeof(float));
                  float* sums = scratch.As<float>();
                  float* tile = sums + sum_floats;
                  ClearFloats(tile, tile_floats);
                  for (int64_t plane = begin; plane < end; ++plane) {
                    RunPlane(plane / out_.shape[1], plane % out_.shape[1], tile, sums, tile + tile_floats);
                  }
                });
  }

 private:
  int64_t PlaneAt(int64_t tap_z, int64_t phase_y, int64_t phase_x) const {
    return ((tap_z * height_.stride + phase_y) * width_.stride + phase_x) * lines_ * pitch_;
  }

  void LoadTile(int64_t channel_offset, int64_t z, int64_t row, int64_t col, float* tile) const {
    const SlideAxis& depth = params_.axes[0];
    const int64_t* strides = images_.strides + 2;
    // With one block to a plane, the padding stays where it is.
    if (block_rows_ * block_cols_ != params_.Positions()) ClearFloats(tile, PlaneAt(depth.taps, 0, 0));
    for (int64_t tap_z = 0; tap_z < depth.taps; ++tap_z) {
      const int64_t pixel_z = PixelAt(depth, z, tap_z);
      if (pixel_z < 0 || pixel_z >= depth.pixels) continue;
      for (int64_t phase_y = 0; phase_y < height_.stride; ++phase_y) {
        for (int64_t phase_x = 0; phase_x < width_.stride; ++phase_x) {
          const int64_t top = PixelAt(height_, row, 0) + phase_y;
          const int64_t left = PixelAt(width_, col, 0) + phase_x;
          const Span rows = Inside(top, height_.stride, lines_, height_.pixels);
          const Span cols = Inside(left, width_.stride, pitch_, width_.pixels);
          const Tile from = images_.TileAt(channel_offset + pixel_z * strides[0] + top * strides[1] + left * strides[2],
                                           height_.stride * strides[1], width_.stride * strides[2]);
          const FloatRows to = {tile + PlaneAt(tap_z, phase_y, phase_x), pitch_};
          WidenRuns(from_images_, from.At(rows.begin, cols.begin), rows.size(), cols.size(),
                    to.At(rows.begin, cols.begin));
        }
      }
    }
  }

  void RunPlane(int64_t image, int64_t filter, float* tile, float* sums, float* weights) const {
    const int64_t taps = params_.Taps();
    WidenRuns(from_filters_, MatrixOf(filters_).At(filter, 0), 1, taps, {weights, taps});
    float bias = 0;
    if (bias_.Present()) WidenRuns(from_bias_, bias_.TileAt(filter * bias_.strides[0], 1, 1), 1, 1, {&bias, 1});
    const int64_t channel = filter / (out_.shape[1] / params_.groups);
    const int64_t line_stride = width_.positions * out_.strides[2];
    const Tile out = out_.TileAt(image * out_.strides[0] + filter * out_.strides[1], line_stride, out_.strides[2]);
    for (int64_t z = 0; z < params_.axes[0].positions; ++z) {
      for (int64_t row = 0; row < height_.positions; row += block_rows_) {
        for (int64_t col = 0; col < width_.positions; col += block_cols_) {
          const int64_t rows = std::min(block_rows_, height_.positions - row);
          const int64_t cols = std::min(block_cols_, width_.positions - col);
          LoadTile(image * images_.strides[0] + channel * images_.strides[1], z, row, col, tile);
          FOOTHILL_DISPATCH(SumTaps)(tile, offsets_, weights, bias, sums, (rows - 1) * pitch_ + cols);
          Transfer(to_out_, Tile::Of(sums, DT_FLOAT, pitch_), out.At(z * height_.positions + row, col), rows, cols);
        }
      }
    }
  }

  const ConvolutionParams& params_;
  const SlideAxis& height_;
  const SlideAxis& width_;
  const View& images_;
  const View& filters_;
  const View& bias_;
  const View& out_;
  int64_t block_cols_;
  int64_t block_rows_;
  int64_t pitch_;
  int64_t lines_;
  Converter from_images_;
  Converter from_filters_;
  Converter from_bias_;
  Converter to_out_;
  std::vector<int64_t> offsets_;
};

}  // namespace

bool TryDepthwise(const Call& call) {
  constexpr int64_t kMostFiltersPerChannel = 4;
  const int64_t groups = call.Params<ConvolutionParams>().groups;
  if (call.inputs[0].shape[1] != groups || call.outputs[0].shape[1] > groups * kMostFiltersPerChannel) return false;
  Depthwise depthwise(call);
  if (!depthwise.Fits()) return false;
  depthwise.Run();
  return true;
}

}  // namespace foothill::kernels
#endif
