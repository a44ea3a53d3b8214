#include <algorithm>

#include "aclnnop/aclnn_weight_quant_batch_matmul_v2.h"
#include "base/integers.h"
#include "level0/matmul.h"
#include "level0/views.h"
#include "level2/matmul/checks.h"
#include "level2/operator.h"
#include "opdev/handles.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kActivations = Everywhere({DT_FLOAT16}) | From(Family::k910B, {DT_BF16});
constexpr TypeTable kWeights = Everywhere({DT_INT8}) | From(Family::k910B, {DT_INT4, DT_INT32}) |
                               From(Family::k950, {DT_HIFLOAT8, DT_FLOAT8_E4M3FN});
constexpr int64_t kGroupUnit = 32;

void RefuseUnimplemented(const Call& call, const aclTensor* scale, Tensors output_quantization) {
  for (const aclTensor* tensor : output_quantization) {
    if (tensor != nullptr)
      Refuse("{} is given, but Foothill does not implement a quantised output", call.NameOf(tensor));
  }
  if (TypeSet{DT_UINT64, DT_INT64, DT_FLOAT8_E8M0}.Has(scale->GetDataType())) {
    Refuse("antiquantScale is {}, which Foothill does not implement\nPass scales of the dtype of x.",
           scale->GetDataType());
  }
}

// An INT32 holds eight INT4 weights, which are neighbours along whichever axis is adjacent in memory.
void UnpackWords(const Call& call, const aclTensor* weight, int64_t k, l0op::Weights& weights) {
  constexpr int64_t kPerWord = 8;
  if (weights.strips != kernels::Strips::kNone)
    Refuse("weight is INT32 in FRACTAL_NZ, which Foothill does not implement");
  opdev::Operand& words = weights.operand;
  const int packed = words.shape[0] * kPerWord == k ? 0 : 1;
  if (words.shape[packed] > 1 && words.strides[packed] != 1)
    Refuse("{} packs INT4 along axis {}, so the stride there must be 1", call.Describe(weight), packed);
  words.dtype = DT_INT4;
  words.offset *= kPerWord;
  words.strides[1 - packed] *= kPerWord;
  words.strides[packed] = 1;
  weights.shape[packed] = words.shape[packed] *= kPerWord;
}

void RequireExtents(const Call& call, const aclTensor* weight, int64_t k, int64_t n, int64_t group) {
  const int64_t most = call.chip().family == Family::k950 ? INT32_MAX : 65535;
  if (std::max(k, n) > most) {
    Refuse("{} has an extent above {}, the limit on {}", call.Describe(weight), most,
           TraitsOf(call.chip().family).name);
  }
  // The documented limit is k - 1, but llama.cpp passes k.
  if (group < 0 || group % kGroupUnit != 0 || group > k)
    Refuse("antiquantGroupSize is {}, but must be 0, or a multiple of {} up to k, which is {}", group, kGroupUnit, k);
}

// Scales or offsets as [groups, n].
opdev::Operand RequireGroups(const Call& call, const aclTensor* tensor, int64_t groups, int64_t n, bool transposed) {
  if (tensor == nullptr) return {};
  call.RequireRank(tensor, 1, 2);
  const aclTensor* rows = transposed && RankOf(tensor) == 2 ? l0op::MovedAxis(tensor, 0, 1, call) : tensor;
  const op::Shape& shape = rows->GetViewShape();
  if (shape != op::Shape{groups, n} && !(groups == 1 && (shape == op::Shape{n} || rows->Numel() == 1))) {
    Refuse("{} must be {}{}", call.Describe(tensor), transposed ? op::Shape{n, groups} : op::Shape{groups, n},
           groups == 1 ? ", or have a single element\nFor a scale per group, set antiquantGroupSize."
                       : "\nThat is one scale for each column of weight and each antiquantGroupSize rows.");
  }
  return opdev::PlanOf(call).OperandOf(l0op::Expanded(rows, {groups, n}, call));
}

void RequireBias(const Call& call, const aclTensor* bias, const aclTensor* x, const op::Shape& product) {
  if (bias == nullptr) return;
  const bool like_x =
      x->GetDataType() == DT_FLOAT16 || (call.chip().family == Family::k950 && bias->GetDataType() == DT_BF16);
  call.RequireType(bias, like_x ? x->GetDataType() : DT_FLOAT);
  const size_t rank = product.GetDimNum();
  op::Shape batched = product;
  batched[rank - 2] = 1;
  const op::Shape& shape = bias->GetViewShape();
  if (shape != op::Shape{product[rank - 1]} && shape != op::Shape{1, product[rank - 1]} && shape != batched)
    Refuse("{} must be [{}] or {}", call.Describe(bias), product[rank - 1], batched);
}

}  // namespace

FOOTHILL_OPERATOR(WeightQuantBatchMatmulV2, kActivations,
                  (const aclTensor* x, const aclTensor* weight, const aclTensor* antiquantScale,
                   const aclTensor* antiquantOffsetOptional, const aclTensor* quantScaleOptional,
                   const aclTensor* quantOffsetOptional, const aclTensor* biasOptional, int antiquantGroupSize,
                   const aclTensor* y),
                  (x, MaybeTiled(weight), antiquantScale, Optional(antiquantOffsetOptional),
                   Optional(quantScaleOptional), Optional(quantOffsetOptional), Optional(biasOptional),
                   antiquantGroupSize, y)) {
  RefuseUnimplemented(call, antiquantScale, {quantScaleOptional, quantOffsetOptional});
  call.RequireTypes({x});
  call.RequireTypes(kWeights, {weight});
  call.RequireSameType(x, {antiquantScale, antiquantOffsetOptional, y});
  if (antiquantOffsetOptional != nullptr) call.RequireShape(antiquantOffsetOptional, antiquantScale->GetViewShape());
  // Only this chip takes batches, and it describes FRACTAL_NZ weights and their scales by output channel.
  const bool is_310p = call.chip().family == Family::k310P;
  for (const aclTensor* factor : {x, weight}) {
    call.RequireRank(factor, 2, is_310p ? 6 : 2);
    if (factor->IsEmpty()) Refuse("{} is empty", call.Describe(factor));
  }

  auto weights = l0op::Weights::Of(weight, ACLNN_ERR_PARAM_INVALID, call);
  const bool by_channel = is_310p && weight->GetStorageFormat() == ge::FORMAT_FRACTAL_NZ;
  if (by_channel) weights.Transpose();
  const int64_t k = x->GetViewShape()[RankOf(x) - 1];
  if (weight->GetDataType() == DT_INT32) UnpackWords(call, weight, k, weights);
  const op::Shape shape = RequireProductShape(call, x, x->GetViewShape(), weight, weights.shape);
  const int64_t n = shape[shape.GetDimNum() - 1];
  RequireExtents(call, weight, k, n, antiquantGroupSize);
  RequireBias(call, biasOptional, x, shape);
  call.RequireShape(y, shape);

  const int64_t groups = antiquantGroupSize == 0 ? 1 : CeilDiv(k, antiquantGroupSize);
  const bool transposed = groups == 1 ? is_310p && antiquantScale->GetViewShape() == op::Shape{n, 1} : by_channel;
  weights.scales = RequireGroups(call, antiquantScale, groups, n, transposed);
  weights.offsets = RequireGroups(call, antiquantOffsetOptional, groups, n, transposed);
  weights.group = antiquantGroupSize;
  call.Store(l0op::Product(x, weights, {biasOptional}, y->GetDataType(), call), y);
}

}  // namespace foothill::level2
