#include "kernels/sequence.h"

#include <algorithm>

#include "base/integers.h"
#include "kernels/cpu/lanes.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

template <class T>
void RunSequence(const Call& call) {
  constexpr int64_t kBlock = 1024;
  const auto& params = call.Params<SequenceParams<T>>();
  const View& output = call.outputs[0];
  const Converter store(kLaneOfType<T>, output.dtype, call.overflow);
  ParallelFor(CeilDiv(output.Count(), kBlock), 0.4 * output.Count(), [&](int64_t begin, int64_t end) {
    const auto [start, step] = params;
    T buffer[kBlock];
    for (int64_t first = begin * kBlock; first < end * kBlock; first += kBlock) {
      const int count = std::min(kBlock, output.Count() - first);
      const Tile target = output.TileAt(0, 0, output.strides[0]).At(0, first);
      const bool is_direct = store.IsCopy() && target.col_stride == 1;
      T* const values = is_direct ? reinterpret_cast<T*>(target.data) : buffer;
      for (int i = 0; i < count; ++i) values[i] = start + (static_cast<T>(first) + i) * step;
      if (!is_direct) Transfer(store, Tile::Of(buffer, kLaneOfType<T>, 0), target, 1, count);
    }
  });
}

}  // namespace

const Kernel kRealSequence = {.name = "Sequence", .run = RunSequence<double>, .converts = true};
const Kernel kIntegerSequence = {.name = "Sequence", .run = RunSequence<int64_t>, .converts = true};

}  // namespace foothill::kernels
