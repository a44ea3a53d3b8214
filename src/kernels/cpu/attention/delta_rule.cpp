#include "kernels/delta_rule.h"

#include <algorithm>

#include "base/integers.h"
#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/matmul/product.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/attention/delta_rule.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/math-inl.h"
#include "kernels/cpu/statistics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// The rows of a state do not meet, so a task takes a few of them through all tokens.
constexpr int64_t kTaskRows = 32;

int32_t EntryOf(const View& view, int64_t index) { return view.As<int32_t>()[index * view.strides[0]]; }

void CheckSequences(const Call& call) {
  const View& lengths = call.inputs[kDeltaLengths];
  const View& accepted = call.inputs[kDeltaAccepted];
  const View& slots = call.inputs[kDeltaSlots];
  int64_t tokens = 0;
  for (int64_t sequence = 0; sequence < lengths.shape[0]; ++sequence) {
    const int32_t length = EntryOf(lengths, sequence);
    if (length < 0) throw Fault("actualSeqLengths[{}] is {}", sequence, length);
    tokens += length;
    const int32_t start = accepted.Present() ? EntryOf(accepted, sequence) : 1;
    if (length > 0 && (start < 1 || start > length))
      throw Fault("numAcceptedTokens[{}] is {}, but must be from 1 to {}", sequence, start, length);
  }
  if (tokens != slots.shape[0])
    throw Fault("actualSeqLengths add up to {}, but there are {} tokens", tokens, slots.shape[0]);
  for (int64_t token = 0; token < tokens; ++token) {
    const int32_t slot = EntryOf(slots, token);
    if (slot < 0 || slot >= call.outputs[1].shape[0])
      throw Fault("ssmStateIndices[{}] is {}, but stateRef has {} states", token, slot, call.outputs[1].shape[0]);
  }
}

// The elements from `first` on of one token's head. An absent view gives zeros.
void LoadRun(const View& view, int64_t token, int64_t head, int64_t first, int64_t count, float* to) {
  if (!view.Present()) return static_cast<void>(std::fill_n(to, count, 0.0F));
  const Tile from = MatrixOf(view).Shifted(token * view.strides[0]).At(head, first);
  Transfer(Converter(view.dtype, DT_FLOAT), from, Tile::Of(to, DT_FLOAT, 0), 1, count);
}

// Takes a row of the state one token further, and returns its product with the query.
HWY_INLINE float Step(float* row, const float* decays, const float* key, const float* query, float value, float beta,
                      int64_t size) {
  const float recalled = TotalOf<F32>(size, [=](int64_t i, auto access) HWY_ATTR {
    return access.Load(row + i) * access.Load(decays + i) * access.Load(key + i);
  });
  const F32 change = beta * (value - recalled);
  return TotalOf<F32>(size, [=](int64_t i, auto access) HWY_ATTR {
    const F32 updated = Fma(change, access.Load(key + i), access.Load(row + i) * access.Load(decays + i));
    access.Store(updated, row + i);
    return updated * access.Load(query + i);
  });
}

void RunRows(const Call& call, int64_t head, int64_t first_row, int64_t rows) {
  const std::span<const View> in = call.inputs;
  const View& out = call.outputs[0];
  const View& states = call.outputs[1];
  const int64_t size = states.shape[3];
  const int64_t key_head = head / (states.shape[1] / in[kDeltaKey].shape[1]);
  const Scratch scratch((rows + 3) * size * sizeof(float));
  const FloatRows state = {scratch.As<float>(), size};
  float* const decays = state[rows];
  float* const key = state[rows + 1];
  float* const query = state[rows + 2];
  const auto slot_of = [&](int64_t token) {
    const int64_t slot = EntryOf(in[kDeltaSlots], token);
    return MatrixOf(states).Shifted(slot * states.strides[0] + head * states.strides[1]).At(first_row, 0);
  };

  for (int64_t sequence = 0, token = 0; sequence < in[kDeltaLengths].shape[0]; ++sequence) {
    const int64_t end = token + EntryOf(in[kDeltaLengths], sequence);
    if (end == token) continue;
    const int64_t start = token + (in[kDeltaAccepted].Present() ? EntryOf(in[kDeltaAccepted], sequence) - 1 : 0);
    Transfer(Converter(states.dtype, DT_FLOAT), slot_of(start), state.AsTile(), rows, size);
    for (; token < end; ++token) {
      float beta;
      float decay;
      float values[kTaskRows];
      LoadRun(in[kDeltaBeta], token, head, 0, 1, &beta);
      LoadRun(in[kDeltaDecay], token, head, 0, 1, &decay);
      LoadRun(in[kDeltaKeyDecay], token, head, 0, size, decays);
      LoadRun(in[kDeltaKey], token, key_head, 0, size, key);
      LoadRun(in[kDeltaQuery], token, key_head, 0, size, query);
      LoadRun(in[kDeltaValue], token, head, first_row, rows, values);
      ForEachVector<F32>(size, [=](int64_t i, auto access)
                                   HWY_ATTR { access.Store(Exp(access.Load(decays + i) + decay), decays + i); });
      for (int64_t row = 0; row < rows; ++row)
        values[row] = call.Params<float>() * Step(state[row], decays, key, query, values[row], beta, size);
      Transfer(Converter(DT_FLOAT, out.dtype, call.overflow), Tile::Of(values, DT_FLOAT, 0),
               MatrixOf(out).Shifted(token * out.strides[0]).At(head, first_row), 1, rows);
      Transfer(Converter(DT_FLOAT, states.dtype, call.overflow), state.AsTile(), slot_of(token), rows, size);
    }
  }
}

void RunDeltaRule(const Call& call) {
  CheckSequences(call);
  const View& out = call.outputs[0];
  const int64_t parts = CeilDiv(out.shape[2], kTaskRows);
  const double nanoseconds = out.Count() * (10 + call.outputs[1].shape[3] / 6.0);
  ParallelFor(out.shape[1] * parts, nanoseconds, [&](int64_t begin, int64_t end) {
    for (int64_t task = begin; task < end; ++task) {
      const int64_t first_row = task % parts * kTaskRows;
      RunRows(call, task / parts, first_row, std::min(kTaskRows, out.shape[2] - first_row));
    }
  });
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

const Kernel kDeltaRule = {.name = "DeltaRule",
                           .run =
                               [](const Call& call) {
                                 FOOTHILL_DISPATCH(RunDeltaRule)
                                 (call);
                               },
                           .selective = true};

}  // namespace foothill::kernels
#endif
