#pragma once

#include <cstdint>

#include "kernels/cpu/convert.h"
#include "kernels/cpu/matmul/epilogue.h"
#include "kernels/cpu/matmul/micro_kernels.h"
#include "kernels/cpu/matmul/pack.h"
#include "kernels/cpu/matmul/product.h"

namespace foothill::kernels {

// Computes blocks of the output on the calling thread. The order of each sum follows from the whole product alone, so
// the way in which the output is cut into blocks does not change a bit of it.
class Multiplier {
 public:
  // With `adds`, the product is added to an output of FLOAT rows.
  explicit Multiplier(const Product& product, bool adds = false);

  // A block is at most this large. It starts at a multiple of col_unit() columns.
  int64_t most_rows() const { return most_rows_; }
  int64_t most_cols() const { return most_cols_; }
  int64_t col_unit() const { return col_unit_; }
  int64_t scratch_bytes() const { return (a_floats_ + b_floats_ + sum_floats_) * int64_t{sizeof(float)}; }

  // `matrices` has the dtypes and strides of the product's.
  void Run(const Matrices& matrices, const Window& block, float* scratch) const;

 private:
  enum class Method : uint8_t {
    kDots,    // very few rows, or a tiny product: b is read once, as it lies
    kDirect,  // few rows or a small b, whose rows are read where they lie
    kPacked,  // b is widened into panels
    kPairs,   // the same with the BF16 dot
  };

  // Bytes of b that the next block will pack, and that the micro-kernels prefetch.
  struct Ahead {
    uintptr_t next = 0;
    uintptr_t end = 0;
    int64_t step = 0;
  };

  static Method ChooseMethod(const Product& product);
  void ChooseBlocks(const Product& product);
  Ahead AheadOf(const Tile& b, const Window& block) const;
  int64_t Steps(int64_t depth) const { return method_ == Method::kPairs ? (depth + 1) / 2 : depth; }
  int64_t PanelWidth(int64_t cols) const;
  FloatRows PrepareA(const Tile& a, int64_t rows, int64_t depth, float* buffer) const;
  void PackB(const Tile& b, const Window& window, const Panels& panels) const;
  void MultiplyPanels(MicroJob job, int64_t rows, const Tile& b, int64_t cols, const Panels& panels,
                      Ahead& ahead) const;

  const MicroKernels& kernels_;
  const Packer* packer_;
  Method method_;
  bool adds_;
  bool reads_a_in_place_;
  bool sums_in_out_;
  int64_t k_;
  int64_t depth_;  // how much of k one pass covers
  int64_t most_rows_;
  int64_t most_cols_;
  int64_t col_unit_;
  int64_t a_floats_;
  int64_t b_floats_;
  int64_t sum_floats_;
  Converter from_a_;
  Converter from_b_;
  Epilogue epilogue_;
};

}  // namespace foothill::kernels
