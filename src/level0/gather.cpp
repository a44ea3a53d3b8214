#include "level0/gather.h"

#include "foothill/level0/layout.h"
#include "kernels/compact.h"
#include "level0/label.h"
#include "level0/step.h"
#include "level0/views.h"

namespace l0op {

using kernels::IndexParams;
using kernels::Opcode;

Picks::Picks(const aclTensor* table, aclOpExecutor* executor) : executor_(executor), table_(table) {
  params_.table_name = LabelOf(table, executor);
}

void Picks::AddIndex(int axis, const aclTensor* index) {
  params_.follows[axis] = IndexParams::kIndexed;
  params_.indices[indices_.size()] = {axis, LabelOf(index, executor_)};
  indices_.push_back(index);
}

void Picks::Keep(int axis) {
  params_.follows[axis] = static_cast<int8_t>(shape_.GetDimNum());
  shape_.AppendDim(table_->GetViewShape()[axis]);
}

Picks Picks::Slices(const aclTensor* table, int axis, const aclTensor* index, aclOpExecutor* executor) {
  const aclTensor* indices[kernels::kMaxRank] = {};
  indices[axis] = index;
  return Advanced(table, std::span(indices, axis + 1), index->GetViewShape(), executor);
}

Picks Picks::Elements(const aclTensor* table, int axis, const aclTensor* index, aclOpExecutor* executor) {
  Picks picks(table, executor);
  for (int own = 0; own < RankOf(table); ++own) picks.params_.follows[own] = static_cast<int8_t>(own);
  picks.AddIndex(axis, index);
  picks.shape_ = index->GetViewShape();
  picks.params_.index_end = RankOf(index);
  return picks;
}

Picks Picks::Advanced(const aclTensor* table, std::span<const aclTensor* const> indices, const op::Shape& index_shape,
                      aclOpExecutor* executor) {
  Picks picks(table, executor);
  for (size_t axis = 0; axis < indices.size(); ++axis) {
    if (indices[axis] != nullptr) picks.AddIndex(static_cast<int>(axis), indices[axis]);
  }
  // The indices' axes stand where the indexed ones did, if those are neighbours, and otherwise in front.
  const int count = static_cast<int>(picks.indices_.size());
  const int first = picks.params_.indices[0].axis;
  const int before = picks.params_.indices[count - 1].axis - first == count - 1 ? first : 0;
  for (int axis = 0; axis < before; ++axis) picks.Keep(axis);
  for (const int64_t extent : index_shape) picks.shape_.AppendDim(extent);
  picks.params_.index_end = static_cast<int>(picks.shape_.GetDimNum());
  for (int axis = before; axis < RankOf(table); ++axis) {
    if (picks.params_.follows[axis] != IndexParams::kIndexed) picks.Keep(axis);
  }
  return picks;
}

Picks& Picks::AllowNegative() {
  params_.counts_from_end = true;
  return *this;
}

void Picks::Record(const kernels::Kernel& kernel, Opcode join, const aclTensor* input, const aclTensor* output) const {
  Plan& plan = PlanOf(executor_);
  SmallVector<Operand, 2> inputs = {plan.OperandOf(input)};
  for (const aclTensor* index : indices_) inputs.push_back(plan.OperandOf(index));
  Operand result = plan.OperandOf(output);
  // A table of rank 0 has one entry.
  Operand& table = &kernel == &kernels::kGather ? inputs[0] : result;
  if (table.rank == 0) table.Append(1, 0);
  IndexParams params = params_;
  params.join = join;
  plan.Record(kernel, params, inputs, {&result, 1});
}

const aclTensor* Picks::Gather() const {
  const aclTensor* result = PlanOf(executor_).NewTensor(shape_, table_->GetDataType());
  Record(kernels::kGather, Opcode::kCast, table_, result);
  return result;
}

void Picks::Scatter(Opcode join, const aclTensor* values, const aclTensor* target) const {
  if (shape_.GetShapeSize() == 0) return;
  // A step without outputs never runs, so it could not report this.
  if (target->IsEmpty()) {
    Fail(ACLNN_ERR_PARAM_INVALID, "{} {} has no entry that an index could choose", PlanOf(executor_).NameOf(table_),
         table_->GetViewShape());
  }
  Record(kernels::kScatter, join, Expanded(values, shape_, executor_), target);
}

void Compact(const aclTensor* mask, const aclTensor* values, bool by_axis, const aclTensor* out,
             aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  int64_t& count = plan.LeaveShapeOpen(out)[by_axis ? 1 : 0];
  if (mask->IsEmpty()) count = 0;
  plan.Record(kernels::kCompact, kernels::CompactParams{&count, LabelOf(mask, executor), by_axis},
              {plan.OperandOf(Cast(mask, DT_BOOL, executor)), plan.OperandOf(values)}, {plan.OperandOf(out)});
}

const aclTensor* CoordinatesOf(const aclTensor* mask, int64_t count, aclOpExecutor* executor) {
  Plan& plan = PlanOf(executor);
  const aclTensor* result = plan.NewTensor(op::Shape{RankOf(mask), count}, DT_INT64);
  plan.Record(kernels::kCompact, kernels::CompactParams{nullptr, LabelOf(mask, executor), true},
              {plan.OperandOf(mask), Operand()}, {plan.OperandOf(result)});
  return result;
}

const aclTensor* PairedMasks(std::span<const aclTensor* const> masks, aclOpExecutor* executor) {
  if (masks.size() == 1) return masks[0];
  Plan& plan = PlanOf(executor);
  op::Shape shape;
  SmallVector<Operand, 2> inputs;
  for (const aclTensor* mask : masks) {
    for (const int64_t extent : mask->GetViewShape()) shape.AppendDim(extent);
    inputs.push_back(plan.OperandOf(mask));
  }
  const aclTensor* result = plan.NewTensor(shape, DT_BOOL);
  const Operand output = plan.OperandOf(result);
  plan.Record(kernels::kPairMasks, 0, inputs, {&output, 1});
  return result;
}

}  // namespace l0op
