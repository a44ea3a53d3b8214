#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

#include "opdev/names.h"
#include "opdev/plan.h"

namespace foothill::opdev {

// An aclOpExecutor* is a number: a generation, the operator's name and a place in a table of plans. Any value can
// therefore be checked, and a stale one still says whose it was.
class Handles {
 public:
  // Drops one reference. The last one recycles the plan.
  struct Release {
    void operator()(Plan* plan) const;
  };
  using Reference = std::unique_ptr<Plan, Release>;

  // A new plan, whose handle holds its one reference.
  static Plan& Create(uint32_t name_id);

  // A plan that throws, that no observer hears of, and that goes with the reference.
  static Reference CreateTrial(uint32_t name_id);

  static Plan* Find(const aclOpExecutor* executor) {
    const auto handle = reinterpret_cast<uintptr_t>(executor);
    Plan* plan = PlanAt(handle & ((1 << kIndexBits) - 1));
    return plan != nullptr && handle != 0 && plan->handle_.load(std::memory_order_acquire) == handle ? plan : nullptr;
  }
  // Throws an Error that says why there is none.
  static Plan& Get(const aclOpExecutor* executor) {
    Plan* plan = Find(executor);
    if (plan == nullptr) Refuse(executor);
    return *plan;
  }

  // Makes the handle stale, and takes over its reference.
  static Reference Retire(const aclOpExecutor* executor);
  static Reference Share(Plan& plan) {
    plan.references_.fetch_add(1, std::memory_order_relaxed);
    return Reference(&plan);
  }

 private:
  static constexpr int kIndexBits = 22;
  static constexpr int kChunkBits = 10;

  static Plan* PlanAt(uint64_t index) {
    const auto* chunk = chunks_[index >> kChunkBits].load(std::memory_order_acquire);
    return chunk != nullptr ? chunk[index & ((1 << kChunkBits) - 1)].load(std::memory_order_acquire) : nullptr;
  }
  static Plan& Take(uint32_t name_id);
  static void Enrol(Plan& plan);
  [[noreturn]] static void Refuse(const aclOpExecutor* executor);

  static inline std::atomic<std::atomic<Plan*>*> chunks_[1 << (kIndexBits - kChunkBits)];
};

inline Plan& PlanOf(const aclOpExecutor* executor) { return Handles::Get(executor); }

}  // namespace foothill::opdev
