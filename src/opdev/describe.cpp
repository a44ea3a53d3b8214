#include "opdev/describe.h"

#include <algorithm>
#include <cmath>

#include "opdev/binding.h"
#include "opdev/map_group.h"
#include "opdev/scalar.h"
#include "runtime/errors.h"
#include "runtime/observer.h"

namespace foothill::opdev {
namespace {

runtime::Access AccessOf(const Operand& operand, const Binding& binding) {
  const kernels::View view = binding.ViewOf(operand);
  return {.argument = Plan::NameOf(*operand.storage),
          .address = binding.AddressOf(*operand.storage) + (view.data - binding.BaseOf(operand)),
          .data = view.data,
          .dtype = view.dtype,
          .nibble = view.nibble,
          .shape = {view.shape, view.shape + view.rank},
          .strides = {view.strides, view.strides + view.rank}};
}

bool HoldsNonFinite(const Operand& constant) {
  if (!IsFloat(constant.dtype)) return false;
  std::vector<double> values(constant.storage->constant_bytes * 8 / BitsOf(constant.dtype));
  ConvertValues(constant.storage->address, constant.dtype, values.data(), DT_DOUBLE,
                static_cast<int64_t>(values.size()));
  return !std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

std::string KernelText(const Step& step) {
  if (step.kernel != &kernels::kMap) return step.kernel->name;
  if (IsCast(step) && step.inputs[0].dtype == step.outputs[0].dtype) return "Copy";
  std::string text;
  for (const auto& instruction : std::span(ProgramOf(step).instructions, ProgramOf(step).size)) {
    text += fmt::format("{}{}", text.empty() ? "" : "+", TraitsOf(instruction.opcode).name);
  }
  return text;
}

}  // namespace

void DescribeLaunch(const Plan& plan, const Binding& binding, runtime::Activity& activity) {
  activity.kind = runtime::Activity::Kind::kOperator;
  activity.workspace_asked = plan.workspace_asked();
  std::vector<runtime::Access> tensors(plan.used_storages().size());
  const auto add = [&](const Step& step, const Operand& operand, bool writes) {
    runtime::Access& access = activity.accesses.emplace_back(AccessOf(operand, binding));
    (writes ? access.writes : access.reads) = true;
    (writes ? tensors[operand.storage->slot].writes : tensors[operand.storage->slot].reads) = true;
    access.is_partial = step.kernel->selective || (writes && plan.open_shape() != nullptr);
  };
  for (const Step* step : plan.steps()) {
    for (const Operand& input : step->inputs) {
      if (input.storage == nullptr) continue;
      if (input.IsPristine()) add(*step, input, false);
      if (input.storage->kind == Storage::Kind::kConstant) activity.reads_non_finite_constant |= HoldsNonFinite(input);
    }
    for (const Operand& output : step->outputs) {
      if (output.storage != nullptr && output.storage->kind == Storage::Kind::kCallers) add(*step, output, true);
    }
  }

  std::vector<const Storage*> declared;
  for (const Storage* storage : plan.used_storages()) {
    if (storage->declared != nullptr) declared.push_back(storage);
  }
  std::ranges::stable_sort(declared, {}, [&](const Storage* storage) {
    return std::tuple(tensors[storage->slot].writes, storage->argument, storage->list_position);
  });
  for (const Storage* storage : declared) {
    runtime::Access& tensor = activity.tensors.emplace_back(AccessOf(*storage->declared, binding));
    tensor.reads = tensors[storage->slot].reads;
    tensor.writes = tensors[storage->slot].writes;
    // Only the part that the steps use is known to lie inside the allocation.
    const ByteSpan bytes = storage->declared->Bytes();
    const runtime::Region region = runtime::FindRegion(binding.AddressOf(*storage));
    const uintptr_t address = binding.AddressOf(*storage);
    if (address + bytes.begin < region.begin || address + bytes.end > region.end) tensor.data = nullptr;
  }
}

void StepLog::AddRecorded(const Plan& plan) {
  text_ = fmt::format("{} recorded:", plan.name());
  AddSteps(plan);
}

void StepLog::WriteWithFinal(const Plan& plan) {
  text_ += "\n  planned:";
  AddSteps(plan);
  text_ += fmt::format("\n  workspace of {} bytes", plan.workspace_bytes());
  for (const Storage* storage : plan.used_storages()) {
    if (storage->kind != Storage::Kind::kIntermediate) continue;
    text_ += fmt::format("\n    {} at {}, {} bytes", NameOf(*storage), storage->workspace_offset, storage->touched.end);
  }
  runtime::Log(runtime::LogLevel::kDebug, text_);
}

void StepLog::AddSteps(const Plan& plan) {
  for (const Step* step : plan.steps()) {
    const std::string inputs = TextOf(step->inputs);
    text_ += fmt::format("\n    {} = {}({})", TextOf(step->outputs), KernelText(*step), inputs);
  }
}

std::string StepLog::NameOf(const Storage& storage) {
  if (storage.kind != Storage::Kind::kIntermediate) return Plan::NameOf(storage);
  // A step's operands were nearly always made just before it.
  const auto found = std::find(temporaries_.rbegin(), temporaries_.rend(), &storage);
  if (found != temporaries_.rend()) return fmt::format("%{}", temporaries_.rend() - found);
  temporaries_.push_back(&storage);
  return fmt::format("%{}", temporaries_.size());
}

std::string StepLog::TextOf(std::span<const Operand> operands) {
  std::string text;
  for (const Operand& operand : operands) {
    if (!text.empty()) text += ", ";
    if (operand.storage == nullptr) {
      text += "none";
      continue;
    }
    text += fmt::format("{} {}{}", NameOf(*operand.storage), operand.dtype, ListText(operand.Shape()));
    if (!operand.IsDense()) text += " strides " + ListText({operand.strides, static_cast<size_t>(operand.rank)});
  }
  return text;
}

}  // namespace foothill::opdev
