#pragma once

#include <cstdint>

#include "kernels/cpu/convert.h"
#include "kernels/cpu/matmul/product.h"

namespace foothill::kernels {

// Turns finished sums into results: scales them, adds the bias, and rounds them into the output.
class Epilogue {
 public:
  explicit Epilogue(const Product& product);

  // Whether FLOAT sums are results already.
  bool IsIdle() const { return alpha_ == 1 && beta_ == 0 && to_out_.IsCopy(); }

  // `sums` is overwritten, and may be the output itself.
  void operator()(FloatRows sums, const Matrices& matrices, const Window& window) const;

 private:
  void ScaleAndAdd(FloatRows sums, const Tile& bias, int64_t rows, int64_t cols) const;

  float alpha_;
  float beta_;
  Converter from_bias_;
  Converter to_out_;
};

}  // namespace foothill::kernels
