#include "harness/invocation.h"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "harness/environment.h"

namespace harness {
namespace {

constexpr size_t kGuardBytes = 192;
// As a float of any width this is NaN, so a stray read spoils the result.
constexpr uint8_t kPoison = 0xFF;

void Must(int status) {
  if (status != ACL_SUCCESS) throw std::runtime_error("the harness's own call failed: " + RecentMessage());
}

}  // namespace

Tensors::Tensors(const Args& all) {
  for (const Arg& arg : all) {
    if (arg.kind == Arg::Kind::kTensor) args.push_back(&arg);
    for (const Arg& member : arg.members) {
      if (member.kind == Arg::Kind::kTensor) args.push_back(&member);
    }
  }
  for (const Arg* arg : args) contents.push_back(arg->is_read ? EncodeAll(arg->array) : Bytes());
}

Invocation::Invocation(const Api& api, const Args& args, const Tensors& tensors, const Arrangement& arrangement)
    : api_(api), tensors_(tensors), rebinds_(arrangement.rebinds) {
  if (args.size() != api.arity)
    throw std::invalid_argument(std::string(api.name) + " takes " + std::to_string(api.arity) + " arguments");
  for (size_t tensor = 0; tensor < tensors.args.size(); ++tensor) {
    const size_t layout = (static_cast<size_t>(arrangement.layout) + (arrangement.mixed ? tensor : 0)) % kLayoutCount;
    placements_.emplace_back(*tensors.args[tensor], static_cast<Layout>(layout));
  }
  size_t end = kGuardBytes;
  for (int tensor = 0; tensor < static_cast<int>(placements_.size()); ++tensor) {
    starts_.push_back(end);
    const size_t guest_size = tensor == arrangement.host ? placements_[arrangement.guest].buffer_size() : 0;
    end += (std::max(placements_[tensor].buffer_size(), guest_size) + 63) / 64 * 64 + kGuardBytes;
  }
  if (arrangement.guest >= 0) {
    starts_[arrangement.guest] =
        starts_[arrangement.host] + arrangement.shift * BitsOf(tensors.args[arrangement.guest]->array.dtype) / 8;
  }
  before_.assign(end, kPoison);
  for (size_t tensor = 0; tensor < placements_.size(); ++tensor) {
    if (tensors.args[tensor]->is_read) placements_[tensor].Scatter(tensors.contents[tensor], &before_[starts_[tensor]]);
  }
  Must(aclrtMalloc(reinterpret_cast<void**>(&device_), end, ACL_MEM_MALLOC_HUGE_FIRST));
  Must(aclrtMemcpy(device_, end, before_.data(), end, ACL_MEMCPY_HOST_TO_DEVICE));
  size_t next_tensor = 0;
  for (const Arg& arg : args) slots_.push_back(Create(arg, next_tensor, false));
}

Invocation::~Invocation() {
  for (const auto& cleanup : cleanups_) cleanup();
  aclrtFree(device_);
}

aclTensor* Invocation::CreateTensor(size_t tensor) {
  const Arg& arg = *tensors_.args[tensor];
  const Placement& placement = placements_[tensor];
  const Dims& shape = arg.view_shape ? *arg.view_shape : arg.array.shape;
  const Dims storage = arg.view_shape
                           ? arg.array.shape
                           : Dims{static_cast<int64_t>(placement.buffer_size() * 8 / BitsOf(arg.array.dtype))};
  const int64_t* strides = !arg.view_shape ? placement.strides().data() : arg.strides ? arg.strides->data() : nullptr;
  void* data = rebinds_ || arg.array.size() == 0 ? nullptr : device_ + starts_[tensor];
  return descriptors_.emplace_back(aclCreateTensor(shape.data(), shape.size(), arg.array.dtype, strides,
                                                   placement.offset(), arg.format, storage.data(), storage.size(),
                                                   data));
}

Slot Invocation::Create(const Arg& arg, size_t& next_tensor, bool is_member) {
  const auto owned = [&](auto* descriptor, auto destroy) {
    if (!is_member) cleanups_.emplace_back([=] { destroy(descriptor); });
    return Slot{descriptor};
  };
  const auto members = [&]<class T>(T* /*type*/) {
    std::vector<const T*> created;
    for (const Arg& member : arg.members) created.push_back(static_cast<T*>(Create(member, next_tensor, true).pointer));
    return created;
  };
  Bytes values = arg.kind == Arg::Kind::kTensor ? Bytes() : EncodeAll(arg.array);
  const size_t count = arg.array.size();
  switch (arg.kind) {
    case Arg::Kind::kText:
      return {const_cast<char*>(arg.text.c_str())};
    case Arg::Kind::kTensor:
      return owned(CreateTensor(next_tensor++), aclDestroyTensor);
    case Arg::Kind::kScalar:
      return owned(aclCreateScalar(values.data(), arg.array.dtype), aclDestroyScalar);
    case Arg::Kind::kInts:
      return owned(aclCreateIntArray(reinterpret_cast<int64_t*>(values.data()), count), aclDestroyIntArray);
    case Arg::Kind::kFloats:
      return owned(aclCreateFloatArray(reinterpret_cast<float*>(values.data()), count), aclDestroyFloatArray);
    case Arg::Kind::kBools:
      return owned(aclCreateBoolArray(reinterpret_cast<bool*>(values.data()), count), aclDestroyBoolArray);
    case Arg::Kind::kTensorList:
      return owned(aclCreateTensorList(members(static_cast<aclTensor*>(nullptr)).data(), arg.members.size()),
                   aclDestroyTensorList);
    case Arg::Kind::kScalarList:
      return owned(aclCreateScalarList(members(static_cast<aclScalar*>(nullptr)).data(), arg.members.size()),
                   aclDestroyScalarList);
    default:
      return {nullptr, arg.number};
  }
}

int Invocation::Launch() {
  aclOpExecutor* executor = nullptr;
  std::vector<Slot> slots = slots_;
  slots.insert(slots.end(), {{&workspace_size_}, {static_cast<void*>(&executor)}});
  if (const int status = api_.invoke(api_.phase_one, slots.data()); status != ACL_SUCCESS) return status;
  if (rebinds_) {
    Must(aclSetAclOpExecutorRepeatable(executor));
    cleanups_.emplace_back([=] { aclDestroyAclOpExecutor(executor); });
    for (size_t tensor = 0; tensor < descriptors_.size(); ++tensor)
      Must(aclSetTensorAddr(executor, tensor, descriptors_[tensor], device_ + starts_[tensor]));
  }
  void* workspace = nullptr;
  if (workspace_size_ > 0) {
    Must(aclrtMalloc(&workspace, workspace_size_, ACL_MEM_MALLOC_HUGE_FIRST));
    cleanups_.emplace_back([=] { aclrtFree(workspace); });
    Must(aclrtMemset(workspace, workspace_size_, kPoison, workspace_size_));
  }
  const int status = api_.phase_two(workspace, workspace_size_, executor, TestStream());
  return status != ACL_SUCCESS ? status : aclrtSynchronizeStream(TestStream());
}

int Invocation::Run() {
  RecentMessage();
  const int status = Launch();
  if (status != ACL_SUCCESS) message_ = RecentMessage();
  after_.resize(before_.size());
  Must(aclrtMemcpy(after_.data(), after_.size(), device_, after_.size(), ACL_MEMCPY_DEVICE_TO_HOST));
  return status;
}

Bytes Invocation::Contents(size_t tensor) const { return placements_[tensor].Gather(&after_[starts_[tensor]]); }

bool Invocation::TouchedOtherMemory(bool outputs_too) const {
  Bytes allowed = before_;
  for (size_t tensor = 0; tensor < placements_.size() && !outputs_too; ++tensor) {
    if (tensors_.args[tensor]->is_written) placements_[tensor].Scatter(Contents(tensor), &allowed[starts_[tensor]]);
  }
  return allowed != after_;
}

}  // namespace harness
