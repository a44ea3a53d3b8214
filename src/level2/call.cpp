#include "level2/call.h"

#include <algorithm>

#include "aclnn/opdev/data_type_utils.h"
#include "aclnn/opdev/shape_utils.h"
#include "foothill/level0/layout.h"
#include "opdev/plan.h"

namespace foothill::level2 {
namespace {

using opdev::Argument;

template <class List>
ptrdiff_t PositionIn(const void* list, const void* member) {
  if (list == nullptr) return -1;
  const List& members = *static_cast<const List*>(list);
  const auto* found = std::ranges::find(members, member);
  return found != members.end() ? found - members.begin() : -1;
}

}  // namespace

std::string Call::NameOf(const void* argument) const {
  for (size_t position = 0; position < arguments_.size(); ++position) {
    const Argument& each = arguments_[position];
    const ptrdiff_t member =
        each.kind == Argument::Kind::kTensorList   ? PositionIn<aclTensorList>(each.pointer, argument)
        : each.kind == Argument::Kind::kScalarList ? PositionIn<aclScalarList>(each.pointer, argument)
                                                   : -1;
    if (each.pointer != argument && member < 0) continue;
    const std::string name = opdev::ArgumentName(names_, static_cast<int>(position));
    return member < 0 ? name : fmt::format("{}[{}]", name, member);
  }
  return "an intermediate result";
}

std::string Call::Describe(const aclTensor* tensor) const {
  return fmt::format("{} {}", NameOf(tensor), tensor->GetViewShape());
}

void Call::RefuseType(const TypeTable& types, const std::string& name, DType dtype) const {
  std::string elsewhere;
  for (int family = 0; family < kFamilyCount; ++family) {
    if (!types.On(static_cast<Family>(family)).Has(dtype)) continue;
    elsewhere += fmt::format("{}{}", elsewhere.empty() ? "" : ", ", TraitsOf(static_cast<Family>(family)).name);
  }
  Refuse("{} is {}, which {} does not accept here\nAccepted: {}.{}", name, dtype, TraitsOf(chip_.family).name,
         foothill::NameOf(types.On(chip_.family)),
         elsewhere.empty() ? "" : fmt::format(" {} is accepted by {}.", dtype, elsewhere));
}

DType Call::RequireType(const char* name, aclDataType dtype) const {
  const DType type = op::ToOpDataType(dtype);
  if (!types_.On(chip_.family).Has(type)) RefuseType(types_, name, type);
  return type;
}

void Call::RequireType(const aclTensor* tensor, DType dtype) const {
  if (tensor->GetDataType() != dtype) Refuse("{} is {}, but must be {}", NameOf(tensor), tensor->GetDataType(), dtype);
}

void Call::RequireSameType(const aclTensor* model, Tensors others) const {
  for (const aclTensor* other : others) {
    if (other == nullptr || other->GetDataType() == model->GetDataType()) continue;
    Refuse("{} is {}, but must be {} like {}", NameOf(other), other->GetDataType(), model->GetDataType(),
           NameOf(model));
  }
}

DType Call::RequireCommonType(const aclTensor* a, const aclTensor* b) const {
  const DType common = op::PromoteType(a->GetDataType(), b->GetDataType());
  if (common == DT_UNDEFINED) {
    Refuse("{} is {} and {} is {}, which have no common dtype\nCast one of them first.", NameOf(a), a->GetDataType(),
           NameOf(b), b->GetDataType());
  }
  return common;
}

DType Call::RequireCommonType(const aclTensor* tensor, const aclScalar* scalar, const aclTensor* out) const {
  const DType own = tensor->GetDataType();
  const DType given = scalar->GetDataType();
  if (IsComplex(own) || given == DT_BOOL || (IsInteger(given) && own != DT_BOOL) || (IsFloat(given) && IsFloat(own)))
    return own;
  if (op::PromoteType(own, given) == DT_UNDEFINED) {
    Refuse("{} is {} and {} is {}, which have no common dtype", NameOf(tensor), own, NameOf(scalar), given);
  }
  const bool wide =
      own == DT_DOUBLE || (!IsFloat(own) && (out->GetDataType() == DT_DOUBLE || out->GetDataType() == DT_COMPLEX128));
  if (IsComplex(given)) return wide ? DT_COMPLEX128 : DT_COMPLEX64;
  return IsFloat(given) ? (wide ? DT_DOUBLE : DT_FLOAT) : given;
}

double Call::RequireReal(const aclScalar* scalar) const {
  if (IsComplex(scalar->GetDataType())) Refuse("{} is {}, but must be real", NameOf(scalar), scalar->GetDataType());
  return scalar->ToDouble();
}

void Call::RequireCastable(DType result, const aclTensor* out) const {
  if (result == out->GetDataType() || op::CanCast(result, out->GetDataType())) return;
  Refuse("the result is {}, which cannot go into {}, as that is {}", result, NameOf(out), out->GetDataType());
}

void Call::RequireRank(const aclTensor* tensor, int least, int most) const {
  if (opdev::RankOf(tensor) >= least && opdev::RankOf(tensor) <= most) return;
  Refuse("{} has rank {}, but must have rank {}{}", Describe(tensor), opdev::RankOf(tensor), least,
         most == least ? "" : fmt::format(" to {}", most));
}

void Call::RequireShape(const aclTensor* tensor, const op::Shape& shape) const {
  if (tensor->GetViewShape() == shape || (tensor->Numel() == 1 && shape.GetShapeSize() == 1)) return;
  Refuse("{} is {}, but must be {}", NameOf(tensor), tensor->GetViewShape(), shape);
}

op::Shape Call::RequireBroadcast(Tensors tensors) const {
  op::Shape shape;
  for (const aclTensor* tensor : tensors) {
    if (tensor == nullptr || op::BroadcastInferShape(shape, tensor->GetViewShape(), shape)) continue;
    for (const aclTensor* earlier : tensors) {
      if (earlier == nullptr || op::BroadcastInferShape(earlier->GetViewShape(), tensor->GetViewShape(), shape))
        continue;
      Refuse("{} and {} do not broadcast\nCounted from the last axis, extents must be equal or 1.", Describe(earlier),
             Describe(tensor));
    }
  }
  return shape;
}

void Call::RequireBroadcastInto(Tensors tensors, const aclTensor* out) const {
  const auto is_alike = [&](const aclTensor* tensor) {
    return tensor != nullptr && tensor->GetViewShape() == out->GetViewShape();
  };
  if (!std::ranges::all_of(tensors, is_alike)) RequireShape(out, RequireBroadcast(tensors));
}

level0::AxisSet Call::RequireReducedAxes(const aclIntArray* axes, const aclTensor* tensor) const {
  if (axes == nullptr) return ~level0::AxisSet();
  return level0::ResolveReducedAxes(*axes, opdev::RankOf(tensor), NameOf(axes).c_str(), ACLNN_ERR_PARAM_INVALID);
}

void Call::Store(const aclTensor* result, const aclTensor* out) const {
  l0op::ViewCopy(l0op::Cast(result, out->GetDataType(), executor_), out, executor_);
}

void Call::StoreAlike(const aclTensor* result, const aclTensor* out) const {
  RequireType(out, result->GetDataType());
  RequireShape(out, result->GetViewShape());
  l0op::ViewCopy(result, out, executor_);
}

}  // namespace foothill::level2
