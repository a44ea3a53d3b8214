#include <algorithm>

#include "aclnnop/aclnn_embedding_dense_backward.h"
#include "aclnnop/aclnn_index_add.h"
#include "aclnnop/aclnn_index_copy.h"
#include "aclnnop/aclnn_index_fill_tensor.h"
#include "aclnnop/aclnn_masked_scatter.h"
#include "aclnnop/aclnn_one_hot.h"
#include "aclnnop/aclnn_scatter.h"
#include "aclnnop/aclnn_scatter_add.h"
#include "level0/assemble.h"
#include "level0/rows.h"
#include "level0/views.h"
#include "level2/elementwise.h"
#include "level2/index/checks.h"

namespace foothill::level2 {
namespace {

Opcode RequireJoin(int64_t reduce) {
  if (reduce < 0 || reduce > 2) Refuse("reduce is {}\nGive 0 to replace, 1 to add or 2 to multiply.", reduce);
  return reduce == 0 ? Opcode::kCast : reduce == 1 ? Opcode::kAdd : Opcode::kMul;
}

// A slice like those of `self` for each index, in the shape of the picks.
const aclTensor* RequireSource(const Call& call, const aclTensor* self, int64_t dim, const aclTensor* index,
                               const aclTensor* source, const l0op::Picks& picks) {
  op::Shape shape = self->GetViewShape();
  shape.SetDim(Call::RequireAxis("dim", dim, self), index->Numel());
  call.RequireShape(source, shape);
  call.RequireSameType(self, {source});
  return source->GetViewShape() == picks.shape() ? source : l0op::Reshape(source, picks.shape(), call);
}

}  // namespace

FOOTHILL_OPERATOR(Scatter, kStandard,
                  (const aclTensor* self, int64_t dim, const aclTensor* index, const aclTensor* src, int64_t reduce,
                   aclTensor* out),
                  (self, dim, index, src, reduce, out)) {
  const l0op::Picks picks = RequireElements(call, self, dim, index);
  call.RequireSameType(self, {src});
  StoreScattered(call, self, picks, RequireJoin(reduce), CornerOf(call, src, index), out);
}

FOOTHILL_OPERATOR(InplaceScatter, kStandard,
                  (aclTensor * selfRef, int64_t dim, const aclTensor* index, const aclTensor* src, int64_t reduce),
                  (selfRef, dim, index, src, reduce)) {
  RecordScatter(call, selfRef, dim, index, src, reduce, selfRef);
}

FOOTHILL_OPERATOR(ScatterAdd, kStandard,
                  (const aclTensor* self, int64_t dim, const aclTensor* index, const aclTensor* src, aclTensor* out),
                  (self, dim, index, src, out)) {
  RecordScatter(call, self, dim, index, src, 1, out);
}

FOOTHILL_OPERATOR(ScatterValue, kStandard,
                  (const aclTensor* self, int64_t dim, const aclTensor* index, const aclScalar* value, int64_t reduce,
                   aclTensor* out),
                  (self, dim, index, value, reduce, out)) {
  const l0op::Picks picks = RequireElements(call, self, dim, index);
  StoreScattered(call, self, picks, RequireJoin(reduce), l0op::Constant(value, self->GetDataType(), call), out);
}

FOOTHILL_OPERATOR(InplaceScatterValue, kStandard,
                  (aclTensor * selfRef, int64_t dim, const aclTensor* index, const aclScalar* value, int64_t reduce),
                  (selfRef, dim, index, value, reduce)) {
  RecordScatterValue(call, selfRef, dim, index, value, reduce, selfRef);
}

FOOTHILL_OPERATOR(IndexCopy, kIndexedTypes,
                  (aclTensor * selfRef, int64_t dim, const aclTensor* index, const aclTensor* source,
                   aclTensor* outRef),
                  (selfRef, dim, index, source, outRef)) {
  const l0op::Picks picks = RequireSlices(call, selfRef, dim, index, 1);
  StoreScattered(call, selfRef, picks, Opcode::kCast, RequireSource(call, selfRef, dim, index, source, picks), outRef);
}

FOOTHILL_OPERATOR(InplaceIndexCopy, kIndexedTypes,
                  (aclTensor * selfRef, int64_t dim, const aclTensor* index, const aclTensor* source),
                  (selfRef, dim, index, source)) {
  RecordIndexCopy(call, selfRef, dim, index, source, selfRef);
}

FOOTHILL_OPERATOR(IndexFillTensor, kStandard,
                  (const aclTensor* self, int64_t dim, const aclIntArray* index, const aclScalar* value,
                   aclTensor* out),
                  (self, dim, index, value, out)) {
  const int axis = Call::RequireAxis("dim", dim, self);
  const int64_t extent = RankOf(self) == 0 ? 1 : self->GetViewShape()[axis];
  const auto* bad = std::ranges::find_if(*index, [&](int64_t each) { return each < -extent || each >= extent; });
  if (bad != index->end())
    Refuse("index[{}] is {}, but dimension {} of {} has only {} entries", bad - index->begin(), *bad, axis,
           call.Describe(self), extent);
  l0op::Picks picks = RequireSlices(call, self, dim, l0op::Constant(*index, call), 1);
  StoreScattered(call, self, picks.AllowNegative(), Opcode::kCast, l0op::Constant(value, self->GetDataType(), call),
                 out);
}

FOOTHILL_OPERATOR(InplaceIndexFillTensor, kStandard,
                  (aclTensor * selfRef, int64_t dim, const aclIntArray* index, const aclScalar* value),
                  (selfRef, dim, index, value)) {
  RecordIndexFillTensor(call, selfRef, dim, index, value, selfRef);
}

FOOTHILL_OPERATOR(EmbeddingDenseBackward, kReals,
                  (const aclTensor* grad, const aclTensor* indices, uint64_t numWeights, uint64_t paddingIdx,
                   bool scaleGradByFreq, const aclTensor* out),
                  (grad, indices, numWeights, paddingIdx, scaleGradByFreq, out)) {
  call.RequireTypes({grad});
  call.RequireTypes(kOrdered, {indices});
  call.RequireSameType(grad, {out});
  call.RequireRank(grad, 1, kernels::kMaxRank);
  call.RequireRank(out, 2, 2);
  call.RequireShape(out, {static_cast<int64_t>(numWeights), grad->GetViewShape()[RankOf(grad) - 1]});
  const aclTensor* rows =
      kIndexTypes.On(call.chip().family).Has(indices->GetDataType()) ? indices : l0op::Cast(indices, DT_INT64, call);
  const l0op::Picks picks = RequireSlices(call, out, 0, rows, kernels::kMaxRank);
  if (grad->Numel() != picks.shape().GetShapeSize()) call.RequireShape(grad, picks.shape());

  const DType lane = LaneOf(grad->GetDataType());
  const aclTensor* zero = l0op::Constant(0, lane, call);
  const aclTensor* sums = l0op::Full(out->GetViewShape(), zero, call);
  picks.Scatter(Opcode::kAdd, l0op::Reshape(l0op::Cast(grad, lane, call), picks.shape(), call), sums);
  if (paddingIdx < numWeights) {
    const aclTensor* padding = l0op::Selected(sums, 0, static_cast<int64_t>(paddingIdx), call);
    call.Store(l0op::Expanded(zero, padding->GetViewShape(), call), padding);
  }
  if (scaleGradByFreq) {
    const aclTensor* one = l0op::Constant(1, DT_INT64, call);
    const aclTensor* counts = l0op::Full({out->GetViewShape()[0], 1}, l0op::Constant(0, DT_INT64, call), call);
    l0op::Picks::Slices(counts, 0, rows, call).Scatter(Opcode::kAdd, one, counts);
    sums = l0op::Elementwise(Opcode::kDiv, lane,
                             {sums, l0op::Elementwise(Opcode::kMaximum, DT_INT64, lane, {counts, one}, call)}, call);
  }
  call.Store(sums, out);
}

FOOTHILL_OPERATOR(IndexAdd, kStandard,
                  (const aclTensor* self, const int64_t dim, const aclTensor* index, const aclTensor* source,
                   const aclScalar* alpha, aclTensor* out),
                  (self, dim, index, source, alpha, out)) {
  const l0op::Picks picks = RequireSlices(call, self, dim, index, 1);
  const DType dtype = self->GetDataType();
  const aclTensor* terms = RequireSource(call, self, dim, index, source, picks);
  if (IsComplex(alpha->GetDataType()) || alpha->ToDouble() != 1)
    terms = l0op::Elementwise(Opcode::kMul, dtype, {terms, Parameter(call, alpha, dtype)}, call);
  StoreScattered(call, self, picks, Opcode::kAdd, terms, out);
}

FOOTHILL_OPERATOR(InplaceMaskedScatter, kStandard,
                  (aclTensor * selfRef, const aclTensor* mask, const aclTensor* source), (selfRef, mask, source)) {
  call.RequireTypes({selfRef});
  call.RequireTypes(kMaskTypes, {mask});
  call.RequireSameType(selfRef, {source});
  call.RequireBroadcastInto({selfRef, mask}, selfRef);
  const DType dtype = selfRef->GetDataType();
  const aclTensor* chosen = l0op::Reshape(
      l0op::Expanded(l0op::Cast(mask, DT_BOOL, call), selfRef->GetViewShape(), call), {selfRef->Numel()}, call);
  // The count of true elements so far is a position in the source behind one spare element, so that an empty source has
  // one too.
  const aclTensor* counts = l0op::Cumsum(l0op::Cast(chosen, DT_INT64, call), 0, call);
  const aclTensor* table = l0op::Padded(l0op::Reshape(source, {source->Numel()}, call), {1}, {source->Numel() + 1},
                                        l0op::Constant(0, dtype, call), call);
  const aclTensor* values =
      l0op::Reshape(l0op::Picks::Slices(table, 0, counts, call).Gather(), selfRef->GetViewShape(), call);
  call.Store(l0op::Elementwise(Opcode::kWhere, dtype, {mask, values, selfRef}, call), selfRef);
}

FOOTHILL_OPERATOR(OneHot, kOrdered,
                  (const aclTensor* self, int numClasses, const aclTensor* onValue, const aclTensor* offValue,
                   int64_t axis, aclTensor* out),
                  (self, numClasses, onValue, offValue, axis, out)) {
  call.RequireTypes(kIndexTypes | Everywhere({DT_UINT8}), {self});
  call.RequireTypes({out});
  call.RequireSameType(out, {onValue, offValue});
  call.RequireRank(self, 0, kernels::kMaxRank - 1);
  if (numClasses < 0) Refuse("numClasses is {}, but must not be negative", numClasses);
  if (axis < -1 || axis > RankOf(self)) Refuse("axis is {}, but must be from -1 to {}", axis, RankOf(self));
  const auto first_of = [&](const aclTensor* value) {
    if (value->IsEmpty()) Refuse("{} has no element", call.Describe(value));
    while (RankOf(value) > 0) value = l0op::Selected(value, 0, 0, call);
    return value;
  };
  const aclTensor* classes = l0op::Blank({numClasses}, DT_INT64, call);
  l0op::WriteSequence(int64_t{0}, int64_t{1}, classes, call);
  const aclTensor* is_on =
      l0op::Elementwise(Opcode::kEq, DT_INT64, DT_BOOL, {l0op::Unsqueezed(self, RankOf(self), call), classes}, call);
  const aclTensor* result =
      l0op::Elementwise(Opcode::kWhere, out->GetDataType(), {is_on, first_of(onValue), first_of(offValue)}, call);
  call.StoreAlike(axis == -1 ? result : l0op::MovedAxis(result, RankOf(self), static_cast<int>(axis), call), out);
}

}  // namespace foothill::level2
