#pragma once

#include <cstdint>

#include "kernels/cpu/convert.h"
#include "kernels/cpu/matmul/product.h"
#include "kernels/cpu/matmul/strips.h"

namespace foothill::kernels {

// The scales and offsets of a window of weights, as floats. A weight stands for weight * scale + shift.
struct WindowScales {
  static constexpr int64_t kMostSteps = Packer::kMostDotDepth / Packer::kRowUnit;

  const float* scales;
  const float* shifts;  // null without offsets
  int64_t groups;
  // The group of every kRowUnit rows.
  uint8_t group_of_step[kMostSteps];
};

// Weights that are scaled on their way into the product. INT8 and INT4 have vector loops of their own.
class QuantizedPacker final : public Packer {
 public:
  QuantizedPacker(const Product& product, const StripLayout& strips, const View& scales, const View* offsets,
                  int64_t group);

  void Pack(const Tile& b, const Window& window, FloatRows to) const override;
  bool KeepsValues() const override { return false; }
  bool HasDot() const override { return reading_ != Reading::kPacked; }
  void Dot(FloatRows a, int64_t a_rows, const Tile& b, const Window& window, FloatRows sums, bool adds) const override;

 private:
  // How Dot goes through the weights, which is as they lie in memory.
  enum class Reading : uint8_t { kPacked, kByRows, kByColumns };

  void DotByRows(FloatRows a, int64_t a_rows, const Tile& b, const Window& window, FloatRows sums, bool adds) const;
  WindowScales GroupsOf(const Window& window, float* scales, float* shifts) const;
  // Reads the window's groups into `to`, and its offsets likewise, `shifts - scales` elements further on.
  void ReadScales(const Window& window, const WindowScales& groups, const Tile& to) const;

  StripLayout strips_;
  StripPacker widen_;
  Tile scales_;
  Tile offsets_;
  Converter from_scales_;
  Converter from_offsets_;
  int64_t group_;
  bool has_offsets_;
  Reading reading_ = Reading::kPacked;
};

// Few rows times at most one vector of INT8 or INT4 columns, whose scales lie column after column. For INT4, the rows
// have been through SplitEvenAndOdd.
using QuantizedDot = void (*)(FloatRows a, int64_t rows, const Tile& b, const WindowScales& scales, int64_t depth,
                              int64_t cols, FloatRows sums, bool adds);
QuantizedDot ChooseQuantizedDot(DType dtype, bool shifted);

// Adds to `sums` the product of a few rows and at most kRowUnit rows of INT8 or INT4 weights, all of one group.
void SweepQuantizedRows(FloatRows a, int64_t rows, const Tile& b, const WindowScales& scales, int64_t depth,
                        int64_t cols, FloatRows sums);

// Reorders each two vectors of a row into its even and its odd elements, which is how nibbles unpack.
void SplitEvenAndOdd(FloatRows from, int64_t rows, int64_t depth, FloatRows to);

}  // namespace foothill::kernels
