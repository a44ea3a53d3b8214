#include "level0/matmul.h"

#include <utility>

#include "aclnn/opdev/data_type_utils.h"
#include "aclnn/opdev/shape_utils.h"
#include "base/integers.h"
#include "foothill/level0/matmul.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {
namespace {

using kernels::Strips;

constexpr int64_t kTileRows = 16;

op::Shape BatchOf(const op::Shape& shape) { return opdev::ShapeOf({shape.begin(), shape.GetDimNum() - 2}); }

op::Shape TiledShape(op::Shape batch, int64_t rows, int64_t cols, int64_t width) {
  return batch.AppendDim(CeilDiv(cols, width))
      .AppendDim(CeilDiv(rows, kTileRows))
      .AppendDim(kTileRows)
      .AppendDim(width);
}

// Broadcasts all but the last `kept` axes to the batch axes of the product.
Operand WithBatch(Operand operand, int kept, const op::Shape& product) {
  op::Shape shape = BatchOf(product);
  for (int axis = operand.rank - kept; axis < operand.rank; ++axis) shape.AppendDim(operand.shape[axis]);
  Expand(operand, shape);
  return operand;
}

}  // namespace

Weights Weights::Of(const aclTensor* tensor, int code, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  if (!opdev::IsTiled(*tensor)) return {tensor->GetViewShape(), plan.OperandOf(tensor)};
  if (tensor->GetStorageFormat() != ge::FORMAT_FRACTAL_NZ) {
    Fail(code, "{} is stored as {}, but a matrix product takes only ND and FRACTAL_NZ", plan.NameOf(tensor),
         tensor->GetStorageFormat());
  }
  const op::Shape& shape = tensor->GetViewShape();
  const op::Shape& stored = tensor->GetStorageShape();
  const int rank = RankOf(tensor);
  const int64_t k = shape[rank - 2];
  const int64_t n = shape[rank - 1];
  // The matrix-product operators also give FLOAT tiles 16 columns.
  const bool square = stored[stored.GetDimNum() - 1] == kTileRows && tensor->GetDataType() == DT_FLOAT;
  const int64_t width = square ? kTileRows : 256 / BitsOf(tensor->GetDataType());
  const op::Shape upright = TiledShape(BatchOf(shape), k, n, width);
  const op::Shape flipped = TiledShape(BatchOf(shape), n, k, width);
  // Strides say nothing about a single row or column.
  const bool transposed = k == 1 || n == 1 ? stored != upright : tensor->GetViewStrides()[rank - 2] == 1;
  if (stored != (transposed ? flipped : upright)) {
    Fail(code, "{} {} is stored as {}, but FRACTAL_NZ makes that {}\nWith the strides of a transpose, it is {}.",
         plan.NameOf(tensor), shape, stored, upright, flipped);
  }
  Operand operand = plan.StorageViewOf(tensor);
  operand.rank = rank - 1;
  operand.Append(transposed ? n : k, width);
  operand.Append(width, 1);
  return {shape, operand, transposed ? Strips::kOfRows : Strips::kOfColumns};
}

void Weights::Transpose() {
  std::swap(shape[shape.GetDimNum() - 2], shape[shape.GetDimNum() - 1]);
  if (strips != Strips::kNone) {
    strips = strips == Strips::kOfRows ? Strips::kOfColumns : Strips::kOfRows;
    return;
  }
  for (int64_t* values : {operand.shape, operand.strides})
    std::swap(values[operand.rank - 2], values[operand.rank - 1]);
}

bool InferProductShape(const op::Shape& a, const op::Shape& b, op::Shape& product) {
  if (a[a.GetDimNum() - 1] != b[b.GetDimNum() - 2]) return false;
  if (!op::BroadcastInferShape(BatchOf(a), BatchOf(b), product)) return false;
  product.AppendDim(a[a.GetDimNum() - 2]).AppendDim(b[b.GetDimNum() - 1]);
  return true;
}

const aclTensor* Product(const aclTensor* a, const Weights& b, const Addend& addend, DType dtype,
                         aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  op::Shape shape;
  if (!InferProductShape(a->GetViewShape(), b.shape, shape))
    Fail(kStepFailed, "{} {} cannot be multiplied by {}", plan.NameOf(a), a->GetViewShape(), b.shape);
  const aclTensor* result = plan.NewTensor(shape, dtype);
  Operand bias = plan.OperandOf(addend.beta != 0 ? addend.bias : nullptr);
  if (bias.Present()) Expand(bias, shape);
  const Operand inputs[] = {WithBatch(plan.OperandOf(a), 2, shape),
                            WithBatch(b.operand, b.strips == Strips::kNone ? 2 : 3, shape), bias, b.scales, b.offsets};
  const Operand outputs[] = {plan.OperandOf(result)};
  const size_t count = b.scales.Present() ? 5 : bias.Present() ? 3 : 2;
  plan.Record(kernels::kMatMul, kernels::MatMulParams{addend.alpha, addend.beta, b.strips, b.group},
              std::span(inputs, count), std::span(outputs));
  return result;
}

void GroupProduct(const aclTensor* a, const Weights& b, const aclTensor* bias, const Group& group, const aclTensor* out,
                  aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  Operand addend = plan.OperandOf(bias);
  if (addend.Present()) Expand(addend, out->GetViewShape());
  const kernels::GroupParams params = {
      {.strips = b.strips, .group = b.group}, group.index, group.cuts_depth, group.owns_a};
  plan.Record(kernels::kMatMulOfGroup, params,
              {plan.OperandOf(a), b.operand, addend, b.scales, b.offsets, plan.OperandOf(group.ends)},
              {plan.OperandOf(out)});
}

const aclTensor* MatMul(const aclTensor* a, const aclTensor* b, aclOpExecutor* executor) {
  return Exported(__func__, executor, {a, b}, [&](Plan& plan) {
    for (const aclTensor* factor : {a, b}) {
      if (RankOf(factor) >= 2 && TypeSet{DT_FLOAT, DT_FLOAT16, DT_BF16}.Has(factor->GetDataType())) continue;
      Fail(kStepFailed, "{} is {} {}, but must be matrices of FLOAT, FLOAT16 or BF16", plan.NameOf(factor),
           factor->GetDataType(), factor->GetViewShape());
    }
    return Product(a, Weights::Of(b, kStepFailed, executor), {}, op::PromoteType(a->GetDataType(), b->GetDataType()),
                   executor);
  });
}

const aclTensor* TriangularSolve(const aclTensor* a, const aclTensor* b, bool upper, bool unit_diagonal,
                                 aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(b->GetViewShape(), b->GetDataType());
  plan.Record(kernels::kTriangularSolve, kernels::TriangularSolveParams{upper, unit_diagonal},
              {plan.OperandOf(a), plan.OperandOf(b)}, {plan.OperandOf(result)});
  return result;
}

}  // namespace l0op
