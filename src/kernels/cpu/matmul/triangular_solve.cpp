#include <algorithm>
#include <complex>

#include "base/integers.h"
#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/matmul/product.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"
#include "kernels/matmul.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/matmul/triangular_solve.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// Forward substitution on right-hand sides whose rows fit in registers. A complex row holds all its real parts, and
// then all its imaginary ones.
template <class T, int kParts>
struct Substitution {
  using V = Vec<T>;
  static constexpr int kVectors = 4;
  static constexpr int64_t kCols = kVectors * V::kLanes;
  static constexpr int64_t kPitch = kParts * kCols;

  static void SolveRow(const T* a, int64_t a_step, int64_t row, bool unit_diagonal, T* x) {
    T* line = x + row * kPitch;
    typename V::Raw rest[kParts * kVectors];
#pragma GCC unroll 8
    for (int v = 0; v < kParts * kVectors; ++v) rest[v] = V::Load(line + v * V::kLanes).raw;
    for (; x != line; x += kPitch, a += a_step) {
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) {
        const V real = V::Load(x + v * V::kLanes);
        rest[v] = Fma(V(-a[0]), real, rest[v]).raw;
        if constexpr (kParts == 2) {
          const V imaginary = V::Load(x + kCols + v * V::kLanes);
          rest[v] = Fma(V(a[1]), imaginary, rest[v]).raw;
          rest[kVectors + v] = Fma(V(-a[0]), imaginary, Fma(V(-a[1]), real, rest[kVectors + v])).raw;
        }
      }
    }
    if constexpr (kParts == 1) {
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v)
        (unit_diagonal ? V(rest[v]) : V(rest[v]) / V(a[0])).Store(line + v * V::kLanes);
    } else {
      const std::complex<T> inverse = unit_diagonal ? T(1) : T(1) / std::complex<T>(a[0], a[1]);
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) {
        const V real = rest[v];
        const V imaginary = rest[kVectors + v];
        (real * V(inverse.real()) - imaginary * V(inverse.imag())).Store(line + v * V::kLanes);
        (real * V(inverse.imag()) + imaginary * V(inverse.real())).Store(line + kCols + v * V::kLanes);
      }
    }
  }

  static Tile PartOf(const Tile& tile, int part) {
    return {tile.data + part * sizeof(T), sizeof(T) == 4 ? DT_FLOAT : DT_DOUBLE, 0, tile.row_stride * kParts,
            tile.col_stride * kParts};
  }

  static void Solve(const Tile& a, const Tile& b, const Tile& out, int64_t n, int64_t cols, bool unit_diagonal,
                    Overflow overflow) {
    const Tile coefficients = PartOf(a, 0);
    const Converter limit(coefficients.dtype, coefficients.dtype, kParts == 1 ? overflow : Overflow::kInfNan);
    const Scratch scratch(n * kPitch * sizeof(T));
    T* x = scratch.As<T>();
    for (int64_t col = 0; col < cols; col += kCols) {
      const int64_t width = std::min(kCols, cols - col);
      const auto buffer = [&](int part) { return Tile::Of(x + part * kCols, coefficients.dtype, kPitch); };
      if (width < kCols) std::fill_n(x, n * kPitch, T(0));
      for (int part = 0; part < kParts; ++part)
        Transfer(Converter(), PartOf(b.At(0, col), part), buffer(part), n, width);
      for (int64_t row = 0; row < n; ++row) {
        SolveRow(reinterpret_cast<const T*>(coefficients.At(row, 0).data), coefficients.col_stride, row, unit_diagonal,
                 x);
      }
      for (int part = 0; part < kParts; ++part) Transfer(limit, buffer(part), PartOf(out.At(0, col), part), n, width);
    }
  }
};

auto ChooseSolve(DType dtype) {
  if (dtype == DT_FLOAT) return Substitution<float, 1>::Solve;
  if (dtype == DT_DOUBLE) return Substitution<double, 1>::Solve;
  return dtype == DT_COMPLEX64 ? Substitution<float, 2>::Solve : Substitution<double, 2>::Solve;
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

Tile UpsideDown(const Tile& tile, int64_t rows) {
  Tile flipped = tile.At(rows - 1, 0);
  flipped.row_stride = -tile.row_stride;
  return flipped;
}

int64_t EstimateTriangularSolve(const Call& call) {
  const View& a = call.inputs[0];
  return a.Count() / 2.0 + call.outputs[0].Count() * (1 + a.shape[a.rank - 1] * SizeOf(a.dtype) / 512.0);
}

void RunTriangularSolve(const Call& call) {
  constexpr int64_t kBlockCols = 64;
  const auto& params = call.Params<TriangularSolveParams>();
  const View* operands[] = {&call.inputs[0], &call.inputs[1], &call.outputs[0]};
  const View& out = call.outputs[0];
  const int64_t n = out.shape[out.rank - 2];
  const int64_t cols = out.shape[out.rank - 1];
  Nest batch(3);
  for (int axis = 0; axis < out.rank - 2; ++axis) batch.Append(operands, axis);
  Tile a = MatrixOf(*operands[0]);
  Tile b = MatrixOf(*operands[1]);
  Tile x = MatrixOf(out);
  if (params.upper) {
    // With its equations and unknowns in reverse order, an upper system is a lower one.
    a = UpsideDown(UpsideDown(a, n).Transposed(), n).Transposed();
    b = UpsideDown(b, n);
    x = UpsideDown(x, n);
  }

  const auto solve = FOOTHILL_DISPATCH(ChooseSolve)(out.dtype);
  const int64_t blocks = CeilDiv(cols, kBlockCols);
  ParallelFor(batch.Count() * blocks, EstimateTriangularSolve(call), [&](int64_t begin, int64_t end) {
    for (int64_t task = begin; task < end; ++task) {
      const Cursor at(batch, task / blocks);
      const int64_t col = task % blocks * kBlockCols;
      solve(a.Shifted(at[0]), b.Shifted(at[1]).At(0, col), x.Shifted(at[2]).At(0, col), n,
            std::min(kBlockCols, cols - col), params.unit_diagonal, call.overflow);
    }
  });
}

}  // namespace

const Kernel kTriangularSolve = {
    .name = "TriangularSolve", .run = RunTriangularSolve, .estimate = EstimateTriangularSolve};

}  // namespace foothill::kernels
#endif
