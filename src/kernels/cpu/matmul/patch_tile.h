#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kernels/convolution.h"
#include "kernels/cpu/convert.h"
#include "kernels/cpu/span.h"

namespace foothill::kernels {

// A part of a batch's positions: a span of images, and of the grid's depth, height and width. Within an image, its
// positions are neighbours in the flattened grid.
struct Box {
  std::array<Span, 4> spans;

  int64_t PerImage() const { return spans[1].size() * spans[2].size() * spans[3].size(); }
  int64_t Count() const { return spans[0].size() * PerImage(); }
};

// Cuts a batch's positions into nearly equal boxes.
class Boxes {
 public:
  Boxes(int64_t images, const ConvolutionParams& params, int64_t most_positions);

  int64_t count() const { return count_; }
  // No box is larger along any axis.
  const std::array<int64_t, 4>& extents() const { return extents_; }
  int64_t most_positions() const { return extents_[0] * extents_[1] * extents_[2] * extents_[3]; }
  Box operator[](int64_t index) const;

 private:
  std::array<int64_t, 4> whole_;
  std::array<int64_t, 4> extents_;
  int64_t count_ = 1;
};

// The pixels that a box's patches cover in a few channels, as floats with the padding written out. An element of a
// patch lies at the sum of its position's offset and its tap's, so a product can read the patches without their being
// copied out. A dilation may be negative here.
class PatchTile {
 public:
  PatchTile(const ConvolutionParams& params, const View& images, const Boxes& boxes);

  int64_t FloatsPerChannel() const { return channel_pitch_; }
  // Between the offsets of neighbouring positions along an axis, and of neighbouring images.
  int64_t PositionStep(int axis) const { return axes_[axis].position_step * axes_[axis].pitch; }
  int64_t ImageStep() const { return image_pitch_; }
  // For each of `channels` channels and each tap.
  std::vector<int64_t> TapOffsets(int64_t channels) const;
  void PositionOffsets(const Box& box, int64_t* offsets) const;
  // Leaves the padding alone, so the tile must be cleared for each new box.
  void Load(const Box& box, Span channels, float* tile) const;

 private:
  // Along an axis the tile has one run of adjacent pixels or, if that is shorter, a run for each tap.
  struct Axis {
    int64_t runs;
    int64_t run_length;
    int64_t pixel_step;  // within a run
    int64_t lowest;      // where the first run starts, from the first position's first tap
    int64_t position_step;
    int64_t tap_step;
    int64_t pitch;
  };

  // Calls visit(offset in the tile, offset in the image, count) for the part of each run that is inside the image.
  template <class Visit>
  void ForEachRun(int index, Span positions, const Visit& visit) const;

  const ConvolutionParams& params_;
  const View& images_;
  Converter widen_;
  std::array<Axis, 3> axes_;
  int64_t image_pitch_;
  int64_t channel_pitch_;
};

}  // namespace foothill::kernels
