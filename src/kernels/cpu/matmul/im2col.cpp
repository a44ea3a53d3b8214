#include "kernels/convolution.h"
#include "kernels/cpu/lanes.h"
#include "kernels/cpu/matmul/slide.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

// What one tap sees of a channel is a strided rectangle, framed by zeros.
void CopyTap(const Tile& channel, const SlideAxis& height, const SlideAxis& width, int64_t tap, const Tile& to) {
  const int64_t top = PixelAt(height, 0, tap / width.taps);
  const int64_t left = PixelAt(width, 0, tap % width.taps);
  const Span rows = Inside(top, height.stride, height.positions, height.pixels);
  const Span cols = Inside(left, width.stride, width.positions, width.pixels);
  alignas(kWidestLane) std::byte zero[kWidestLane] = {};
  const auto fill = [&](const Tile& from, Span down, Span across) {
    Transfer(Converter(), from, to.At(down.begin, across.begin), down.size(), across.size());
  };
  Tile seen = channel.At(top, left);
  seen.row_stride *= height.stride;
  seen.col_stride *= width.stride;
  fill(seen.At(rows.begin, cols.begin), rows, cols);
  const Tile zeros = {zero, to.dtype};
  fill(zeros, {0, rows.begin}, {0, width.positions});
  fill(zeros, {rows.end, height.positions}, {0, width.positions});
  fill(zeros, rows, {0, cols.begin});
  fill(zeros, rows, {cols.end, width.positions});
}

void RunIm2col(const Call& call) {
  const auto& params = call.Params<ConvolutionParams>();
  const View& images = call.inputs[0];
  const View& out = call.outputs[0];
  const int64_t lines = out.shape[0] * out.shape[1];
  ParallelFor(lines, lines * (30 + out.shape[2] / 8.0), [&](int64_t begin, int64_t end) {
    for (int64_t line = begin; line < end; ++line) {
      const int64_t image = line / out.shape[1];
      const int64_t row = line % out.shape[1];
      const int64_t channel = image * images.strides[0] + row / params.Taps() * images.strides[1];
      CopyTap(images.TileAt(channel, images.strides[2], images.strides[3]), params.axes[1], params.axes[2],
              row % params.Taps(),
              out.TileAt(image * out.strides[0] + row * out.strides[1], params.axes[2].positions * out.strides[2],
                         out.strides[2]));
    }
  });
}

}  // namespace

const Kernel kIm2col = {.name = "Im2col", .run = RunIm2col};

}  // namespace foothill::kernels
