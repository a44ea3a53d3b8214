#include <algorithm>
#include <cstring>
#include <vector>

#include "kernels/cpu/parallel.h"
#include "kernels/cpu/transfer.h"
#include "kernels/pooling.h"

namespace foothill::kernels {
namespace {

// The offset of each position's pixel. The arithmetic is PyTorch's, in float, which decides the close cases.
std::vector<int64_t> SourcesAlong(const View& in, const View& out, int axis) {
  const float scale = static_cast<float>(in.shape[axis]) / static_cast<float>(out.shape[axis]);
  std::vector<int64_t> offsets(out.shape[axis]);
  for (int64_t position = 0; position < out.shape[axis]; ++position) {
    const int64_t pixel = in.shape[axis] == out.shape[axis] ? position : static_cast<int64_t>(position * scale);
    offsets[position] = std::min(pixel, in.shape[axis] - 1) * in.strides[axis];
  }
  return offsets;
}

template <int64_t kSize>
void GatherLine(const std::byte* from, std::span<const int64_t> offsets, std::byte* to, int64_t stride) {
#pragma GCC unroll 4
  for (const int64_t offset : offsets) {
    std::memcpy(to, from + offset * kSize, kSize);
    to += stride * kSize;
  }
}

void RunResizeNearest(const Call& call) {
  const View& in = call.inputs[0];
  const View& out = call.outputs[0];
  const std::vector<int64_t> down = SourcesAlong(in, out, 2);
  const std::vector<int64_t> across = SourcesAlong(in, out, 3);
  const int size = SizeOf(in.dtype);
  const auto gather = size == 1 ? GatherLine<1> : size == 2 ? GatherLine<2> : size == 4 ? GatherLine<4> : GatherLine<8>;
  // With the channels last in memory, a line takes them along.
  const int64_t depth = out.strides[1] == 1 && out.shape[1] >= 8 ? out.shape[1] : 1;
  const int64_t planes = out.shape[1] / depth;
  const int64_t height = out.shape[2];

  ParallelFor(out.shape[0] * planes * height, out.Count() / 4.0, [&](int64_t begin, int64_t end) {
    for (int64_t line = begin; line < end;) {
      const int64_t image = line / height / planes;
      const int64_t channel = line / height % planes;
      const Tile source = in.TileAt(image * in.strides[0] + channel * in.strides[1], 0, in.strides[1]);
      const Tile target = out.TileAt(image * out.strides[0] + channel * out.strides[1], out.strides[3], out.strides[1]);
      for (int64_t y = line % height; y < height && line < end; ++y, ++line) {
        const Tile from = source.Shifted(down[y]);
        const Tile to = target.Shifted(y * out.strides[2]);
        if (y > 0 && line > begin && down[y] == down[y - 1]) {
          const Tile copy = depth == 1 ? to.Transposed() : to;
          Transfer(Converter(), copy.Shifted(-out.strides[2]), copy, depth == 1 ? 1 : out.shape[3],
                   depth == 1 ? out.shape[3] : depth);
        } else if (depth == 1) {
          gather(from.data, across, to.data, out.strides[3]);
        } else {
          for (int64_t x = 0; x < out.shape[3]; ++x)
            Transfer(Converter(), from.Shifted(across[x]), to.At(x, 0), 1, depth);
        }
      }
    }
  });
}

}  // namespace

const Kernel kResizeNearest = {.name = "ResizeNearest", .run = RunResizeNearest};

}  // namespace foothill::kernels
