#pragma once

#include <algorithm>
#include <cstdint>

#include "kernels/cpu/matmul/pack.h"
#include "kernels/cpu/matmul/product.h"
#include "kernels/matmul.h"

namespace foothill::kernels {

// Finds the elements of a right operand that may be stored in strips. The operand's tile describes the first strip.
class StripLayout {
 public:
  StripLayout(const View& b, Strips strips)
      : strips_(strips), width_(b.shape[b.rank - 1]), stride_(strips == Strips::kNone ? 0 : b.strides[b.rank - 3]) {}

  bool IsPlain() const { return strips_ == Strips::kNone; }

  // Calls visit(from, part) for each piece of the window that strides can describe. `part` counts from the window.
  template <class Visit>
  void ForEachPiece(const Tile& b, const Window& window, const Visit& visit) const {
    if (IsPlain()) return visit(b.At(window.row, window.col), Window{0, 0, window.rows, window.cols});
    const bool of_rows = strips_ == Strips::kOfRows;
    const int64_t first = of_rows ? window.row : window.col;
    const int64_t count = of_rows ? window.rows : window.cols;
    for (int64_t done = 0, length = 0; done < count; done += length) {
      const Tile strip = b.Shifted((first + done) / width_ * stride_);
      const int64_t within = (first + done) % width_;
      length = std::min(width_ - within, count - done);
      if (of_rows) {
        visit(strip.At(within, window.col), Window{done, 0, length, window.cols});
      } else {
        visit(strip.At(window.row, within), Window{0, done, window.rows, length});
      }
    }
  }

 private:
  Strips strips_;
  int64_t width_;
  int64_t stride_;
};

class StripPacker final : public Packer {
 public:
  StripPacker(const StripLayout& strips, DType dtype) : strips_(strips), widen_(dtype, DT_FLOAT) {}

  void Pack(const Tile& b, const Window& window, FloatRows to) const override {
    strips_.ForEachPiece(b, window, [&](const Tile& from, const Window& part) {
      WidenRuns(widen_, from, part.rows, part.cols, to.At(part.row, part.col));
    });
  }

 private:
  StripLayout strips_;
  Converter widen_;
};

}  // namespace foothill::kernels
