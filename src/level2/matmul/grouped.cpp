#include <utility>

#include "aclnnop/aclnn_grouped_matmul_v3.h"
#include "level0/matmul.h"
#include "level0/views.h"
#include "level2/matmul/checks.h"
#include "level2/operator.h"
#include "opdev/handles.h"

namespace foothill::level2 {
namespace {

enum GroupType : int8_t { kUngrouped = -1, kAlongM = 0, kAlongK = 2 };

constexpr TypeTable kQuantisedWeights = From(Family::k910B, {DT_INT8, DT_INT4});
constexpr int64_t kScaleUnit = 32;

int64_t CountOf(const aclTensorList* list) { return list != nullptr ? static_cast<int64_t>(list->Size()) : 0; }

// Lists that follow the weights: they have a tensor for each group, or all groups along the first axis of one tensor.
class Groups {
 public:
  Groups(const Call& call, const aclTensorList* weights, bool stacked)
      : call_(call), stacked_(stacked), count_(stacked ? (*weights)[0]->GetViewShape()[0] : CountOf(weights)) {}

  int64_t count() const { return count_; }

  // Null if the list is absent or empty.
  const aclTensor* Of(const aclTensorList* list, int64_t group) const {
    if (CountOf(list) == 0) return nullptr;
    if (CountOf(list) != (stacked_ ? 1 : count_))
      Refuse("{} has {} tensors, but must have as many as weight", call_.NameOf(list), CountOf(list));
    const aclTensor* tensor = (*list)[stacked_ ? 0 : group];
    if (tensor == nullptr) Fail(ACLNN_ERR_PARAM_NULLPTR, "{} holds a null tensor", call_.NameOf(list));
    if (!stacked_) return tensor;
    if (RankOf(tensor) < 2 || tensor->GetViewShape()[0] != count_)
      Refuse("{} must have its first axis for the {} groups", call_.Describe(tensor), count_);
    return l0op::Selected(tensor, 0, group, call_);
  }

 private:
  const Call& call_;
  bool stacked_;
  int64_t count_;
};

void RequireScales(const aclTensor* scales, const aclTensor* offsets, l0op::Weights& weights, const Call& call) {
  const int64_t k = weights.shape[0];
  const int64_t n = weights.shape[1];
  const op::Shape& shape = scales->GetViewShape();
  const int64_t rows = RankOf(scales) == 2 ? shape[0] : 1;
  const bool divides = rows == 1 || (rows > 1 && k > 0 && k % rows == 0 && k / rows % kScaleUnit == 0);
  if ((shape != op::Shape{n} && shape != op::Shape{rows, n}) || !divides) {
    Refuse(
        "a group's antiquantScaleOptional is {}, but its weight is {}\nIt needs a scale for each column, or for each "
        "column and each run of a multiple of {} rows.",
        shape, weights.shape, kScaleUnit);
  }
  if (offsets != nullptr && offsets->GetViewShape() != shape)
    Refuse("a group's antiquantOffsetOptional is {}, but must be {} like its scales", offsets->GetViewShape(), shape);
  opdev::Plan& plan = opdev::PlanOf(call);
  weights.scales = plan.OperandOf(l0op::Expanded(scales, {rows, n}, call));
  if (offsets != nullptr) weights.offsets = plan.OperandOf(l0op::Expanded(offsets, {rows, n}, call));
  weights.group = rows == 1 ? 0 : k / rows;
}

void RequireListTypes(const Call& call, const TypeTable& types, std::initializer_list<const aclTensorList*> lists) {
  for (const aclTensorList* list : lists) {
    for (int64_t member = 0; member < CountOf(list); ++member) call.RequireTypes(types, {(*list)[member]});
  }
}

void RequireListSizes(const aclTensorList* x, const aclTensorList* y, int64_t groups, int64_t split, int64_t type) {
  if (type == kUngrouped ? split > 1 && groups > 1 : split < 2)
    Refuse("splitItem is {}, but must be {} when groupType is {}", split, split > 1 ? "0 or 1" : "2 or 3", type);
  if (CountOf(y) != (type == kUngrouped ? groups : 1) ||
      (CountOf(x) != groups && (type == kUngrouped || CountOf(x) != 1)))
    Refuse("x has {} tensors and y has {}, which does not suit {} weights and groupType {}", CountOf(x), CountOf(y),
           groups, type);
}

void RecordGroupsAlongK(const Call& call, const aclTensor* x, const aclTensor* weight, const aclTensor* ends,
                        const aclTensor* y) {
  for (const aclTensor* factor : {x, weight}) call.RequireRank(factor, 2, 2);
  const op::Shape shape = RequireProductShape(call, x, x->GetViewShape(), weight, weight->GetViewShape());
  call.RequireRank(y, 3, 3);
  call.RequireShape(y, {ends->Numel(), shape[0], shape[1]});
  const auto weights = l0op::Weights::Of(weight, ACLNN_ERR_PARAM_INVALID, call);
  for (int64_t group = 0; group < ends->Numel(); ++group)
    l0op::GroupProduct(x, weights, nullptr, {ends, group, true, false}, l0op::Selected(y, 0, group, call), call);
}

}  // namespace

FOOTHILL_OPERATOR(GroupedMatmulV3, kFloats,
                  (const aclTensorList* x, const aclTensorList* weight, const aclTensorList* biasOptional,
                   const aclTensorList* scaleOptional, const aclTensorList* offsetOptional,
                   const aclTensorList* antiquantScaleOptional, const aclTensorList* antiquantOffsetOptional,
                   const aclTensor* groupListOptional, int64_t splitItem, int64_t groupType, const aclTensorList* y),
                  (x, weight, Optional(biasOptional), Optional(scaleOptional), Optional(offsetOptional),
                   Optional(antiquantScaleOptional), Optional(antiquantOffsetOptional), Optional(groupListOptional),
                   splitItem, groupType, y)) {
  for (const aclTensorList* list : {scaleOptional, offsetOptional}) {
    if (CountOf(list) != 0) Refuse("{} is given, but Foothill does not implement a quantised x", call.NameOf(list));
  }
  if (groupType != kUngrouped && groupType != kAlongM && groupType != kAlongK)
    Refuse("groupType is {}, but must be -1 (none), 0 (along m) or 2 (along k)", groupType);
  if (splitItem < 0 || splitItem > 3) Refuse("splitItem is {}, but must be 0 to 3", splitItem);
  if (CountOf(weight) == 0) Refuse("weight has no tensors");
  const bool is_quantised = CountOf(antiquantScaleOptional) != 0;
  if (!is_quantised && CountOf(antiquantOffsetOptional) != 0)
    Refuse("antiquantOffsetOptional needs antiquantScaleOptional");
  RequireListTypes(call, kFloats, {x, y, biasOptional, antiquantScaleOptional, antiquantOffsetOptional});
  RequireListTypes(call, is_quantised ? kQuantisedWeights : kFloats, {weight});
  const Groups groups(call, weight, groupType == kAlongM && CountOf(weight) == 1 && RankOf((*weight)[0]) == 3);
  RequireListSizes(x, y, groups.count(), splitItem, groupType);

  const aclTensor* ends = groupListOptional;
  if (ends != nullptr) {
    if (groupType == kUngrouped) Refuse("groupListOptional is given, but groupType is -1");
    call.RequireType(ends, DT_INT64);
    call.RequireRank(ends, 1, 1);
  } else if (groupType == kAlongK || CountOf(x) != groups.count()) {
    Fail(ACLNN_ERR_PARAM_NULLPTR, "groupListOptional is null, but nothing else divides x into groups");
  }
  if (groupType == kAlongK) {
    if (groups.count() != 1 || is_quantised || CountOf(biasOptional) != 0)
      Refuse("groupType is 2, which takes one x and one weight, and neither bias nor scales");
    return RecordGroupsAlongK(call, (*x)[0], (*weight)[0], ends, (*y)[0]);
  }
  if (ends != nullptr) call.RequireShape(ends, {groups.count()});

  const bool splits_x = CountOf(x) > 1;
  int64_t rows = 0;
  for (int64_t group = 0; group < groups.count(); ++group) {
    const aclTensor* a = (*x)[splits_x ? group : 0];
    const aclTensor* b = groups.Of(weight, group);
    call.RequireRank(a, 2, groupType == kUngrouped ? 6 : 2);
    call.RequireRank(b, 2, 2);
    auto weights = l0op::Weights::Of(b, ACLNN_ERR_PARAM_INVALID, call);
    const op::Shape shape =
        RequireProductShape(call, a, a->GetViewShape(), (*weight)[CountOf(weight) > 1 ? group : 0], weights.shape);
    if (is_quantised)
      RequireScales(groups.Of(antiquantScaleOptional, group), groups.Of(antiquantOffsetOptional, group), weights, call);
    const aclTensor* bias = groups.Of(biasOptional, group);
    if (bias != nullptr && bias->GetViewShape() != op::Shape{weights.shape[1]})
      Refuse("a group's biasOptional is {}, but must be [{}]", bias->GetViewShape(), weights.shape[1]);

    const aclTensor* out = (*y)[groupType == kUngrouped ? group : 0];
    if (groupType == kUngrouped) {
      call.StoreAlike(l0op::Product(a, weights, {bias}, out->GetDataType(), call), out);
      continue;
    }
    call.RequireRank(out, 2, 2);
    const int64_t first = std::exchange(rows, splits_x ? rows + shape[0] : shape[0]);
    const int64_t out_rows = out->GetViewShape()[0];
    if (out->GetViewShape()[1] != shape[1] || (group + 1 < groups.count() ? out_rows < rows : out_rows != rows))
      Refuse("{} must have {} columns, and a row for each row of x", call.Describe(out), shape[1]);
    if (ends != nullptr) {
      l0op::GroupProduct(a, weights, bias, {ends, group, false, splits_x}, out, call);
    } else {
      call.Store(l0op::Product(a, weights, {bias}, out->GetDataType(), call),
                 l0op::Narrowed(out, 0, first, shape[0], 1, call));
    }
  }
}

}  // namespace foothill::level2
