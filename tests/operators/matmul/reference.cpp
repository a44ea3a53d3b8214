#include "operators/matmul/reference.h"

#include <Eigen/Core>

namespace harness {
namespace {

using Matrix = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Dims With(Dims batch, std::initializer_list<int64_t> last) {
  batch.insert(batch.end(), last);
  return batch;
}

Dims BatchOf(const Array& matrices) { return {matrices.shape.begin(), matrices.shape.end() - 2}; }

}  // namespace

Array Sixteenths(const Dims& shape, aclDataType dtype) {
  Array array(shape, dtype);
  for (Real& value : array.real) value = RandomInt(-16, 16) / 16.0L;
  return array;
}

Array Product(const Array& a, const Array& b, aclDataType dtype) {
  const Array left = a.rank() == 1 ? a.Reshaped({1, a.size()}) : a;
  const Array right = b.rank() == 1 ? b.Reshaped({b.size(), 1}) : b;
  const int64_t m = left.shape[left.rank() - 2];
  const int64_t k = left.shape.back();
  const int64_t n = right.shape.back();
  Dims shape = BroadcastShapes(BatchOf(left), BatchOf(right));
  Array out(With(shape, {m, n}), dtype);
  ForEachIndex(shape, [&](const Dims& batch) {
    const Dims corner = With(batch, {0, 0});
    Matrix::Map(out.real.data() + out.PositionOf(corner), m, n) =
        Matrix::Map(left.real.data() + left.PositionOf(corner), m, k)
            .lazyProduct(Matrix::Map(right.real.data() + right.PositionOf(corner), k, n));
  });
  if (a.rank() > 1) shape.push_back(m);
  if (b.rank() > 1) shape.push_back(n);
  return out.Reshaped(shape);
}

Array Transposed(const Array& matrices) {
  const auto swapped = [](Dims dims) {
    std::swap(dims[dims.size() - 2], dims.back());
    return dims;
  };
  return Rearranged(matrices, swapped(matrices.shape), swapped);
}

Arg InFractalNz(const Array& matrices, bool transposed) {
  const Array stored = transposed ? Transposed(matrices) : matrices;
  const int64_t rows = stored.shape[stored.rank() - 2];
  const int64_t cols = stored.shape.back();
  const int64_t width = 256 / BitsOf(stored.dtype);
  Array tiles(With(BatchOf(stored), {(cols + width - 1) / width, (rows + 15) / 16, 16, width}), stored.dtype);
  ForEachIndex(stored.shape, [&](const Dims& index) {
    const int64_t row = index[index.size() - 2];
    const int64_t col = index.back();
    tiles(With({index.begin(), index.end() - 2}, {col / width, row / 16, row % 16, col % width})) = stored(index);
  });
  const Arg tiled = Arg(tiles).Tiled(ACL_FORMAT_FRACTAL_NZ, matrices.shape);
  return transposed ? tiled.WithStrides({1, cols}) : tiled;
}

Array AsFloat8(const Array& integers) {
  constexpr int kCodes[] = {0x00, 0x38, 0x40, 0x44, 0x48};
  Array codes(integers.shape, ACL_FLOAT8_E4M3FN, integers.real);
  for (Real& value : codes.real) value = kCodes[static_cast<int>(std::abs(value))] + (value < 0 ? 0x80 : 0);
  return codes;
}

}  // namespace harness
