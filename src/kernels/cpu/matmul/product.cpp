#include "kernels/cpu/matmul/product.h"

#include <algorithm>
#include <utility>

#include "base/integers.h"
#include "kernels/cpu/matmul/multiplier.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"

namespace foothill::kernels {
namespace {

// A product and its batch axes. Transposing exchanges the parts of a and b.
struct Batched {
  Product& product;
  Nest& batch;
  int a = kBatchA;
  int b = kBatchB;

  void Transpose() {
    static_cast<Matrices&>(product) = {product.b.Transposed(), product.a.Transposed(), product.bias.Transposed(),
                                       product.out.Transposed()};
    std::swap(product.m, product.n);
    std::swap(a, b);
  }

  // Batch axes that share b become rows where the strides allow, so that b is read once for all of them.
  void FoldIntoRows() {
    const std::pair<Tile*, int> by_rows[] = {{&product.a, a}, {&product.bias, kBatchBias}, {&product.out, kBatchOut}};
    for (int index = batch.rank() - 1; index >= 0; --index) {
      const Nest::Axis& axis = batch[index];
      if (axis.strides[b] != 0) continue;
      bool outside = true;
      bool inside = true;
      for (const auto& [tile, operand] : by_rows) {
        outside &= axis.strides[operand] == product.m * tile->row_stride;
        inside &= product.m == 1 || tile->row_stride == axis.extent * axis.strides[operand];
      }
      if (!outside && !inside) continue;
      if (inside) {
        for (const auto& [tile, operand] : by_rows) tile->row_stride = axis.strides[operand];
      }
      product.m *= batch.Take(index).extent;
    }
  }

  // Vectors run along the columns, so those should be many, and adjacent in the output.
  bool IsBetterTransposed() const {
    constexpr int64_t kFew = 12;
    if (product.n <= kFew && product.m > product.n) return product.k >= 32 || product.a.row_stride == 1;
    return product.m > kFew && product.out.row_stride == 1 && product.out.col_stride != 1;
  }

  void Arrange() {
    batch.Merge();
    FoldIntoRows();
    if (product.packer != nullptr) return;
    if (batch.rank() != 0) {
      Transpose();
      FoldIntoRows();
      Transpose();
    }
    if (IsBetterTransposed()) Transpose();
  }

  Matrices At(const Cursor& cursor) const {
    return {product.a.Shifted(cursor[a]), product.b.Shifted(cursor[b]), product.bias.Shifted(cursor[kBatchBias]),
            product.out.Shifted(cursor[kBatchOut])};
  }
};

// One axis of the output, cut into nearly equal parts at multiples of a unit.
struct Cut {
  int64_t extent;
  int64_t unit;
  int64_t units;
  int64_t parts;

  Cut(int64_t extent, int64_t unit, int64_t most)
      : extent(extent), unit(unit), units(CeilDiv(extent, unit)), parts(CeilDiv(extent, most)) {}

  int64_t Start(int64_t part) const {
    return part == 0 ? 0 : std::min(extent, (units / parts * part + units % parts * part / parts) * unit);
  }
  int64_t Longest() const { return std::min(extent, CeilDiv(units, parts) * unit); }
  bool CanRefine() const { return parts < units; }
};

// Every further cut makes two blocks read the same operand, so cutting stops once the threads have even loads.
void Balance(Cut& rows, Cut& cols, int64_t batches) {
  const int64_t threads = ThreadCount();
  const double even_load = static_cast<double>(batches) * rows.extent * cols.extent / threads;
  for (int64_t blocks = 0; (blocks = batches * rows.parts * cols.parts) < 8 * threads;) {
    if (CeilDiv(blocks, threads) * rows.Longest() * cols.Longest() <= 1.06 * even_load) return;
    Cut& longer = rows.Longest() > cols.Longest() || !cols.CanRefine() ? rows : cols;
    if (!longer.CanRefine() || (blocks >= threads && longer.Longest() < Packer::kMostCols)) return;
    ++longer.parts;
  }
}

}  // namespace

void Multiply(Product& product, Nest& batch) {
  Batched batched = {product, batch};
  batched.Arrange();
  const Multiplier multiplier(product);
  const int64_t batches = batch.Count();
  const double nanoseconds = batches * ProductNanoseconds(product.m, product.n, product.k, BitsOf(product.b.dtype));
  Cut rows(product.m, 2 * MicroKernels::kRows, multiplier.most_rows());
  Cut cols(product.n, multiplier.col_unit(), multiplier.most_cols());
  constexpr double kShortestCut = 5'000;
  if (nanoseconds >= kShortestCut) Balance(rows, cols, batches);

  const int64_t blocks = rows.parts * cols.parts;
  ParallelFor(batches * blocks, nanoseconds, [&](int64_t begin, int64_t end) {
    const Scratch scratch(multiplier.scratch_bytes());
    Cursor cursor(batch, begin / blocks);
    for (int64_t index = begin % blocks, left = end - begin; left > 0; --left) {
      Window block = {0, 0, product.m, product.n};
      if (blocks > 1) {
        const int64_t down = index / cols.parts;
        const int64_t across = index % cols.parts;
        block.row = rows.Start(down);
        block.col = cols.Start(across);
        block.rows = rows.Start(down + 1) - block.row;
        block.cols = cols.Start(across + 1) - block.col;
      }
      multiplier.Run(batched.At(cursor), block, scratch.As<float>());
      if (++index == blocks) {
        index = 0;
        cursor.Advance();
      }
    }
  });
}

}  // namespace foothill::kernels
