#include "kernels/matmul.h"

#include <algorithm>

#include "kernels/cpu/matmul/product.h"
#include "kernels/cpu/matmul/quantized.h"
#include "kernels/cpu/matmul/strips.h"

namespace foothill::kernels {
namespace {

enum Input : uint8_t { kA, kB, kBias, kScales, kOffsets, kEnds };

bool Has(const Call& call, Input input) { return input < call.inputs.size() && call.inputs[input].Present(); }

void RunMatMul(const Call& call) {
  const auto& params = call.Params<MatMulParams>();
  const View& a = call.inputs[kA];
  const View& b = call.inputs[kB];
  const View& out = call.outputs[0];
  const bool biased = Has(call, kBias) && params.beta != 0;
  const View& bias = biased ? call.inputs[kBias] : out;
  const int batch_rank = out.rank - 2;

  Nest batch(kBatchOperands);
  const View* operands[] = {&a, &b, &bias, &out};
  for (int axis = 0; axis < batch_rank; ++axis) batch.Append(operands, axis);
  Product product = {{MatrixOf(a), MatrixOf(b), MatrixOf(bias), MatrixOf(out)},
                     out.shape[batch_rank],
                     out.shape[batch_rank + 1],
                     a.shape[batch_rank + 1],
                     params.alpha,
                     biased ? params.beta : 0,
                     call.overflow};
  if (params.strips == Strips::kNone && !Has(call, kScales)) return Multiply(product, batch);

  if (params.strips == Strips::kOfRows) product.b = product.b.Transposed();
  const StripLayout strips(b, params.strips);
  if (!Has(call, kScales)) {
    const StripPacker packer(strips, b.dtype);
    product.packer = &packer;
    return Multiply(product, batch);
  }
  const QuantizedPacker packer(product, strips, call.inputs[kScales],
                               Has(call, kOffsets) ? &call.inputs[kOffsets] : nullptr, params.group);
  product.packer = &packer;
  Multiply(product, batch);
}

int64_t EstimateMatMul(const Call& call) {
  const View& a = call.inputs[kA];
  const View& out = call.outputs[0];
  const int64_t n = out.shape[out.rank - 1];
  const int64_t m = out.shape[out.rank - 2];
  const int64_t batches = out.Count() / (m * n);
  return batches * ProductNanoseconds(m, n, a.shape[a.rank - 1], BitsOf(call.inputs[kB].dtype));
}

void RunMatMulOfGroup(const Call& call) {
  const auto& params = call.Params<GroupParams>();
  View inputs[kEnds];
  std::copy_n(call.inputs.begin(), kEnds, inputs);
  View out = call.outputs[0];
  const auto end_of = [&](int64_t group) {
    return call.inputs[kEnds].As<int64_t>()[group * call.inputs[kEnds].strides[0]];
  };
  const int64_t begin = params.group == 0 ? 0 : end_of(params.group - 1);
  const int64_t end = end_of(params.group);
  const int64_t extent = params.cuts_depth ? inputs[kA].shape[1] : out.shape[0];
  if (begin < 0 || end < begin || end > extent)
    throw Fault("groupListOptional gives group {} the span {} to {}, which is not within 0 to {}", params.group, begin,
                end, extent);
  if (params.owns_a && end - begin != inputs[kA].shape[0])
    throw Fault("groupListOptional gives group {} {} rows, but its x has {}", params.group, end - begin,
                inputs[kA].shape[0]);

  const auto narrow = [&](View& view, int axis) {
    view.data += begin * view.strides[axis] * SizeOf(view.dtype);
    view.shape[axis] = end - begin;
  };
  if (!params.owns_a) narrow(inputs[kA], params.cuts_depth ? 1 : 0);
  narrow(params.cuts_depth ? inputs[kB] : out, 0);
  if (out.Count() != 0) RunMatMul({inputs, {&out, 1}, &params.product, call.overflow});
}

}  // namespace

const Kernel kMatMul = {.name = "MatMul", .run = RunMatMul, .estimate = EstimateMatMul, .converts = true};
const Kernel kMatMulOfGroup = {.name = "MatMulOfGroup", .run = RunMatMulOfGroup};

}  // namespace foothill::kernels
