#include "kernels/matmul.h"

#include "kernels/cpu/matmul/product.h"

namespace foothill::kernels {
namespace {

Tile MatrixOf(const View& view) { return view.TileAt(0, view.strides[view.rank - 2], view.strides[view.rank - 1]); }

void RunMatMul(const Call& call) {
  const auto& params = call.Params<MatMulParams>();
  const View& a = call.inputs[0];
  const View& b = call.inputs[1];
  const View& out = call.outputs[0];
  const bool biased = call.inputs.size() > 2 && call.inputs[2].Present() && params.beta != 0;
  const View& bias = biased ? call.inputs[2] : out;
  const int rows = out.rank - 2;

  Nest batch(kBatchOperands);
  const View* operands[] = {&a, &b, &bias, &out};
  for (int axis = 0; axis < rows; ++axis) batch.Append(operands, axis);
  Product product = {{MatrixOf(a), MatrixOf(b), MatrixOf(bias), MatrixOf(out)},
                     out.shape[rows],
                     out.shape[rows + 1],
                     a.shape[rows + 1],
                     params.alpha,
                     biased ? params.beta : 0,
                     call.overflow};
  Multiply(product, batch);
}

int64_t EstimateMatMul(const Call& call) {
  const View& a = call.inputs[0];
  const View& out = call.outputs[0];
  const int64_t n = out.shape[out.rank - 1];
  const int64_t m = out.shape[out.rank - 2];
  return out.Count() / (m * n) * ProductNanoseconds(m, n, a.shape[a.rank - 1], BitsOf(call.inputs[1].dtype));
}

}  // namespace

const Kernel kMatMul = {.name = "MatMul", .run = RunMatMul, .estimate = EstimateMatMul, .converts = true};

}  // namespace foothill::kernels
