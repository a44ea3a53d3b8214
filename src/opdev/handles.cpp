#include "opdev/handles.h"

#include "opdev/recycler.h"
#include "runtime/observer.h"

namespace foothill::opdev {

Plan& Handles::Take(uint32_t name_id) {
  Plan& plan = *Recycler<Plan>::Take().object;
  if (plan.index_ < 0) Enrol(plan);
  // Never 0, so that no handle is null.
  plan.generation_ = plan.generation_ % ((1 << (64 - kNameBits - kIndexBits)) - 1) + 1;
  plan.name_ = NameOfId(name_id);
  plan.references_.store(1, std::memory_order_relaxed);
  plan.handle_.store(((uint64_t{plan.generation_} << kNameBits | name_id) << kIndexBits) | plan.index_,
                     std::memory_order_release);
  return plan;
}

Handles::Reference Handles::CreateTrial(uint32_t name_id) {
  Reference plan(&Take(name_id));
  plan->throws = true;
  return plan;
}

Plan& Handles::Create(uint32_t name_id) {
  Plan& plan = Take(name_id);
  runtime::Notify([&](runtime::Observer& observer) { observer.Created("executor", plan.handle(), nullptr); });
  return plan;
}

void Handles::Enrol(Plan& plan) {
  static auto& lock = *new SpinLock;
  static int count = 0;
  std::unique_lock guard(lock);
  if (count == 1 << kIndexBits) {
    guard.unlock();
    Recycler<Plan>::Give(&plan);
    Fail(ACLNN_ERR_INNER_CREATE_EXECUTOR, "{} executors are alive\nLaunch or destroy each one.", 1 << kIndexBits);
  }
  auto& chunk = chunks_[count >> kChunkBits];
  if (chunk.load() == nullptr) chunk.store(new std::atomic<Plan*>[1 << kChunkBits]);
  chunk.load()[count % (1 << kChunkBits)].store(&plan);
  plan.index_ = count++;
}

Handles::Reference Handles::Retire(const aclOpExecutor* executor) {
  Plan& plan = Get(executor);
  auto handle = reinterpret_cast<uint64_t>(executor);
  if (!plan.handle_.compare_exchange_strong(handle, 0)) Refuse(executor);
  runtime::Notify([&](runtime::Observer& observer) { observer.Destroyed(executor); });
  return Reference(&plan);
}

void Handles::Release::operator()(Plan* plan) const {
  if (plan->references_.load(std::memory_order_acquire) != 1 && plan->references_.fetch_sub(1) != 1) return;
  plan->Reset();
  Recycler<Plan>::Give(plan);
}

void Handles::Refuse(const aclOpExecutor* executor) {
  if (executor == nullptr) Fail(ACLNN_ERR_PARAM_NULLPTR, "executor is null");
  const auto handle = reinterpret_cast<uintptr_t>(executor);
  const char* name = NameOfId(handle >> kIndexBits & ((1 << kNameBits) - 1));
  if (name == nullptr || handle >> (kIndexBits + kNameBits) == 0 ||
      PlanAt(handle & ((1 << kIndexBits) - 1)) == nullptr) {
    Fail(ACLNN_ERR_PARAM_INVALID, "executor {:#x} did not come from a GetWorkspaceSize call", handle);
  }
  Fail(ACLNN_ERR_PARAM_INVALID,
       "the executor of {0} was already launched or destroyed\n"
       "Phase two frees its executor. Call {0}GetWorkspaceSize again, or aclSetAclOpExecutorRepeatable first.",
       name);
}

}  // namespace foothill::opdev
