#include "level2/operator.h"

#include <algorithm>
#include <cstring>
#include <vector>

#include "base/settings.h"
#include "opdev/descriptors.h"
#include "opdev/handles.h"
#include "runtime/observer.h"

namespace foothill::level2 {
namespace {

using opdev::Argument;
using opdev::Descriptor;

// In the order of their names. It is complete once the library is loaded.
std::vector<const foothillOperatorInfo*>& AllOperators() {
  static auto* const operators = new std::vector<const foothillOperatorInfo*>;
  return *operators;
}

void CheckAlive(const Call& call, const Descriptor* descriptor) {
  if (opdev::SerialOf(*descriptor) == Descriptor::kDestroyed)
    Refuse("{} was already destroyed", call.NameOf(descriptor));
}

void CheckTensor(const Call& call, const aclTensor* tensor, bool may_be_tiled) {
  CheckAlive(call, tensor);
  if (const char* flaw = opdev::TensorAccess::FlawOf(*tensor)) Refuse("{} {}", call.Describe(tensor), flaw);
  if (!may_be_tiled && opdev::IsTiled(*tensor)) {
    Refuse("{} is stored as {}, but only plain formats such as ND are accepted here", call.NameOf(tensor),
           tensor->GetStorageFormat());
  }
}

template <class List>
void CheckMembers(const Call& call, const Argument& argument) {
  const List& list = *static_cast<const List*>(argument.pointer);
  CheckAlive(call, &list);
  for (uint64_t position = 0; position < list.Size(); ++position) {
    if (list[position] == nullptr) {
      if (!argument.optional) Fail(ACLNN_ERR_PARAM_NULLPTR, "{}[{}] is null", call.NameOf(&list), position);
    } else if constexpr (std::is_same_v<List, aclTensorList>) {
      CheckTensor(call, list[position], argument.may_be_tiled);
    } else {
      CheckAlive(call, list[position]);
    }
  }
}

void CheckArguments(const Call& call, const char* names, std::span<const Argument> arguments) {
  for (const Argument& argument : arguments) {
    if (argument.kind == Argument::Kind::kValue || argument.pointer != nullptr || argument.optional) continue;
    Fail(ACLNN_ERR_PARAM_NULLPTR, "{} is null",
         opdev::ArgumentName(names, static_cast<int>(&argument - arguments.data())));
  }
  for (const Argument& argument : arguments) {
    if (argument.pointer == nullptr) continue;
    if (argument.kind == Argument::Kind::kTensor)
      CheckTensor(call, static_cast<const aclTensor*>(argument.pointer), argument.may_be_tiled);
    if (argument.kind == Argument::Kind::kDescriptor)
      CheckAlive(call, static_cast<const Descriptor*>(argument.pointer));
    if (argument.kind == Argument::Kind::kTensorList) CheckMembers<aclTensorList>(call, argument);
    if (argument.kind == Argument::Kind::kScalarList) CheckMembers<aclScalarList>(call, argument);
  }
}

}  // namespace

Operator::Operator(const char* name, const TypeTable& types)
    : info_{name, {}}, types_(types), name_id_(opdev::InternName(name)) {
  for (int family = 0; family < kFamilyCount; ++family)
    info_.dtypes[family] = types.On(static_cast<Family>(family)).bits();
  auto& all = AllOperators();
  all.insert(std::ranges::partition_point(all, [&](const auto* other) { return std::strcmp(other->name, name) < 0; }),
             &info_);
}

void Operator::TryOtherChips(const char* names, std::span<const Argument> arguments,
                             FunctionRef<void(const Call&)> body) const {
  for (int index = 0; index < kFamilyCount; ++index) {
    const auto family = static_cast<Family>(index);
    if (family == GetSettings().chip->family) continue;
    const opdev::Handles::Reference trial = opdev::Handles::CreateTrial(name_id_);
    try {
      body(Call(trial->handle(), TypicalChipOf(family), types_, names, arguments));
    } catch (const Error& error) {
      runtime::Notify(
          [&](runtime::Observer& observer) { observer.RefusedElsewhere(family, info_.name, error.what()); });
    }
  }
}

aclnnStatus Operator::Record(const char* names, std::initializer_list<Argument> arguments, uint64_t* workspace_size,
                             aclOpExecutor** executor, FunctionRef<void(const Call&)> body) const noexcept {
  aclOpExecutor* created = nullptr;
  const aclnnStatus status = opdev::Guard(info_.name, [&] {
    uint64_t& size = opdev::NotNull(workspace_size, "workspaceSize");
    aclOpExecutor*& result = opdev::NotNull(executor, "executor");
    opdev::Plan& plan = opdev::Handles::Create(name_id_);
    plan.throws = true;
    created = plan.handle();
    const Call call(created, *GetSettings().chip, types_, names, arguments);
    CheckArguments(call, names, arguments);
    plan.Declare(names, arguments);
    body(call);
    const uint64_t asked = plan.AskForWorkspace();
    plan.throws = false;
    if (GetSettings().check != CheckMode::kOff) TryOtherChips(names, arguments, body);
    size = asked;
    result = created;
  });
  if (status != ACLNN_SUCCESS) aclDestroyAclOpExecutor(created);
  return status;
}

}  // namespace foothill::level2

const foothillOperatorInfo* foothillGetOperator(size_t index) {
  const auto& all = foothill::level2::AllOperators();
  return index < all.size() ? all[index] : nullptr;
}
