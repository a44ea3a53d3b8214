#include <algorithm>

#include "aclnn/opdev/data_type_utils.h"
#include "aclnnop/aclnn_cat.h"
#include "aclnnop/aclnn_stack.h"
#include "level0/assemble.h"
#include "level0/views.h"
#include "level2/conversion/checks.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

constexpr TypeTable kJoinTypes = kStandard | kWideUnsigned | kFloat8;

// The dtype in which the members meet.
DType RequireMembers(const Call& call, const aclTensorList& tensors, const aclTensor* out) {
  if (tensors.Size() == 0) Refuse("tensors is empty, but needs at least one member");
  DType dtype = tensors[0]->GetDataType();
  for (const aclTensor* member : tensors) {
    call.RequireTypes({member});
    dtype = op::PromoteType(dtype, call.RequireCommonType(tensors[0], member));
  }
  call.RequireTypes({out});
  call.RequireCastable(dtype, out);
  return dtype;
}

// As in PyTorch, a tensor of shape [0] can be joined to any other.
bool HasShape(const aclTensor* tensor) { return RankOf(tensor) != 1 || !tensor->IsEmpty(); }

}  // namespace

op::Shape RequireJoinedShape(const Call& call, std::span<const aclTensor* const> members, const aclTensor* model,
                             int axis) {
  op::Shape shape = model->GetViewShape();
  int64_t length = 0;
  for (const aclTensor* member : members) {
    if (!HasShape(member)) continue;
    shape[axis] = member->GetViewShape().GetDim(axis);
    if (member->GetViewShape() != shape)
      Refuse("{} and {} differ outside axis {}, along which they are joined", call.Describe(model),
             call.Describe(member), axis);
    length += shape[axis];
  }
  shape[axis] = length;
  return shape;
}

FOOTHILL_OPERATOR(Cat, kJoinTypes | kFloat4, (const aclTensorList* tensors, int64_t dim, aclTensor* out),
                  (tensors, dim, out)) {
  const DType dtype = RequireMembers(call, *tensors, out);
  const auto* shaped = std::ranges::find_if(*tensors, HasShape);
  if (shaped == tensors->end()) return call.RequireShape(out, {0});
  call.RequireRank(*shaped, 1, kernels::kMaxRank);
  const int axis = Call::RequireAxis("dim", dim, *shaped);
  const op::Shape shape = RequireJoinedShape(call, *tensors, *shaped, axis);
  call.RequireShape(out, shape);
  call.Store(l0op::Concatenated(*tensors, axis, shape, dtype, call), out);
}

FOOTHILL_OPERATOR(Stack, kJoinTypes, (const aclTensorList* tensors, int64_t dim, aclTensor* out), (tensors, dim, out)) {
  const DType dtype = RequireMembers(call, *tensors, out);
  const aclTensor* first = (*tensors)[0];
  call.RequireRank(first, 0, kernels::kMaxRank - 1);
  const int axis = level0::ResolveAxis(dim, RankOf(first) + 1, "dim", ACLNN_ERR_PARAM_INVALID);
  SmallVector<const aclTensor*, 8> parts;
  for (const aclTensor* member : *tensors) {
    if (member->GetViewShape() != first->GetViewShape())
      Refuse("{} and {} must have the same shape", call.Describe(first), call.Describe(member));
    parts.push_back(l0op::Unsqueezed(member, axis, call));
  }
  op::Shape shape = parts[0]->GetViewShape();
  shape[axis] = std::ssize(parts);
  call.RequireShape(out, shape);
  call.Store(l0op::Concatenated(parts, axis, shape, dtype, call), out);
}

}  // namespace foothill::level2
