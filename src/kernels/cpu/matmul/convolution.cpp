#include "kernels/convolution.h"

#include <algorithm>

#include "kernels/cpu/matmul/depthwise.h"
#include "kernels/cpu/matmul/direct.h"
#include "kernels/cpu/matmul/pack.h"
#include "kernels/cpu/matmul/product.h"
#include "kernels/cpu/matmul/slide.h"
#include "kernels/cpu/scratch.h"

namespace foothill::kernels {
namespace {

// The matrix of an image's patches, with a row for each channel and tap and a column for each position.
class PatchPacker final : public Packer {
 public:
  PatchPacker(const ConvolutionParams& params, const View& images)
      : params_(params), images_(images), widen_(images.dtype, DT_FLOAT) {}

  void Pack(const Tile& b, const Window& window, FloatRows to) const override {
    const int64_t taps = params_.Taps();
    ClearFloats(to.data, window.rows * to.stride);
    for (int64_t row = 0; row < std::min(taps, window.rows); ++row) {
      const Tile channels = b.At((window.row + row) / taps, 0);
      const int64_t count = CeilDiv(window.rows - row, taps);
      ForEachRun(params_, images_.strides + 2, (window.row + row) % taps, window.col, window.cols,
                 [&](int64_t col, int64_t length, int64_t offset) {
                   WidenRuns(widen_, channels.Shifted(offset), count, length, {to[row] + col, taps * to.stride});
                 });
    }
  }

 private:
  const ConvolutionParams& params_;
  const View& images_;
  Converter widen_;
};

// Whether the images are their own patches.
bool IsPointwise(const ConvolutionParams& params, const View& images) {
  int64_t stride = images.strides[4];
  for (int index = 2; index >= 0; --index) {
    const SlideAxis& axis = params.axes[index];
    if (axis.taps != 1 || axis.stride != 1 || axis.positions != axis.pixels) return false;
    if (axis.pixels != 1 && images.strides[2 + index] != stride) return false;
    stride *= axis.pixels;
  }
  return true;
}

void RunConvolution(const Call& call) {
  const auto& params = call.Params<ConvolutionParams>();
  const View& images = call.inputs[0];
  const View& filters = call.inputs[1];
  const View& out = call.outputs[0];
  if (TryDepthwise(call) || (!IsPointwise(params, images) && TryDirectConvolution(call))) return;
  const bool biased = call.inputs[2].Present();
  const View& bias = biased ? call.inputs[2] : out;
  const int64_t channels = images.shape[1] / params.groups;
  const int64_t m = filters.shape[0] / params.groups;

  Nest batch(kBatchOperands);
  batch.Append({out.shape[0], {0, images.strides[0], 0, out.strides[0]}});
  batch.Append(
      {params.groups, {m * filters.strides[0], channels * images.strides[1], m * bias.strides[0], m * out.strides[1]}});
  const PatchPacker packer(params, images);
  Product product = {{MatrixOf(filters), images.TileAt(0, images.strides[1], params.axes[2].stride * images.strides[4]),
                      bias.TileAt(0, bias.strides[0], 0), MatrixOf(out)},
                     m,
                     out.shape[2],
                     filters.shape[1],
                     1,
                     biased ? 1.0F : 0.0F,
                     call.overflow,
                     IsPointwise(params, images) ? nullptr : &packer};
  Multiply(product, batch);
}

int64_t EstimateConvolution(const Call& call) {
  const View& out = call.outputs[0];
  const int64_t groups = call.Params<ConvolutionParams>().groups;
  const int64_t filters = out.shape[1] / groups;
  return out.shape[0] * groups * ProductNanoseconds(filters, out.shape[2], call.inputs[1].shape[1], 32);
}

}  // namespace

const Kernel kConvolution = {
    .name = "Convolution", .run = RunConvolution, .estimate = EstimateConvolution, .converts = true};

}  // namespace foothill::kernels
