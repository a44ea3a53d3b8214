#include <algorithm>

#include "kernels/convolution.h"
#include "kernels/cpu/matmul/direct.h"
#include "kernels/cpu/matmul/product.h"
#include "kernels/cpu/matmul/slide.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kBlockRows = 96;
constexpr int64_t kBlockCols = 256;

void AddRun(const float* __restrict from, float* __restrict to, int64_t step, int64_t count) {
  if (step == 1) {
    for (int64_t i = 0; i < count; ++i) to[i] += from[i];
  } else {
#pragma GCC unroll 4
    for (int64_t i = 0; i < count; ++i) to[i * step] += from[i];
  }
}

// Multiplies filters and grids into patches, a block at a time, and adds each patch onto its place in the images.
class TransposedConvolution {
 public:
  explicit TransposedConvolution(const Call& call)
      : params_(call.Params<ConvolutionParams>()),
        grids_(call.inputs[0]),
        filters_(call.inputs[1]),
        bias_(call.inputs[2]),
        out_(call.outputs[0]),
        channels_(grids_.shape[1] / params_.groups),
        group_planes_(out_.shape[1] / params_.groups),
        from_bias_(bias_.Present() ? bias_.dtype : DT_FLOAT, DT_FLOAT),
        limit_(DT_FLOAT, DT_FLOAT, call.overflow) {}

  double Nanoseconds() const {
    const double rows = static_cast<double>(group_planes_) * params_.Taps();
    const double group = ProductNanoseconds(rows, params_.Positions(), channels_, 32) + rows * params_.Positions() / 4;
    return out_.shape[0] * params_.groups * group + out_.Count() / 8.0;
  }

  void Run() const {
    const int64_t most_planes = std::max<int64_t>(1, kBlockRows / params_.Taps());
    const int64_t blocks = CeilDiv(group_planes_, most_planes);
    ParallelFor(out_.shape[0] * params_.groups * blocks, Nanoseconds(), [&](int64_t begin, int64_t end) {
      const Scratch patches(kBlockRows * kBlockCols * sizeof(float));
      for (int64_t task = begin; task < end; ++task) {
        const int64_t first = task % blocks * most_planes;
        RunPlanes(task / blocks / params_.groups, task / blocks % params_.groups,
                  {first, std::min(first + most_planes, group_planes_)}, {patches.As<float>(), kBlockCols});
      }
    });
  }

 private:
  void RunPlanes(int64_t image, int64_t group, Span planes, FloatRows patches) const {
    const int64_t taps = params_.Taps();
    const int64_t first_plane = group * group_planes_ + planes.begin;
    float* out = out_.As<float>() + image * out_.strides[0] + first_plane * out_.strides[1];
    ForEachSlice(out, planes.size(), [&](int64_t plane, const Tile& slice) {
      float bias = 0;
      const Tile value = {reinterpret_cast<std::byte*>(&bias), DT_FLOAT};
      if (bias_.Present())
        Transfer(from_bias_, bias_.TileAt((first_plane + plane) * bias_.strides[0], 1, 1), value, 1, 1);
      Transfer(Converter(), value, slice, out_.shape[3], out_.shape[4]);
    });

    const Tile filters = MatrixOf(filters_).At(group * channels_, planes.begin * taps).Transposed();
    const Tile grid = MatrixOf(grids_).Shifted(image * grids_.strides[0]).At(group * channels_, 0);
    const int64_t step = params_.axes[2].stride * out_.strides[4];
    for (int64_t col = 0; col < params_.Positions(); col += kBlockCols) {
      for (int64_t row = 0; row < planes.size() * taps; row += kBlockRows) {
        const int64_t rows = std::min(kBlockRows, planes.size() * taps - row);
        const int64_t cols = std::min(kBlockCols, params_.Positions() - col);
        MultiplyTiles(rows, cols, channels_, filters.At(row, 0), grid.At(0, col), patches);
        for (int64_t line = 0; line < std::min(rows, taps); ++line) {
          ForEachRun(params_, out_.strides + 2, row + line, col, cols, [&](int64_t at, int64_t length, int64_t offset) {
            for (int64_t plane = 0; plane < planes.size(); ++plane) {
              AddRun(patches[plane * taps + line] + at, out + plane * out_.strides[1] + offset, step, length);
            }
          });
        }
      }
    }

    if (limit_.IsCopy()) return;
    ForEachSlice(out, planes.size(), [&](int64_t /*plane*/, const Tile& slice) {
      Transfer(limit_, slice, slice, out_.shape[3], out_.shape[4]);
    });
  }

  void ForEachSlice(float* out, int64_t planes, FunctionRef<void(int64_t plane, const Tile& slice)> visit) const {
    for (int64_t plane = 0; plane < planes; ++plane) {
      for (int64_t z = 0; z < out_.shape[2]; ++z) {
        auto* first = reinterpret_cast<std::byte*>(out + plane * out_.strides[1] + z * out_.strides[2]);
        visit(plane, {first, DT_FLOAT, 0, out_.strides[3], out_.strides[4]});
      }
    }
  }

  const ConvolutionParams& params_;
  const View& grids_;
  const View& filters_;
  const View& bias_;
  const View& out_;
  int64_t channels_;
  int64_t group_planes_;
  Converter from_bias_;
  Converter limit_;
};

}  // namespace

const Kernel kTransposedConvolution = {
    .name = "TransposedConvolution",
    .run =
        [](const Call& call) {
          if (!TryDirectTransposedConvolution(call)) TransposedConvolution(call).Run();
        },
    .estimate = [](const Call& call) { return static_cast<int64_t>(TransposedConvolution(call).Nanoseconds()); }};

}  // namespace foothill::kernels
