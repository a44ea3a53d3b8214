#include "opdev/fusion.h"

#include <algorithm>

#include "opdev/compose.h"
#include "opdev/map_group.h"

namespace foothill::opdev {
namespace {

// Counts the readers of each storage, and drops the steps whose results nobody would see.
void CountReaders(std::span<Step* const> steps) {
  const auto is_seen = [](const Operand& output) {
    return output.storage != nullptr &&
           (output.storage->kind == Storage::Kind::kCallers || output.storage->readers > 0);
  };
  for (size_t index = steps.size(); index-- > 0;) {
    Step* step = steps[index];
    step->dropped = std::ranges::none_of(step->outputs, is_seen);
    if (step->dropped) continue;
    for (const Operand& input : step->inputs) {
      if (input.storage != nullptr) ++input.storage->readers;
    }
  }
}

// Lets a kernel other than the map read through the copies and lossless casts before it.
void FoldInputs(Step& step) {
  for (Operand& input : step.inputs) {
    while (Step* producer = MovableProducer(input)) {
      const Operand& source = producer->inputs[0];
      const bool loads_it =
          source.dtype == input.dtype || (step.kernel->converts && IsLossless(source.dtype, input.dtype));
      Operand folded;
      if (!IsCast(*producer) || !loads_it || !Compose(input, source, folded)) break;
      if (step.kernel->dense_only && !folded.IsDense()) break;
      ++folded.storage->readers;
      StopReading(*input.storage, *producer);
      input = folded;
    }
  }
}

// Whether storing a kernel's unrounded result as `to` equals storing it as `from` and casting that.
bool StoreCanNarrow(DType from, DType to) {
  if (from != kernels::LaneOf(from) || BitsOf(to) < 8 || BitsOf(to) >= BitsOf(from)) return false;
  return IsFloat(from) ? IsFloat(to) && !kMinifloatTypes.Has(to) : IsInteger(from) && IsInteger(to);
}

// Orders the axes of a copy so that its source is row-major. False if no order does.
bool AlignWithSource(Operand& source, Operand& target) {
  for (int next = 1; next < source.rank; ++next) {
    for (int axis = next; axis > 0 && source.strides[axis - 1] < source.strides[axis]; --axis) {
      for (Operand* operand : {&source, &target}) {
        std::swap(operand->shape[axis - 1], operand->shape[axis]);
        std::swap(operand->strides[axis - 1], operand->strides[axis]);
      }
    }
  }
  return source.offset == 0 && source.IsDense();
}

// Drops a copy of an intermediate that nothing else reads, by having its writers write to the copy's target.
void RedirectWriters(Step& copy) {
  Operand source = copy.inputs[0];
  Operand target = copy.outputs[0];
  const Storage& storage = *source.storage;
  if (storage.kind != Storage::Kind::kIntermediate || storage.readers != 1 || source.version != storage.writes) return;
  // The writes happen earlier now, so they must be the target's first.
  if (target.version != 0 || (!target.IsDense() && target.MayOverlapItself()) || !AlignWithSource(source, target))
    return;

  SmallVector<Operand, 2> redirected;
  for (const Operand* write = storage.last_write; write != nullptr; write = write->previous_write) {
    const kernels::Kernel& kernel = *write->writer->kernel;
    const bool narrows = storage.writes == 1 && kernel.converts && StoreCanNarrow(source.dtype, target.dtype);
    if (write->dtype != source.dtype || (source.dtype != target.dtype && !narrows)) return;
    if (!Compose(*write, target, redirected.emplace_back(target))) return;
    if (kernel.dense_only && !redirected.back().IsDense()) return;
  }
  const Operand* next = redirected.begin();
  for (Operand* write = storage.last_write; write != nullptr; write = write->previous_write, ++next) {
    static_cast<kernels::View&>(*write) = *next;
    write->storage = next->storage;
    write->offset = next->offset;
  }
  copy.dropped = true;
}

}  // namespace

void Fuse(std::span<Step* const> steps, Arena& arena) {
  CountReaders(steps);
  // Backwards, so that a step is still as it was recorded when its readers consider absorbing it.
  for (size_t index = steps.size(); index-- > 0;) {
    Step* step = steps[index];
    if (step->dropped) continue;
    if (step->kernel != &kernels::kMap) {
      FoldInputs(*step);
      continue;
    }
    // Nearly every operator ends in a plain copy, which is cheaper to redirect than to fuse.
    if (IsCast(*step)) RedirectWriters(*step);
    if (step->dropped || std::ranges::none_of(step->inputs, MovableProducer)) continue;
    AbsorbProducers(*step, arena);
    if (IsCast(*step)) RedirectWriters(*step);
  }
}

}  // namespace foothill::opdev
