#include "kernels/cpu/matmul/patch_tile.h"

#include <algorithm>
#include <cstdlib>

#include "kernels/cpu/matmul/pack.h"
#include "kernels/cpu/matmul/slide.h"

namespace foothill::kernels {

Boxes::Boxes(int64_t images, const ConvolutionParams& params, int64_t most_positions)
    : whole_{images, params.axes[0].positions, params.axes[1].positions, params.axes[2].positions} {
  for (int axis = 3; axis >= 0; --axis) {
    const int64_t parts = CeilDiv(whole_[axis], most_positions);
    extents_[axis] = CeilDiv(whole_[axis], parts);
    count_ *= CeilDiv(whole_[axis], extents_[axis]);
    most_positions = parts == 1 ? most_positions / whole_[axis] : 1;
  }
}

Box Boxes::operator[](int64_t index) const {
  Box box;
  for (int axis = 3; axis >= 0; --axis) {
    const int64_t parts = CeilDiv(whole_[axis], extents_[axis]);
    const int64_t first = index % parts * extents_[axis];
    box.spans[axis] = {first, std::min(first + extents_[axis], whole_[axis])};
    index /= parts;
  }
  return box;
}

PatchTile::PatchTile(const ConvolutionParams& params, const View& images, const Boxes& boxes)
    : params_(params), images_(images), widen_(images.dtype, DT_FLOAT) {
  int64_t pitch = 1;
  for (int index = 2; index >= 0; --index) {
    const SlideAxis& slide = params.axes[index];
    const int64_t positions = boxes.extents()[1 + index];
    const int64_t reach = (slide.taps - 1) * slide.dilation;
    const int64_t covered = (positions - 1) * slide.stride + std::abs(reach) + 1;
    axes_[index] = covered <= positions * slide.taps
                       ? Axis{1, covered, 1, std::min<int64_t>(reach, 0), slide.stride, slide.dilation, pitch}
                       : Axis{slide.taps, positions, slide.stride, 0, 1, positions, pitch};
    pitch *= axes_[index].runs * axes_[index].run_length;
  }
  image_pitch_ = pitch;
  // An odd number of cache lines spreads the channels over the cache's sets.
  channel_pitch_ = (CeilDiv(pitch * boxes.extents()[0], 16) | 1) * 16;
}

std::vector<int64_t> PatchTile::TapOffsets(int64_t channels) const {
  const int64_t taps = params_.Taps();
  std::vector<int64_t> offsets(channels * taps);
  for (int64_t tap = 0; tap < taps; ++tap) {
    int64_t offset = 0;
    for (int64_t index = 2, rest = tap; index >= 0; rest /= params_.axes[index--].taps)
      offset += (rest % params_.axes[index].taps * axes_[index].tap_step - axes_[index].lowest) * axes_[index].pitch;
    for (int64_t channel = 0; channel < channels; ++channel)
      offsets[channel * taps + tap] = channel * channel_pitch_ + offset;
  }
  return offsets;
}

void PatchTile::PositionOffsets(const Box& box, int64_t* offsets) const {
  const int64_t step = PositionStep(2);
  for (int64_t image = 0; image < box.spans[0].size(); ++image) {
    for (int64_t z = 0; z < box.spans[1].size(); ++z) {
      for (int64_t y = 0; y < box.spans[2].size(); ++y) {
        const int64_t line = image * image_pitch_ + z * PositionStep(0) + y * PositionStep(1);
        for (int64_t x = 0, width = box.spans[3].size(); x < width; ++x) *offsets++ = line + x * step;
      }
    }
  }
}

template <class Visit>
void PatchTile::ForEachRun(int index, Span positions, const Visit& visit) const {
  const Axis& axis = axes_[index];
  for (int64_t run = 0; run < axis.runs; ++run) {
    const int64_t first = PixelAt(params_.axes[index], positions.begin, run) + axis.lowest;
    const Span inside = Inside(first, axis.pixel_step, axis.run_length, params_.axes[index].pixels);
    if (inside.empty()) continue;
    visit((run * axis.run_length + inside.begin) * axis.pitch,
          (first + inside.begin * axis.pixel_step) * images_.strides[2 + index], inside.size());
  }
}

void PatchTile::Load(const Box& box, Span channels, float* tile) const {
  const auto each_pixel = [&](int index, const auto& visit) {
    ForEachRun(index, box.spans[1 + index], [&](int64_t place, int64_t pixel, int64_t count) {
      const int64_t step = axes_[index].pixel_step * images_.strides[2 + index];
      for (int64_t i = 0; i < count; ++i) visit(place + i * axes_[index].pitch, pixel + i * step);
    });
  };
  for (int64_t image = 0; image < box.spans[0].size(); ++image) {
    const Tile planes =
        images_.TileAt((box.spans[0].begin + image) * images_.strides[0] + channels.begin * images_.strides[1],
                       images_.strides[1], axes_[2].pixel_step * images_.strides[4]);
    ForEachRun(2, box.spans[3], [&](int64_t x_place, int64_t x_pixel, int64_t count) {
      each_pixel(0, [&](int64_t z_place, int64_t z_pixel) {
        each_pixel(1, [&](int64_t y_place, int64_t y_pixel) {
          WidenRuns(widen_, planes.Shifted(z_pixel + y_pixel + x_pixel), channels.size(), count,
                    {tile + image * image_pitch_ + z_place + y_place + x_place, channel_pitch_});
        });
      });
    });
  }
}

}  // namespace foothill::kernels
