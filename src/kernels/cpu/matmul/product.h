#pragma once

#include <cstdint>

#include "base/overflow.h"
#include "kernels/nest.h"
#include "kernels/view.h"

namespace foothill::kernels {

struct Window {
  int64_t row;
  int64_t col;
  int64_t rows;
  int64_t cols;
};

// Rows of adjacent floats.
struct FloatRows {
  float* data;
  int64_t stride;

  float* operator[](int64_t row) const { return data + row * stride; }
  FloatRows At(int64_t row, int64_t col) const { return {data + row * stride + col, stride}; }
  Tile AsTile() const { return Tile::Of(data, DT_FLOAT, stride); }
};

// A right operand that strides cannot describe: tiled or quantised weights, or the patches of an image.
class Packer {
 public:
  static constexpr int64_t kMostCols = 64;
  // Every window starts at a multiple of this many rows.
  static constexpr int64_t kRowUnit = 32;
  static constexpr int64_t kMostDotDepth = 4096;

  // Writes a window, at most kMostCols wide, of the matrix that starts at `b`. It may fill up the last vector of a row.
  virtual void Pack(const Tile& b, const Window& window, FloatRows to) const = 0;

  // Whether every packed value is one that b's dtype holds.
  virtual bool KeepsValues() const { return true; }

  // Whether Dot works, which spares the packing when there are few rows.
  virtual bool HasDot() const { return false; }
  // Sets or adds to `sums` the product of `a` and a window.
  virtual void Dot(FloatRows /*a*/, int64_t /*a_rows*/, const Tile& /*b*/, const Window& /*window*/, FloatRows /*sums*/,
                   bool /*adds*/) const {}

 protected:
  ~Packer() = default;
};

// The last two axes of a view.
inline Tile MatrixOf(const View& view) {
  return view.TileAt(0, view.strides[view.rank - 2], view.strides[view.rank - 1]);
}

struct Matrices {
  Tile a;     // m by k
  Tile b;     // k by n
  Tile bias;  // m by n; unused if beta is 0
  Tile out;   // m by n
};

// out = alpha * a @ b + beta * bias. The output overlaps no other matrix.
struct Product : Matrices {
  int64_t m;
  int64_t n;
  int64_t k;
  float alpha = 1;
  float beta = 0;
  Overflow overflow = Overflow::kInfNan;
  const Packer* packer = nullptr;
};

// The operands of a nest of batch axes.
enum BatchOperand : uint8_t { kBatchA, kBatchB, kBatchBias, kBatchOut, kBatchOperands };

// Computes the product at each position of `batch`, on all threads. Both arguments are rearranged on the way.
void Multiply(Product& product, Nest& batch);

// Sets, or adds to, m-by-n sums the product of two tiles of any dtype and strides. It runs on this thread alone, so a
// kernel can call it for each block of its own parallel loop.
void MultiplyTiles(int64_t m, int64_t n, int64_t k, const Tile& a, const Tile& b, FloatRows sums, bool adds = false);

// The rough time on one core, where an element of b takes `b_bits` in memory.
inline double ProductNanoseconds(double m, double n, double k, int b_bits) {
  return 20 + m * n * k / 128 + n * k * b_bits / 400 + m * (n + k) / 12;
}

}  // namespace foothill::kernels
