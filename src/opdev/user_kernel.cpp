// Level-0 steps whose kernels a program registers itself.
#include <algorithm>
#include <map>
#include <mutex>
#include <string>

#include "base/spin_lock.h"
#include "foothill/kernel.h"
#include "opdev/author.h"
#include "opdev/guard.h"

namespace foothill {
namespace {

using namespace opdev;

struct UserKernel {
  kernels::Kernel kernel;
  KernelFunction function;
};

struct UserParams {
  KernelFunction function;
  const Attribute* attributes;
  size_t attribute_count;
};

struct Registry {
  SpinLock lock;
  std::map<std::string, UserKernel, std::less<>> kernels;
};

Registry& TheRegistry() {
  static auto* const registry = new Registry;
  return *registry;
}

void RunUserKernel(const kernels::Call& call) {
  const auto& params = call.Params<UserParams>();
  KernelContext context = {.attributes = params.attributes, .attribute_count = params.attribute_count};
  for (const kernels::View& view : call.inputs)
    context.inputs.push_back({view.data, view.dtype, ShapeOf(view.Shape())});
  for (const kernels::View& view : call.outputs)
    context.outputs.push_back({view.data, view.dtype, ShapeOf(view.Shape())});
  try {
    params.function(context);
  } catch (const std::exception& error) {
    throw kernels::Fault("{}", error.what());
  }
}

const UserKernel& FindKernel(const char* name) {
  Registry& registry = TheRegistry();
  const std::lock_guard guard(registry.lock);
  const auto found = registry.kernels.find(&NotNull(name, "name"));
  if (found != registry.kernels.end()) return found->second;
  Fail(ACLNN_ERR_INNER_FIND_KERNEL_ERROR,
       "no kernel is registered for the step {}\nFoothill runs no Ascend C kernels. Supply one for the CPU with "
       "FOOTHILL_REGISTER_KERNEL.",
       name);
}

const Attribute* CopyAttributes(std::initializer_list<Attribute> attributes, Arena& arena) {
  auto* copies = arena.Reserve<Attribute>(attributes.size());
  std::uninitialized_copy(attributes.begin(), attributes.end(), copies);
  for (Attribute& copy : std::span(copies, attributes.size())) {
    const size_t element = copy.kind == Attribute::Kind::kIntArray     ? sizeof(int64_t)
                           : copy.kind == Attribute::Kind::kFloatArray ? sizeof(float)
                                                                       : 1;
    auto* data = arena.Reserve<std::byte>(copy.size * element);
    std::copy_n(static_cast<const std::byte*>(copy.data), copy.size * element, data);
    copy.data = data;
  }
  return copies;
}

SmallVector<Operand, 4> OperandsOf(const StepTensors& tensors, Plan& plan) {
  SmallVector<Operand, 4> operands;
  for (const aclTensor* tensor : tensors.tensors) {
    operands.push_back(tensor != nullptr && IsTiled(*tensor) ? plan.StorageViewOf(tensor) : plan.OperandOf(tensor));
  }
  return operands;
}

const Attribute& AttributeAt(const KernelContext& context, size_t position, Attribute::Kind kind,
                             const char* kind_name) {
  if (position >= context.attribute_count || context.attributes[position].kind != kind) {
    throw kernels::Fault("the kernel asked for {} at position {} of OP_ATTR, which has none there", kind_name,
                         position);
  }
  return context.attributes[position];
}

template <class T>
op::FVector<T> ValuesOf(const Attribute& attribute) {
  return {static_cast<const T*>(attribute.data), static_cast<const T*>(attribute.data) + attribute.size};
}

}  // namespace

int64_t KernelContext::Int(size_t position) const {
  return AttributeAt(*this, position, Attribute::Kind::kInt, "an integer").integer;
}

double KernelContext::Float(size_t position) const {
  return AttributeAt(*this, position, Attribute::Kind::kFloat, "a float").real;
}

std::string_view KernelContext::String(size_t position) const {
  const Attribute& attribute = AttributeAt(*this, position, Attribute::Kind::kString, "a string");
  return {static_cast<const char*>(attribute.data), attribute.size};
}

op::FVector<int64_t> KernelContext::IntArray(size_t position) const {
  return ValuesOf<int64_t>(AttributeAt(*this, position, Attribute::Kind::kIntArray, "an integer array"));
}

op::FVector<float> KernelContext::FloatArray(size_t position) const {
  return ValuesOf<float>(AttributeAt(*this, position, Attribute::Kind::kFloatArray, "a float array"));
}

bool RegisterKernel(const char* name, KernelFunction function) {
  return Guard("RegisterKernel", [&] {
           NotNull(function, "function");
           Registry& registry = TheRegistry();
           const std::lock_guard guard(registry.lock);
           const auto [entry, added] = registry.kernels.try_emplace(&NotNull(name, "name"));
           if (!added) Fail(ACLNN_ERR_INNER_KEY_CONFLICT, "the step {} already has a kernel", name);
           // Its cost is unknown, so anything but a tiny step goes to the stream's thread.
           const auto estimate = [](const kernels::Call& /*call*/) -> int64_t { return 1'000'000; };
           entry->second = {
               {.name = entry->first.c_str(), .run = RunUserKernel, .estimate = estimate, .dense_only = true},
               function};
         }) == ACLNN_SUCCESS;
}

aclnnStatus AddStep(aclOpExecutor* executor, const char* name, const StepTensors& inputs, const StepTensors& outputs,
                    std::initializer_list<Attribute> attributes) {
  const Plan* known = Handles::Find(executor);
  return Guard(known != nullptr ? known->name() : "AddStep", [&] {
    Plan& plan = PlanOf(executor);
    const UserKernel& user = FindKernel(name);
    const UserParams params = {user.function, CopyAttributes(attributes, plan.arena()), attributes.size()};
    plan.Record(user.kernel, params, OperandsOf(inputs, plan), OperandsOf(outputs, plan));
  });
}

}  // namespace foothill
