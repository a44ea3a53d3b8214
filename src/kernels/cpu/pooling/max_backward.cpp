#include <algorithm>
#include <cstring>
#include <vector>

#include "kernels/cpu/matmul/slide.h"
#include "kernels/cpu/rows.h"
#include "kernels/pooling.h"

namespace foothill::kernels {
namespace {

// Adds each gradient to the pixel that pixel_of(y, x, place) gives, or that is negative if the place is bad.
template <class PixelOf>
void Scatter(const Call& call, const PixelOf& pixel_of) {
  const auto& params = call.Params<PoolParams>();
  const int64_t pixels = call.outputs[0].Shape().back();
  const int64_t height = params.axes[0].positions;
  const int64_t width = params.axes[1].positions;
  const DType place_lane = call.inputs[1].dtype == DT_INT64 ? DT_INT64 : DT_INT32;
  const auto scatter = [&]<class Place>(const float* gradients, const Place* places, float* image) {
    std::memset(image, 0, pixels * sizeof(float));
    for (int64_t y = 0; y < height; ++y) {
      for (int64_t x = 0; x < width; ++x) {
        const int64_t place = *places++;
        const int64_t pixel = pixel_of(y, x, place);
        if (static_cast<uint64_t>(pixel) >= static_cast<uint64_t>(pixels))
          throw Fault("indices holds {} for the window at [{}, {}], which names no pixel of the image", place, y, x);
        image[pixel] += *gradients++;
      }
    }
  };
  ForEachRowBlock(call, {DT_FLOAT, place_lane, DT_FLOAT}, 0.3, [&](const RowBlock& block) {
    for (int64_t row = 0; row < block.rows; ++row) {
      const float* gradients = block.Row<const float>(0, row);
      if (place_lane == DT_INT64) {
        scatter(gradients, block.Row<const int64_t>(1, row), block.Row<float>(2, row));
      } else {
        scatter(gradients, block.Row<const int32_t>(1, row), block.Row<float>(2, row));
      }
    }
  });
}

void RunMaxPoolBackward(const Call& call) {
  const auto& params = call.Params<PoolParams>();
  if (!params.places_are_taps) return Scatter(call, [](int64_t /*y*/, int64_t /*x*/, int64_t place) { return place; });
  const PoolAxis& down = params.axes[0];
  const PoolAxis& across = params.axes[1];
  // The offset of each tap's pixel in the first window.
  std::vector<int64_t> offsets;
  for (int64_t tap = 0; tap < down.taps * across.taps; ++tap)
    offsets.push_back(PixelAt(down, 0, tap / across.taps) * across.pixels + PixelAt(across, 0, tap % across.taps));
  Scatter(call, [table = std::span(offsets), y_step = down.stride * across.pixels, x_step = across.stride](
                    int64_t y, int64_t x, int64_t tap) {
    return static_cast<uint64_t>(tap) < table.size() ? y * y_step + x * x_step + table[tap] : -1;
  });
}

}  // namespace

const Kernel kMaxPoolBackward = {.name = "MaxPoolBackward", .run = RunMaxPoolBackward, .converts = true};

}  // namespace foothill::kernels
