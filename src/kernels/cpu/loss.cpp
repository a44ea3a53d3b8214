#include "kernels/loss.h"

#include <algorithm>

#include "kernels/cpu/transfer.h"

// Each sample touches one element, so these loops are short beside the softmax before them, and run on one thread.
namespace foothill::kernels {
namespace {

// Single elements of a view, as floats.
class Elements {
 public:
  Elements(const View& view, const Call& call)
      : view_(view), widen_(view.dtype, DT_FLOAT), narrow_(DT_FLOAT, view.dtype, call.overflow) {}

  float Get(int64_t row, int64_t col = 0) const {
    float value;
    Move(widen_, AddressOf(row, col), &value);
    return value;
  }
  void Set(float value, int64_t row, int64_t col = 0) const { Move(narrow_, &value, AddressOf(row, col)); }

 private:
  static void Move(const Converter& convert, const void* from, void* to) {
    if (!convert.IsCopy()) return convert(from, to, 1);
    *static_cast<float*>(to) = *static_cast<const float*>(from);
  }
  std::byte* AddressOf(int64_t row, int64_t col) const {
    return view_.TileAt(0, view_.strides[0], view_.strides[view_.rank - 1]).At(row, col).data;
  }

  const View& view_;
  Converter widen_;
  Converter narrow_;
};

// Calls visit(sample, target, weight), with a target of -1 for a sample that is ignored.
template <class Visit>
void ForEachSample(const Call& call, const Visit& visit) {
  constexpr int64_t kChunk = 256;
  const View& targets = call.inputs[0];
  const int64_t classes = call.inputs[1].shape[0];
  const Elements weights(call.inputs[1], call);
  int64_t chunk[kChunk];
  for (int64_t first = 0; first < targets.shape[0]; first += kChunk) {
    const int64_t count = std::min(kChunk, targets.shape[0] - first);
    Transfer(Converter(targets.dtype, DT_INT64), targets.TileAt(0, 0, targets.strides[0]).At(0, first),
             Tile::Of(chunk, DT_INT64, 0), 1, count);
    for (int64_t i = 0; i < count; ++i) {
      const bool counts = chunk[i] != call.Params<LikelihoodParams>().ignored;
      if (counts && (chunk[i] < 0 || chunk[i] >= classes))
        throw Fault("target[{}] is {}, but there are only {} classes", first + i, chunk[i], classes);
      visit(first + i, counts ? chunk[i] : -1, counts ? weights.Get(chunk[i]) : 0);
    }
  }
}

void RunLikelihood(const Call& call) {
  const Reduction reduction = call.Params<LikelihoodParams>().reduction;
  const Elements logs(call.inputs[2], call);
  const Elements losses(call.outputs[0], call);
  double total = 0;
  double total_weight = 0;
  ForEachSample(call, [&](int64_t sample, int64_t target, float weight) {
    const float loss = target < 0 ? 0 : -logs.Get(sample, target) * weight;
    if (reduction == Reduction::kNone) losses.Set(loss, sample);
    total += loss;
    total_weight += weight;
  });
  if (reduction != Reduction::kNone) losses.Set(reduction == Reduction::kMean ? total / total_weight : total, 0);
  Elements(call.outputs[1], call).Set(reduction == Reduction::kNone ? 0 : total_weight, 0);
}

void RunLikelihoodBackward(const Call& call) {
  const bool is_mean = call.Params<LikelihoodParams>().reduction == Reduction::kMean;
  const float divisor = is_mean ? Elements(call.inputs[3], call).Get(0) : 1;
  const Elements gradients(call.inputs[2], call);
  const Elements out(call.outputs[0], call);
  ForEachSample(call, [&](int64_t sample, int64_t target, float weight) {
    if (target >= 0) out.Set(-gradients.Get(sample) / divisor * weight, sample, target);
  });
}

}  // namespace

const Kernel kLikelihood = {.name = "Likelihood",
                            .run = RunLikelihood,
                            .estimate = [](const Call& call) { return 10 * call.inputs[0].Count(); },
                            .converts = true};
const Kernel kLikelihoodBackward = {.name = "LikelihoodBackward", .run = RunLikelihoodBackward};

}  // namespace foothill::kernels
