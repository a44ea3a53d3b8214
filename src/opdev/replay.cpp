#include "opdev/replay.h"

#include <algorithm>
#include <map>
#include <memory>
#include <unordered_map>

#include "base/integers.h"
#include "kernels/map.h"

namespace foothill::opdev {
namespace {

using kernels::View;
using runtime::ByteRange;

bool Overlap(ByteRange a, ByteRange b) { return a.begin < b.end && b.begin < a.end; }

// The first few ranges cost no allocation, and thousands no quadratic time.
class RangeSet {
 public:
  void Add(ByteRange range) {
    if (few_.size() < few_.capacity()) return few_.push_back(range);
    for (auto met = many_.upper_bound(range.begin); met != many_.end() && met->second < range.end;
         met = many_.erase(met))
      range = {std::min(range.begin, met->second), std::max(range.end, met->first)};
    many_.emplace(range.end, range.begin);
  }
  bool Overlaps(ByteRange range) const {
    if (std::ranges::any_of(few_, [&](ByteRange other) { return Overlap(range, other); })) return true;
    const auto next = many_.upper_bound(range.begin);
    return next != many_.end() && next->second < range.end;
  }

 private:
  SmallVector<ByteRange, 8> few_;
  std::map<uintptr_t, uintptr_t> many_;  // disjoint, from each end to its beginning
};

// A private copy of a view's elements.
class Snapshot {
 public:
  explicit Snapshot(const View& original) : view_(original) {
    // Axes that only repeat are not copied out.
    View source = original;
    for (int axis = 0; axis < source.rank; ++axis) {
      if (source.strides[axis] == 0) source.shape[axis] = 1;
    }
    bytes_ = std::make_unique_for_overwrite<std::byte[]>(CeilDiv(source.Count() * BitsOf(source.dtype), 8));
    const View copy = {kernels::Layout::Dense(source.Shape()), bytes_.get(), source.dtype};
    kernels::Copy(source, copy);
    view_.data = copy.data;
    view_.nibble = 0;
    for (int axis = 0; axis < source.rank; ++axis)
      view_.strides[axis] = source.shape[axis] == 1 ? 0 : copy.strides[axis];
  }

  const View& view() const { return view_; }

 private:
  View view_;
  std::unique_ptr<std::byte[]> bytes_;
};

class Replayer {
 public:
  Replayer(const Binding& binding, Overflow overflow) : binding_(binding), overflow_(overflow) {}

  // Saves the caller's data that a step reads after an earlier step has written over them.
  void SaveInputsOfLaterSteps(std::span<Step* const> steps) {
    RangeSet written;
    for (const Step* step : steps) {
      for (const Operand& input : step->inputs) {
        if (input.storage == nullptr || !input.IsPristine()) continue;
        if (written.Overlaps(binding_.RangeOf(input))) Save(input);
      }
      for (const Operand& output : step->outputs) {
        if (output.storage != nullptr && output.storage->kind == Storage::Kind::kCallers)
          written.Add(binding_.RangeOf(output));
      }
    }
  }

  void Run(const Step& step) {
    SmallVector<View, 2> outputs;
    for (const Operand& output : step.outputs) outputs.push_back(binding_.ViewOf(output));
    SmallVector<View, 8> inputs;
    for (const Operand& input : step.inputs) {
      View& view = inputs.emplace_back(binding_.ViewOf(input));
      if (input.storage == nullptr) continue;
      if (IsOverwritten(input, view, step, outputs) || (saved_ && saved_->contains(&input))) view = Save(input);
    }
    step.kernel->run({inputs, outputs, step.params, overflow_});
    if (!saved_) return;
    for (const Operand& input : step.inputs) saved_->erase(&input);
  }

 private:
  bool IsOverwritten(const Operand& input, const View& view, const Step& step, std::span<const View> outputs) const {
    for (size_t k = 0; k < outputs.size(); ++k) {
      if (step.outputs[k].storage == nullptr || !Overlap(binding_.RangeOf(input), binding_.RangeOf(step.outputs[k])))
        continue;
      const View& output = outputs[k];
      const bool same = view.data == output.data && SizeOf(view.dtype) == SizeOf(output.dtype) &&
                        SizeOf(view.dtype) != 0 && view.SamePlaces(output);
      if (!same || !step.kernel->in_place || output.MayOverlapItself()) return true;
    }
    return false;
  }

  const View& Save(const Operand& input) {
    if (!saved_) saved_ = std::make_unique<std::unordered_map<const Operand*, Snapshot>>();
    return saved_->try_emplace(&input, binding_.ViewOf(input)).first->second.view();
  }

  const Binding& binding_;
  Overflow overflow_;
  std::unique_ptr<std::unordered_map<const Operand*, Snapshot>> saved_;
};

}  // namespace

void Replay(const Plan& plan, const Binding& binding, Overflow overflow) {
  Replayer replayer(binding, overflow);
  if (plan.steps().size() > 1) replayer.SaveInputsOfLaterSteps(plan.steps());
  for (const Step* step : plan.steps()) {
    try {
      replayer.Run(*step);
    } catch (const kernels::Fault& fault) {
      throw StepFault(*step, fault.what());
    }
  }
}

}  // namespace foothill::opdev
