#include "opdev/plan.h"

#include <algorithm>
#include <unordered_map>

#include "base/integers.h"
#include "base/settings.h"
#include "kernels/map.h"
#include "opdev/describe.h"
#include "opdev/descriptors.h"
#include "opdev/fusion.h"
#include "opdev/scalar.h"
#include "opdev/workspace.h"
#include "runtime/observer.h"

namespace foothill::opdev {
namespace {

constexpr int kStepFailed = ACLNN_ERR_INNER_NULLPTR;
constexpr size_t kMostSearchedInLine = 16;

bool IsEmpty(const Operand& operand) { return operand.storage == nullptr || operand.Count() == 0; }

int64_t Estimate(const Step& step) {
  int64_t elements = 0;
  for (const std::span<Operand> operands : {step.inputs, step.outputs}) {
    for (const Operand& operand : operands) elements += operand.Count();
  }
  constexpr int64_t kNegligibleElements = 1024;
  if (step.kernel->estimate == nullptr || elements < kNegligibleElements) return 100 + elements / 8;
  const SmallVector<kernels::View, 8> inputs(step.inputs.begin(), step.inputs.end());
  const SmallVector<kernels::View, 4> outputs(step.outputs.begin(), step.outputs.end());
  return step.kernel->estimate({inputs, outputs, step.params, Overflow::kInfNan});
}

}  // namespace

std::string ArgumentName(const char* names, int position) {
  std::string_view rest = names;
  for (; position > 0; --position) rest.remove_prefix(std::min(rest.find(','), rest.size() - 1) + 1);
  rest = rest.substr(0, rest.find(','));
  rest = rest.substr(0, rest.find(')'));
  return std::string(rest.substr(rest.find_last_of("( ") + 1));
}

struct Plan::DescriptorIndex : std::unordered_map<const aclTensor*, Storage*> {};

Plan::Plan() = default;
Plan::~Plan() = default;

void Plan::Reset() {
  throws = repeatable = false;
  state_ = State::kRecording;
  workspace_bytes_ = estimated_nanoseconds_ = 0;
  open_shape_ = nullptr;
  workspace_asked_ = 0;
  steps_.clear();
  imported_.clear();
  index_of_imported_.reset();
  used_storages_.clear();
  arena_.Reset();
}

void Plan::Declare(const char* names, std::span<const Argument> arguments) {
  const auto declare = [&](const aclTensor* tensor, size_t argument, int list_position) {
    if (tensor == nullptr) return;
    Storage& storage = *Import(tensor);
    if (storage.argument_names != nullptr || storage.kind != Storage::Kind::kCallers) return;
    storage.argument_names = names;
    storage.argument = static_cast<int>(argument);
    storage.list_position = list_position;
    if (!runtime::IsObserved() || TensorAccess::FlawOf(*tensor) != nullptr || BitsOf(tensor->GetDataType()) == 0)
      return;
    storage.declared =
        new (arena_.Reserve<Operand>(1)) Operand(IsTiled(*tensor) ? StorageViewOf(tensor) : OperandOf(tensor));
  };
  for (size_t position = 0; position < arguments.size(); ++position) {
    const Argument& argument = arguments[position];
    if (argument.kind == Argument::Kind::kTensor)
      declare(static_cast<const aclTensor*>(argument.pointer), position, -1);
    if (argument.kind != Argument::Kind::kTensorList || argument.pointer == nullptr) continue;
    int list_position = 0;
    for (const aclTensor* member : *static_cast<const aclTensorList*>(argument.pointer))
      declare(member, position, list_position++);
  }
}

std::string Plan::NameOf(const aclTensor* tensor) const {
  const Storage* storage = FindStorage(tensor);
  return storage != nullptr ? NameOf(*storage) : "a tensor";
}

std::string Plan::NameOf(const Storage& storage) {
  if (storage.label != nullptr) return storage.label;
  if (storage.kind == Storage::Kind::kIntermediate) return "an intermediate result";
  if (storage.kind == Storage::Kind::kConstant) return "a constant";
  if (storage.argument_names == nullptr) return "a tensor";
  const std::string name = ArgumentName(storage.argument_names, storage.argument);
  return storage.list_position < 0 ? name : fmt::format("{}[{}]", name, storage.list_position);
}

Storage* Plan::FindStorage(const aclTensor* tensor) const {
  if (Storage* own = TensorAccess::StorageOf(*tensor)) return own;
  // An operator may destroy a descriptor of its own and create another, which then has the same address.
  const auto is_it = [&](const Storage* storage) {
    return storage->descriptor == tensor && storage->serial == tensor->serial;
  };
  if (index_of_imported_ != nullptr) {
    const auto found = index_of_imported_->find(tensor);
    return found != index_of_imported_->end() && is_it(found->second) ? found->second : nullptr;
  }
  for (Storage* storage : imported_) {
    if (is_it(storage)) return storage;
  }
  return nullptr;
}

Storage* Plan::NewStorage(Storage::Kind kind) {
  auto* storage = arena_.New<Storage>();
  storage->kind = kind;
  return storage;
}

Storage* Plan::ImportNew(const aclTensor* tensor) {
  Storage* storage = NewStorage(Storage::Kind::kCallers);
  storage->descriptor = tensor;
  storage->serial = tensor->serial;
  storage->address = tensor->GetStorageAddr();
  if (imported_.size() < kMostSearchedInLine) return imported_.emplace_back(storage);
  if (index_of_imported_ == nullptr) {
    index_of_imported_ = std::make_unique<DescriptorIndex>();
    for (Storage* earlier : imported_) (*index_of_imported_)[earlier->descriptor] = earlier;
  }
  return (*index_of_imported_)[tensor] = storage;
}

aclTensor* Plan::NewTensor(std::span<const int64_t> shape, DType dtype, op::Format format) {
  auto* tensor = arena_.New<aclTensor>();
  TensorAccess::Describe(*tensor, shape, nullptr, 0, dtype, format);
  TensorAccess::SetStorage(*tensor, NewStorage(Storage::Kind::kIntermediate));
  return tensor;
}

aclTensor* Plan::NewConstant(std::span<const int64_t> shape, const void* values, DType values_dtype, DType dtype) {
  if (!kNumericTypes.Has(dtype)) Fail(kStepFailed, "a constant cannot be {}", dtype);
  aclTensor* tensor = NewTensor(shape, dtype);
  Storage& storage = *TensorAccess::StorageOf(*tensor);
  storage.kind = Storage::Kind::kConstant;
  storage.constant_bytes = CeilDiv(tensor->Numel() * BitsOf(dtype), 8);
  storage.address = arena_.Allocate(storage.constant_bytes);
  ConvertValues(values, values_dtype, storage.address, dtype, tensor->Numel());
  return tensor;
}

aclTensor* Plan::NewView(const Operand& view, op::Format format) {
  auto* tensor = arena_.New<aclTensor>();
  TensorAccess::Describe(*tensor, view.Shape(), view.strides, view.offset, view.dtype, format);
  TensorAccess::SetStorage(*tensor, view.storage);
  return tensor;
}

Operand Plan::OperandOf(const aclTensor* tensor) {
  Operand operand;
  if (tensor == nullptr) return operand;
  operand.storage = Import(&Live(tensor, "a tensor"));
  const op::Shape& shape = tensor->GetViewShape();
  if (const char* flaw = TensorAccess::FlawOf(*tensor)) Fail(kStepFailed, "{} {} {}", NameOf(tensor), shape, flaw);
  if (BitsOf(tensor->GetDataType()) == 0)
    Fail(kStepFailed, "{} is {}, which no step takes", NameOf(tensor), tensor->GetDataType());
  if (IsTiled(*tensor)) {
    Fail(kStepFailed, "{} is stored as {}, which this step cannot take", NameOf(tensor), tensor->GetStorageFormat());
  }
  operand.dtype = tensor->GetDataType();
  operand.offset = tensor->GetViewOffset();
  // The stride of an axis of extent 1 may be any number at all.
  for (size_t axis = 0; axis < shape.GetDimNum(); ++axis) {
    operand.Append(shape[axis], shape[axis] == 1 || tensor->IsEmpty() ? 0 : tensor->GetViewStrides()[axis]);
  }
  return operand;
}

Operand Plan::StorageViewOf(const aclTensor* tensor) {
  auto* stored = arena_.New<aclTensor>();
  TensorAccess::Describe(*stored, tensor->GetStorageShape(), nullptr, tensor->GetViewOffset(), tensor->GetDataType(),
                         ge::FORMAT_ND);
  TensorAccess::SetStorage(*stored, Import(tensor));
  return OperandOf(stored);
}

void Plan::Append(const kernels::Kernel& kernel, const void* params, std::span<const Operand> inputs,
                  std::span<const Operand> outputs) {
  if (state_ != State::kRecording) Fail(kStepFailed, "a step was recorded after GetWorkspaceSize");
  if (std::ranges::all_of(outputs, IsEmpty)) return;
  if (&kernel != &kernels::kMap) {
    const auto is_strided = [&](const Operand& operand) {
      return kernel.dense_only && !IsEmpty(operand) && !operand.IsDense();
    };
    const auto is_unfit = [&](const Operand& output) {
      return is_strided(output) || (!IsEmpty(output) && output.MayOverlapItself());
    };
    if (std::ranges::any_of(inputs, is_strided) || std::ranges::any_of(outputs, is_unfit)) {
      return RecordThroughDenseCopies(kernel, params, inputs, outputs);
    }
  }
  Operand* operands = arena_.Reserve<Operand>(inputs.size() + outputs.size());
  std::uninitialized_copy(outputs.begin(), outputs.end(),
                          std::uninitialized_copy(inputs.begin(), inputs.end(), operands));
  auto* step = new (arena_.Reserve<Step>(1))
      Step{&kernel, params, {operands, inputs.size()}, {operands + inputs.size(), outputs.size()}};
  for (Operand& input : step->inputs) {
    if (input.storage != nullptr) input.version = input.storage->writes;
  }
  for (Operand& output : step->outputs) {
    if (output.storage == nullptr) continue;
    if (output.storage->kind == Storage::Kind::kConstant) Fail(kStepFailed, "a constant cannot be written");
    output.version = output.storage->writes++;
    output.writer = step;
    output.previous_write = std::exchange(output.storage->last_write, &output);
  }
  steps_.push_back(step);
}

void Plan::RecordThroughDenseCopies(const kernels::Kernel& kernel, const void* params, std::span<const Operand> inputs,
                                    std::span<const Operand> outputs) {
  const auto dense_copy = [&](const Operand& operand) {
    if (IsEmpty(operand) || operand.IsDense()) return operand;
    const Operand copy = OperandOf(NewTensor(operand.Shape(), operand.dtype));
    RecordCopy(operand, copy);
    return copy;
  };
  SmallVector<Operand, 4> dense_inputs;
  SmallVector<Operand, 4> dense_outputs;
  for (const Operand& input : inputs) dense_inputs.push_back(kernel.dense_only ? dense_copy(input) : input);
  // Outputs are copied in as well, since the kernel may only update them.
  for (const Operand& output : outputs) dense_outputs.push_back(dense_copy(output));
  Append(kernel, params, dense_inputs, dense_outputs);
  for (size_t k = 0; k < outputs.size(); ++k) {
    if (dense_outputs[k].storage != outputs[k].storage) RecordCopy(dense_outputs[k], outputs[k]);
  }
}

void Plan::RecordCopy(const Operand& from, const Operand& to) {
  if (from.dtype != to.dtype && !(kNumericTypes.Has(from.dtype) && kNumericTypes.Has(to.dtype))) {
    Fail(kStepFailed, "{} cannot be cast to {}", from.dtype, to.dtype);
  }
  auto* program = arena_.New<kernels::MapProgram>();
  program->instructions[program->size++] = {kernels::Opcode::kCast, {}, to.dtype};
  Append(kernels::kMap, program, {&from, 1}, {&to, 1});
}

op::Shape& Plan::LeaveShapeOpen(const aclTensor* out) {
  open_shape_ = new (arena_.Reserve<OpenShape>(1)) OpenShape{Import(out), out->GetViewShape()};
  return open_shape_->shape;
}

void Plan::Finish() {
  if (state_ == State::kFinished) return;
  if (state_ == State::kFailed) Fail(ACLNN_ERR_INNER, "the steps of {} could not be planned", name_);
  state_ = State::kFailed;
  const bool logs = runtime::Logs(runtime::LogLevel::kDebug);
  StepLog log;
  if (logs) log.AddRecorded(*this);
  if (GetSettings().fusion) Fuse(steps_, arena_);
  steps_.erase(std::remove_if(steps_.begin(), steps_.end(), [](const Step* step) { return step->dropped; }),
               steps_.end());
  CollectStorages();
  const auto is_intermediate = [](const Storage* storage) { return storage->kind == Storage::Kind::kIntermediate; };
  if (std::ranges::any_of(used_storages_, is_intermediate)) workspace_bytes_ = LayOutWorkspace(steps_);
  state_ = State::kFinished;
  if (logs) log.WriteWithFinal(*this);
}

uint64_t Plan::AskForWorkspace() {
  Finish();
  constexpr int64_t kToken = 512;
  const bool insists = GetSettings().check != CheckMode::kOff && !steps_.empty();
  return workspace_asked_ = std::max(workspace_bytes_, insists ? kToken : 0);
}

void Plan::CollectStorages() {
  for (const Step* step : steps_) {
    estimated_nanoseconds_ += std::min<int64_t>(Estimate(*step), int64_t{1} << 40);
    for (const std::span<Operand> operands : {step->inputs, step->outputs}) {
      for (Operand& operand : operands) {
        // An empty operand touches no memory, and its address may be null.
        if (IsEmpty(operand)) {
          operand.storage = nullptr;
          continue;
        }
        Storage& storage = *operand.storage;
        const ByteSpan bytes = operand.bytes = operand.Bytes();
        if (storage.slot < 0) {
          storage.slot = static_cast<int>(used_storages_.size());
          storage.touched = bytes;
          used_storages_.push_back(&storage);
        }
        storage.touched = {std::min(storage.touched.begin, bytes.begin), std::max(storage.touched.end, bytes.end)};
        storage.last_use = step;
        const bool past_constant = storage.kind == Storage::Kind::kConstant && bytes.end > storage.constant_bytes;
        if (past_constant || (storage.kind != Storage::Kind::kCallers && bytes.begin < 0)) {
          Fail(kStepFailed, "a view reaches outside {}", NameOf(storage));
        }
      }
    }
  }
}

}  // namespace foothill::opdev
