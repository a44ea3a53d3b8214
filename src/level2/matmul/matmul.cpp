#include "level0/matmul.h"

#include "aclnn/opdev/data_type_utils.h"
#include "aclnnop/aclnn_addmm.h"
#include "aclnnop/aclnn_addmv.h"
#include "aclnnop/aclnn_baddbmm.h"
#include "aclnnop/aclnn_batch_matmul.h"
#include "aclnnop/aclnn_dot.h"
#include "aclnnop/aclnn_matmul.h"
#include "aclnnop/aclnn_mm.h"
#include "aclnnop/aclnn_mv.h"
#include "level0/reduce.h"
#include "level0/views.h"
#include "level2/elementwise.h"
#include "level2/matmul/checks.h"

namespace foothill::level2 {
namespace {

void RequireRanks(const Call& call, Tensors tensors, int rank) {
  for (const aclTensor* tensor : tensors) call.RequireRank(tensor, rank, rank);
}

// A vector counts as one row on the left and as one column on the right, and the result lacks that axis.
void RecordProduct(const Call& call, const aclTensor* a, const aclTensor* b, const l0op::Addend& addend,
                   const aclTensor* out) {
  const bool has_rows = RankOf(a) > 1;
  const bool has_cols = RankOf(b) > 1;
  const aclTensor* left = has_rows ? a : l0op::Unsqueezed(a, 0, call);
  const auto right = l0op::Weights::Of(has_cols ? b : l0op::Unsqueezed(b, 1, call), ACLNN_ERR_PARAM_INVALID, call);
  const op::Shape shape = RequireProductShape(call, a, left->GetViewShape(), b, right.shape);
  if (addend.bias != nullptr) {
    call.RequireShape(out, shape);
    call.RequireBroadcastInto({addend.bias, out}, out);
  }
  const aclTensor* result = l0op::Product(left, right, addend, out->GetDataType(), call);
  if (!has_rows) result = l0op::Selected(result, RankOf(result) - 2, 0, call);
  if (!has_cols) result = l0op::Selected(result, RankOf(result) - 1, 0, call);
  call.RequireShape(out, result->GetViewShape());
  call.Store(result, out);
}

l0op::Addend RequireAddend(const Call& call, const aclTensor* self, const aclScalar* alpha, const aclScalar* beta) {
  return {self, static_cast<float>(call.RequireReal(alpha)), static_cast<float>(call.RequireReal(beta))};
}

// Along the last axis, for the dtypes that the matrix product lacks.
const aclTensor* SumOfProducts(const Call& call, const aclTensor* a, const aclTensor* b, DType lane) {
  const aclTensor* products = l0op::Elementwise(Opcode::kMul, lane, {a, b}, call);
  return l0op::Reduce(Opcode::kAdd, products, level0::AxisSet().set(RankOf(a) - 1), false, call);
}

}  // namespace

FOOTHILL_OPERATOR(Matmul, kFloats, (const aclTensor* self, const aclTensor* mat2, aclTensor* out, int8_t cubeMathType),
                  (self, MaybeTiled(mat2), out, cubeMathType)) {
  call.RequireTypes({self, mat2, out});
  for (const aclTensor* factor : {self, mat2}) call.RequireRank(factor, 1, 6);
  // The card multiplies two vectors outside its cube unit.
  if (RankOf(self) > 1 || RankOf(mat2) > 1) RequireCubeMathType(call, cubeMathType, self, mat2);
  RecordProduct(call, self, mat2, {}, out);
}

FOOTHILL_OPERATOR(Mm, kFloats, (const aclTensor* self, const aclTensor* mat2, aclTensor* out, int8_t cubeMathType),
                  (self, MaybeTiled(mat2), out, cubeMathType)) {
  RequireRanks(call, {self, mat2}, 2);
  RecordMatmul(call, self, mat2, out, cubeMathType);
}

FOOTHILL_OPERATOR(BatchMatMul, kFloats,
                  (const aclTensor* self, const aclTensor* mat2, aclTensor* out, int8_t cubeMathType),
                  (self, MaybeTiled(mat2), out, cubeMathType)) {
  RequireRanks(call, {self, mat2}, 3);
  RecordMatmul(call, self, mat2, out, cubeMathType);
}

FOOTHILL_OPERATOR(MatmulWeightNz, kFloats,
                  (const aclTensor* self, const aclTensor* mat2, aclTensor* out, int8_t cubeMathType),
                  (self, MaybeTiled(mat2), out, cubeMathType)) {
  if (mat2->GetStorageFormat() != ge::FORMAT_FRACTAL_NZ) {
    Refuse("mat2 is stored as {}, but must be FRACTAL_NZ\nConvert it with aclnnTransMatmulWeight, or call aclnnMatmul.",
           mat2->GetStorageFormat());
  }
  RecordMm(call, self, mat2, out, cubeMathType);
}

FOOTHILL_OPERATOR(Mv, kFloats, (const aclTensor* self, const aclTensor* vec, aclTensor* out, int8_t cubeMathType),
                  (self, vec, out, cubeMathType)) {
  call.RequireTypes({self});
  call.RequireSameType(self, {vec, out});
  RequireRanks(call, {self}, 2);
  RequireRanks(call, {vec}, 1);
  RecordMatmul(call, self, vec, out, cubeMathType);
}

FOOTHILL_OPERATOR(Addmm, kFloats,
                  (const aclTensor* self, const aclTensor* mat1, const aclTensor* mat2, const aclScalar* beta,
                   const aclScalar* alpha, aclTensor* out, int8_t cubeMathType),
                  (self, mat1, MaybeTiled(mat2), beta, alpha, out, cubeMathType)) {
  call.RequireTypes({self, mat1, mat2, out});
  call.RequireRank(self, 0, 2);
  RequireRanks(call, {mat1, mat2}, 2);
  RequireCubeMathType(call, cubeMathType, mat1, mat2);
  RecordProduct(call, mat1, mat2, RequireAddend(call, self, alpha, beta), out);
}

FOOTHILL_OPERATOR(InplaceAddmm, kFloats,
                  (const aclTensor* selfRef, const aclTensor* mat1, const aclTensor* mat2, const aclScalar* beta,
                   const aclScalar* alpha, int8_t cubeMathType),
                  (selfRef, mat1, MaybeTiled(mat2), beta, alpha, cubeMathType)) {
  RecordAddmm(call, selfRef, mat1, mat2, beta, alpha, const_cast<aclTensor*>(selfRef), cubeMathType);
}

FOOTHILL_OPERATOR(Baddbmm, kFloats,
                  (const aclTensor* self, const aclTensor* batch1, const aclTensor* batch2, const aclScalar* beta,
                   const aclScalar* alpha, aclTensor* out, int8_t cubeMathType),
                  (self, batch1, MaybeTiled(batch2), beta, alpha, out, cubeMathType)) {
  call.RequireTypes({self, batch1, batch2, out});
  call.RequireRank(self, 0, 3);
  RequireRanks(call, {batch1, batch2}, 3);
  RequireCubeMathType(call, cubeMathType, batch1, batch2);
  RecordProduct(call, batch1, batch2, RequireAddend(call, self, alpha, beta), out);
}

FOOTHILL_OPERATOR(InplaceBaddbmm, kFloats,
                  (const aclTensor* selfRef, const aclTensor* batch1, const aclTensor* batch2, const aclScalar* beta,
                   const aclScalar* alpha, int8_t cubeMathType),
                  (selfRef, batch1, MaybeTiled(batch2), beta, alpha, cubeMathType)) {
  RecordBaddbmm(call, selfRef, batch1, batch2, beta, alpha, const_cast<aclTensor*>(selfRef), cubeMathType);
}

FOOTHILL_OPERATOR(Dot, kFloats | Everywhere({DT_INT8, DT_UINT8, DT_INT32}),
                  (const aclTensor* self, const aclTensor* tensor, aclTensor* out), (self, tensor, out)) {
  call.RequireTypes({self});
  call.RequireSameType(self, {tensor, out});
  RequireRanks(call, {self, tensor}, 1);
  call.RequireShape(tensor, self->GetViewShape());
  call.RequireShape(out, {});
  if (IsFloat(self->GetDataType())) return RecordProduct(call, self, tensor, {}, out);
  call.Store(SumOfProducts(call, self, tensor, DT_INT32), out);
}

FOOTHILL_OPERATOR(Addmv, kOrdered,
                  (const aclTensor* self, const aclTensor* mat, const aclTensor* vec, const aclScalar* alpha,
                   const aclScalar* beta, aclTensor* out, int8_t cubeMathType),
                  (self, mat, vec, alpha, beta, out, cubeMathType)) {
  call.RequireTypes({self, mat, vec, out});
  call.RequireRank(self, 0, 1);
  RequireRanks(call, {mat}, 2);
  RequireRanks(call, {vec, out}, 1);
  RequireCubeMathType(call, cubeMathType, mat, vec);
  const op::Shape shape = RequireProductShape(call, mat, mat->GetViewShape(), vec, {vec->Numel(), 1});
  call.RequireShape(out, {shape[0]});
  call.RequireBroadcastInto({self, out}, out);
  DType dtype = op::PromoteType(call.RequireCommonType(mat, vec), self->GetDataType());
  const l0op::Addend addend = RequireAddend(call, self, alpha, beta);
  if (!IsFloat(dtype) && (IsFloat(alpha->GetDataType()) || IsFloat(beta->GetDataType())) && IsFloat(out->GetDataType()))
    dtype = DT_DOUBLE;
  call.RequireCastable(dtype, out);
  const DType lane = LaneOf(dtype);
  if (lane == DT_FLOAT && LaneOf(out->GetDataType()) == DT_FLOAT) {
    const auto column = [&](const aclTensor* x) { return l0op::Unsqueezed(x, RankOf(x), call); };
    return RecordProduct(call, mat, column(vec), {column(self), addend.alpha, addend.beta}, column(out));
  }
  const aclTensor* result =
      l0op::Elementwise(Opcode::kMul, lane, {SumOfProducts(call, mat, vec, lane), Parameter(call, alpha, lane)}, call);
  if (call.RequireReal(beta) != 0)
    result = l0op::Elementwise(Opcode::kAddScaled, lane, {result, self, Parameter(call, beta, lane)}, call);
  call.Store(result, out);
}

}  // namespace foothill::level2
