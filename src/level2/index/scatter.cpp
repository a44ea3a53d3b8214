#include <algorithm>

#include "aclnnop/aclnn_embedding_dense_backward.h"
#include "aclnnop/aclnn_index_copy.h"
#include "aclnnop/aclnn_index_fill_tensor.h"
#include "aclnnop/aclnn_scatter.h"
#include "aclnnop/aclnn_scatter_add.h"
#include "level0/views.h"
#include "level2/elementwise.h"
#include "level2/index/checks.h"

namespace foothill::level2 {
namespace {

Opcode RequireJoin(int64_t reduce) {
  if (reduce < 0 || reduce > 2) Refuse("reduce is {}\nGive 0 to replace, 1 to add or 2 to multiply.", reduce);
  return reduce == 0 ? Opcode::kCast : reduce == 1 ? Opcode::kAdd : Opcode::kMul;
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
  op::Shape shape = selfRef->GetViewShape();
  shape.SetDim(Call::RequireAxis("dim", dim, selfRef), index->Numel());
  call.RequireShape(source, shape);
  call.RequireSameType(selfRef, {source});
  const bool fits = source->GetViewShape() == picks.shape();
  StoreScattered(call, selfRef, picks, Opcode::kCast, fits ? source : l0op::Reshape(source, picks.shape(), call),
                 outRef);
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

}  // namespace foothill::level2
