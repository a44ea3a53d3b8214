#include "opdev/launch.h"

#include "opdev/describe.h"
#include "opdev/descriptors.h"
#include "opdev/guard.h"
#include "opdev/handles.h"
#include "opdev/replay.h"
#include "runtime/observer.h"

namespace foothill::opdev {
namespace {

// A plan with its addresses: a value that can be replayed any number of times.
class Launch final : public runtime::Work {
 public:
  Launch(Plan& plan, void* workspace, uint64_t workspace_size, Overflow overflow)
      : plan_(plan),
        binding_(plan, workspace, workspace_size),
        overflow_(overflow),
        workspace_(workspace),
        workspace_size_(workspace_size) {}

  const char* Name() const override { return plan_.name(); }
  void Run() override { Replay(plan_, binding_, overflow_); }
  int64_t EstimatedNanoseconds() const override { return plan_.estimated_nanoseconds(); }
  std::span<const runtime::ByteRange> Memory() const override { return binding_.device_memory(); }
  std::unique_ptr<Task> Keep() override { return std::unique_ptr<Task>(new Launch(*this)); }
  void Describe(runtime::Activity& activity) const override {
    activity.workspace = reinterpret_cast<uintptr_t>(workspace_);
    activity.workspace_given = workspace_size_;
    activity.overflow = overflow_;
    DescribeLaunch(plan_, binding_, activity);
  }

 private:
  Launch(const Launch& other)
      : plan_(other.plan_), kept_(Handles::Share(other.plan_)), binding_(other.binding_), overflow_(other.overflow_) {}

  Plan& plan_;
  Handles::Reference kept_;
  Binding binding_;
  Overflow overflow_;
  // As given, for Describe, which is asked before the launch is kept.
  void* workspace_ = nullptr;
  uint64_t workspace_size_ = 0;
};

runtime::Stream& StreamFor(aclrtStream handle) {
  try {
    return runtime::StreamForLaunch(handle);
  } catch (const Error& error) {
    Fail(ACLNN_ERR_RUNTIME_ERROR, "the runtime answered {}: {}", error.code(), error.what());
  }
}

void LaunchForShape(runtime::Stream& stream, Launch& launch, const OpenShape& open) {
  const Storage& out = *open.storage;
  try {
    runtime::SubmitAndWait(stream, launch);
  } catch (const Error& error) {
    Fail(ACLNN_ERR_RUNTIME_ERROR, "it must wait for the shape of {}, but the runtime answered {}: {}",
         Plan::NameOf(out), error.code(), error.what());
  }
  if (SerialOf(*out.descriptor) == out.serial) const_cast<aclTensor*>(out.descriptor)->SetViewShape(open.shape);
}

}  // namespace

aclnnStatus RunExecutor(const char* call, void* workspace, uint64_t workspace_size, aclOpExecutor* executor,
                        aclrtStream stream) noexcept {
  if (call == nullptr) {
    const Plan* plan = Handles::Find(executor);
    call = plan != nullptr ? plan->name() : "CommonOpExecutorRun";
  }
  return Guard(call, [&] {
    Plan& plan = PlanOf(executor);
    // The executor is gone afterwards whether or not the launch works.
    const Handles::Reference consumed = plan.repeatable ? nullptr : Handles::Retire(executor);
    plan.Finish();
    runtime::Stream& target = StreamFor(stream);
    Launch launch(plan, workspace, workspace_size, runtime::OverflowOf(target));
    if (plan.open_shape() == nullptr) return runtime::Submit(target, launch);
    LaunchForShape(target, launch, *plan.open_shape());
  });
}

}  // namespace foothill::opdev

aclnnStatus CommonOpExecutorRun(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
  return foothill::opdev::RunExecutor(nullptr, workspace, workspaceSize, executor, stream);
}
