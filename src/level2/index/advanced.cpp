#include <algorithm>

#include "aclnn/opdev/shape_utils.h"
#include "aclnnop/aclnn_index.h"
#include "aclnnop/aclnn_index_put_impl.h"
#include "level0/views.h"
#include "level2/elementwise.h"
#include "level2/index/checks.h"

namespace foothill::level2 {
namespace {

using kernels::kMaxRank;

bool IsPlaceholderShaped(const aclTensor* index) { return RankOf(index) == 1 && index->IsEmpty(); }
bool IsMask(const aclTensor* index) { return index != nullptr && index->GetDataType() == DT_BOOL; }

// NumPy's advanced indices, laid out over the axes of `self`. A mask stands at each axis that it covers.
class AdvancedIndices {
 public:
  AdvancedIndices(const Call& call, const aclTensor* self, const aclTensorList& indices, bool may_be_empty)
      : call_(call), self_(self) {
    call.RequireTypes({self});
    for (const aclTensor* index : indices) {
      const bool ends_in_one = RankOf(index) == 0 || index->GetViewShape()[RankOf(index) - 1] <= 1;
      may_be_empty = may_be_empty && ends_in_one && (!IsMask(index) || index->IsEmpty());
    }
    for (const aclTensor* const& index : indices) {
      // torch-npu gives its placeholders the dtype of `self`, and never needs one at the end.
      const bool is_index = may_be_empty && kIndexTypes.On(call.chip().family).Has(index->GetDataType()) &&
                            (index->GetDataType() != self->GetDataType() || &index + 1 == indices.end());
      Add(IsPlaceholderShaped(index) && !is_index ? nullptr : index);
    }
    if (kept_ == count_) Refuse("indices has no member that selects anything");
    if (RankOf(self) - (count_ - kept_) + std::max<int>(shape_.GetDimNum(), masks_ != 0) > kMaxRank)
      Refuse("{} with indices of shape {} would have more than {} axes", call.Describe(self), shape_, kMaxRank);
  }

  // The number of a mask's true elements is not known yet, so `sized`, which has the picks' last axes, must tell it.
  int64_t SelectedCount(const aclTensor* sized) const {
    const op::Shape shape = shape_.IsScalar() ? op::Shape{1} : shape_;
    const int axis =
        RankOf(sized) - 1 -
        l0op::Picks::Advanced(self_, {by_axis_, static_cast<size_t>(count_)}, shape, call_).trailing_axes();
    const int64_t known = shape[shape.GetDimNum() - 1];
    return known != 1 || axis < 0 ? known : sized->GetViewShape()[axis];
  }

  l0op::Picks Resolve(const aclTensor* sized) {
    const int64_t selected = masks_ != 0 ? SelectedCount(sized) : 0;
    for (int axis = 0; axis < count_; ++axis) {
      const aclTensor* mask = by_axis_[axis];
      if (!IsMask(mask)) continue;
      const aclTensor* coordinates = l0op::CoordinatesOf(mask, selected, call_);
      for (int own = 0; own < RankOf(mask); ++own) by_axis_[axis + own] = l0op::Selected(coordinates, 0, own, call_);
      op::BroadcastInferShape(shape_, {selected}, shape_);
    }
    return l0op::Picks::Advanced(self_, {by_axis_, static_cast<size_t>(count_)}, shape_, call_).AllowNegative();
  }

  bool AreAllMasks() const {
    return std::ranges::all_of(by_axis_, [](const aclTensor* index) { return index == nullptr || IsMask(index); });
  }

  // A view of `self` in which one mask, from `axis` on, selects what all the masks do.
  struct Masked {
    const aclTensor* view;
    int axis;
    const aclTensor* mask;
  };
  Masked JoinMasks() const {
    SmallVector<const aclTensor*, kMaxRank> masks;
    for (int axis = 0; axis < count_; axis += IsMask(by_axis_[axis]) ? RankOf(by_axis_[axis]) : 1) {
      if (IsMask(by_axis_[axis])) masks.push_back(by_axis_[axis]);
    }
    const aclTensor* mask = l0op::PairedMasks({masks.begin(), masks.end()}, call_);
    const auto* first = std::ranges::find_if(by_axis_, IsMask);
    if (std::all_of(first, first + RankOf(mask), IsMask)) return {self_, static_cast<int>(first - by_axis_), mask};
    // Indices that are not neighbours come first.
    const aclTensor* view = self_;
    for (int axis = 0, moved = 0; axis < count_; ++axis) {
      if (IsMask(by_axis_[axis])) view = l0op::MovedAxis(view, axis, moved++, call_);
    }
    return {view, 0, mask};
  }

 private:
  void Add(const aclTensor* index) {
    static constexpr TypeTable kTypes = kIndexTypes | kBool;
    call_.RequireTypes(kTypes, {index});
    const int axes = IsMask(index) ? RankOf(index) : 1;
    if (count_ + axes > RankOf(self_)) Refuse("indices covers more axes than {} has", call_.Describe(self_));
    if (index == nullptr) {
      ++kept_;
    } else if (IsMask(index)) {
      ++masks_;
      call_.RequireRank(index, 1, kMaxRank);
      if (!std::equal(index->GetViewShape().begin(), index->GetViewShape().end(),
                      self_->GetViewShape().begin() + count_))
        Refuse("the mask {} does not match {} from axis {} on", call_.Describe(index), call_.Describe(self_), count_);
    } else if (!op::BroadcastInferShape(shape_, index->GetViewShape(), shape_)) {
      Refuse("{} does not broadcast with the earlier indices", call_.Describe(index));
    }
    std::fill_n(by_axis_ + std::exchange(count_, count_ + axes), axes, index);
  }

  const Call& call_;
  const aclTensor* self_;
  const aclTensor* by_axis_[kMaxRank] = {};
  int count_ = 0;
  int kept_ = 0;
  int masks_ = 0;
  op::Shape shape_;  // to which the integer indices broadcast
};

const aclTensor* RequireValues(const Call& call, const aclTensor* values, const op::Shape& shape) {
  const aclTensor* view = values;
  while (RankOf(view) > static_cast<int>(shape.GetDimNum()) && view->GetViewShape()[0] == 1)
    view = l0op::Selected(view, 0, 0, call);
  op::Shape common;
  if (!op::BroadcastInferShape(shape, view->GetViewShape(), common) || common != shape)
    Refuse("{} does not broadcast to {}, which the indices select", call.Describe(values), shape);
  return l0op::Expanded(view, shape, call);
}

// With values that are the same for every true element, their number does not matter.
void PutUnderMask(const Call& call, const aclTensor* self, int axis, const aclTensor* mask, const aclTensor* values,
                  bool accumulate) {
  op::Shape shape;
  for (int own = 0; own < RankOf(self); ++own) {
    if (own <= axis || own >= axis + RankOf(mask)) shape.AppendDim(own == axis ? 1 : self->GetViewShape()[own]);
  }
  values = RequireValues(call, values, shape);
  while (RankOf(values) < RankOf(self)) values = l0op::Unsqueezed(values, axis, call);
  while (axis + RankOf(mask) < RankOf(self)) mask = l0op::Unsqueezed(mask, RankOf(mask), call);
  const DType dtype = self->GetDataType();
  if (accumulate) values = l0op::Elementwise(Opcode::kAdd, dtype, {self, values}, call);
  call.Store(l0op::Elementwise(Opcode::kWhere, dtype, {mask, values, self}, call), self);
}

}  // namespace

FOOTHILL_OPERATOR(Index, kIndexedTypes, (const aclTensor* self, const aclTensorList* indices, aclTensor* out),
                  (self, indices, out)) {
  // An empty index cannot always be told from a placeholder, so an empty result is taken on trust.
  const l0op::Picks picks = AdvancedIndices(call, self, *indices, out->IsEmpty()).Resolve(out);
  call.RequireSameType(self, {out});
  if (!out->IsEmpty() || std::ranges::none_of(*indices, IsPlaceholderShaped)) call.StoreAlike(picks.Gather(), out);
}

// Indices are checked whatever `unsafe` says.
FOOTHILL_OPERATOR(IndexPutImpl, kStandard,
                  (aclTensor * selfRef, const aclTensorList* indices, const aclTensor* values, const bool accumulate,
                   [[maybe_unused]] const bool unsafe),
                  (selfRef, indices, values, accumulate, unsafe)) {
  AdvancedIndices advanced(call, selfRef, *indices, true);
  call.RequireSameType(selfRef, {values});
  if (advanced.AreAllMasks() && advanced.SelectedCount(values) == 1) {
    const auto [view, axis, mask] = advanced.JoinMasks();
    return PutUnderMask(call, view, axis, mask, values, accumulate);
  }
  const l0op::Picks picks = advanced.Resolve(values);
  picks.Scatter(accumulate ? Opcode::kAdd : Opcode::kCast, RequireValues(call, values, picks.shape()), selfRef);
}

}  // namespace foothill::level2
