// The random kernels in which one draw depends on the earlier ones.
#include <algorithm>
#include <cfloat>
#include <cmath>

#include "base/integers.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/philox.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"
#include "kernels/random.h"

namespace foothill::kernels {
namespace {

constexpr int kDraws = RandomBlock::kWideWords;

// Fisher and Yates's shuffle, filling as it goes.
void RunShuffle(const Call& call) {
  auto* const order = call.outputs[0].As<int64_t>();
  const int64_t count = call.outputs[0].Count();
  for (int64_t first = 0; first < count; first += kDraws) {
    const RandomBlock block(call.Params<RandomSource>(), first / kDraws);
    for (int64_t i = first; i < std::min(first + kDraws, count); ++i) {
      const uint64_t other = block.Below(i + 1, i - first);
      order[i] = order[other];
      order[other] = i;
    }
  }
}

// A binary tree whose leaves are the weights, and whose other nodes are the sums of their children.
class SumTree {
 public:
  explicit SumTree(int64_t leaves)
      : leaves_(leaves), memory_(2 * leaves * sizeof(double)), nodes_(memory_.As<double>()) {}

  double* weights() const { return nodes_ + leaves_; }
  double total() const { return nodes_[1]; }
  void Sum() {
    for (int64_t end = leaves_; end > 1; end = CeilDiv(end, 2)) {
      for (int64_t node = CeilDiv(end, 2); node < end; ++node) nodes_[node] = nodes_[2 * node] + nodes_[2 * node + 1];
    }
  }
  // Never a leaf of weight 0, however the subtractions round.
  int64_t Find(double fraction) const {
    double rest = fraction * total();
    int64_t node = 1;
    while (node < leaves_) {
      node *= 2;
      if (rest >= nodes_[node] && nodes_[node + 1] > 0) rest -= nodes_[node++];
    }
    return node - leaves_;
  }
  void Remove(int64_t leaf) {
    weights()[leaf] = 0;
    for (int64_t node = (leaves_ + leaf) / 2; node > 0; node /= 2)
      nodes_[node] = nodes_[2 * node] + nodes_[2 * node + 1];
  }

 private:
  int64_t leaves_;
  Scratch memory_;
  double* nodes_;
};

void LoadWeights(const Call& call, int64_t row, SumTree& tree) {
  const auto& params = call.Params<MultinomialParams>();
  const View& input = call.inputs[0];
  const int64_t count = input.shape[1];
  double* const weights = tree.weights();
  Transfer(Converter(input.dtype, DT_DOUBLE), input.TileAt(row * input.strides[0], 0, input.strides[1]),
           Tile::Of(weights, DT_DOUBLE, 0), 1, count);
  const double* bad =
      std::find_if(weights, weights + count, [](double weight) { return !(weight >= 0 && weight <= DBL_MAX); });
  if (bad != weights + count)
    throw Fault("entry {} in row {} of {} is {}, but a weight must be finite and not negative", bad - weights, row,
                params.weights_name(), *bad);
  tree.Sum();
  if (tree.total() == 0 || std::isinf(tree.total()))
    throw Fault("the weights in row {} of {} sum to {}", row, params.weights_name(), tree.total());
  if (params.with_replacement || call.outputs[0].shape[1] == 1) return;
  // As in PyTorch, entries of weight 0 are drawn once the others have run out.
  std::replace(weights, weights + count, 0.0, DBL_TRUE_MIN);
  tree.Sum();
}

int64_t EstimateMultinomial(const Call& call) {
  return 200 * call.inputs[0].shape[0] + 2 * call.inputs[0].Count() + 50 * call.outputs[0].Count();
}

void RunMultinomial(const Call& call) {
  const auto& params = call.Params<MultinomialParams>();
  const View& output = call.outputs[0];
  const int64_t samples = output.shape[1];
  const RandomSource source = params.source.With(call.inputs[1], call.inputs[2]);
  ParallelFor(output.shape[0], EstimateMultinomial(call), [&](int64_t begin, int64_t end) {
    SumTree tree(call.inputs[0].shape[1]);
    RandomBlock block(source, begin * samples / kDraws);
    for (int64_t row = begin, draw = begin * samples; row < end; ++row) {
      LoadWeights(call, row, tree);
      for (int64_t sample = 0; sample < samples; ++sample) {
        const int64_t found = tree.Find(block.Fraction(draw % kDraws));
        output.As<int64_t>()[row * output.strides[0] + sample * output.strides[1]] = found;
        if (!params.with_replacement) tree.Remove(found);
        if (++draw % kDraws == 0) block = RandomBlock(source, draw / kDraws);
      }
    }
  });
}

}  // namespace

const Kernel kShuffle = {.name = "Shuffle",
                         .run = RunShuffle,
                         .estimate = [](const Call& call) { return 200 + 3 * call.outputs[0].Count(); },
                         .dense_only = true};
const Kernel kMultinomial = {.name = "Multinomial", .run = RunMultinomial, .estimate = EstimateMultinomial};

}  // namespace foothill::kernels
