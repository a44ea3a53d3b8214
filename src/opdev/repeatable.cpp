// The C interface to executors that outlive phase two.
#include "opdev/descriptors.h"
#include "opdev/handles.h"

using namespace foothill;
using namespace foothill::opdev;

namespace {

void Rebind(aclOpExecutor* executor, aclTensor* tensor, void* address) {
  if (executor == nullptr) Fail(ACLNN_ERR_INNER_NULLPTR, "executor is null");
  const Plan& plan = PlanOf(executor);
  Storage* storage = plan.FindStorage(&Live(tensor, "tensor", ACLNN_ERR_INNER_NULLPTR));
  if (storage == nullptr) {
    Fail(ACLNN_ERR_PARAM_INVALID,
         "tensor is not one that {}GetWorkspaceSize was given\nThe descriptor chooses the operand; the index does not.",
         plan.name());
  }
  tensor->SetStorageAddr(address);
  storage->address = address;
}

aclnnStatus SetAddress(const char* call, aclOpExecutor* executor, aclTensor* tensor, void* address) {
  return Guard(call, [&] { Rebind(executor, tensor, address); });
}

aclnnStatus SetMemberAddress(const char* call, aclOpExecutor* executor, size_t position, aclTensorList* tensors,
                             void* address) {
  return Guard(call, [&] {
    aclTensorList& list = Live(tensors, "tensors", ACLNN_ERR_INNER_NULLPTR);
    if (position >= list.Size()) {
      Fail(ACLNN_ERR_PARAM_INVALID, "relativeIndex is {}, but the list has {} tensors", position, list.Size());
    }
    Rebind(executor, list[position], address);
  });
}

}  // namespace

aclnnStatus aclSetAclOpExecutorRepeatable(aclOpExecutor* executor) {
  return Guard(__func__, [&] {
    Plan& plan = PlanOf(executor);
    if (const OpenShape* open = plan.open_shape()) {
      Fail(ACLNN_ERR_INNER, "{} cannot be repeated, because the shape of {} depends on the data", plan.name(),
           Plan::NameOf(*open->storage));
    }
    plan.repeatable = true;
  });
}

aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor* executor) {
  return Guard(__func__, [&] {
    if (executor != nullptr) Handles::Retire(executor);
  });
}

#define FOOTHILL_ADDRESS_SETTERS(prefix, side)                                                                        \
  aclnnStatus prefix##Set##side##TensorAddr(aclOpExecutor* executor, size_t /*index*/, aclTensor* tensor,             \
                                            void* addr) {                                                             \
    return SetAddress(__func__, executor, tensor, addr);                                                              \
  }                                                                                                                   \
  aclnnStatus prefix##SetDynamic##side##TensorAddr(aclOpExecutor* executor, size_t /*irIndex*/, size_t relativeIndex, \
                                                   aclTensorList* tensors, void* addr) {                              \
    return SetMemberAddress(__func__, executor, relativeIndex, tensors, addr);                                        \
  }

FOOTHILL_ADDRESS_SETTERS(acl, )
FOOTHILL_ADDRESS_SETTERS(acl, Input)
FOOTHILL_ADDRESS_SETTERS(acl, Output)
FOOTHILL_ADDRESS_SETTERS(Acl, )
FOOTHILL_ADDRESS_SETTERS(Acl, Input)
FOOTHILL_ADDRESS_SETTERS(Acl, Output)
