#include "kernels/triangle.h"

#include <algorithm>

#include "kernels/cpu/lanes.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/transfer.h"
#include "kernels/nest.h"

namespace foothill::kernels {
namespace {

void RunTriangle(const Call& call) {
  const View* const views[] = {&call.inputs[0], &call.outputs[0]};
  const View& output = call.outputs[0];
  const int batch_rank = output.rank - 2;
  const int64_t rows = output.shape[batch_rank];
  const int64_t cols = output.shape[batch_rank + 1];
  const bool upper = call.Params<TriangleParams>().upper;
  const int64_t first_split = std::clamp(call.Params<TriangleParams>().diagonal, -rows, cols) + (upper ? 0 : 1);
  Nest nest(2);
  for (int axis = 0; axis <= batch_rank; ++axis) nest.Append(views, axis);

  constexpr std::byte kZero[kWidestLane] = {};
  const Tile zeros = Tile::Of(kZero, output.dtype, 0).Transposed();
  const double nanoseconds = nest.Count() * (20 + 0.05 * cols * SizeOf(output.dtype));
  ParallelFor(nest.Count(), nanoseconds, [&](int64_t begin, int64_t end) {
    Cursor cursor(nest, begin);
    for (int64_t row = begin; row < end; ++row, cursor.Advance()) {
      const Tile from = views[0]->TileAt(cursor[0], 0, views[0]->strides[batch_rank + 1]);
      const Tile to = output.TileAt(cursor[1], 0, output.strides[batch_rank + 1]);
      const int64_t split = std::clamp<int64_t>(first_split + row % rows, 0, cols);
      const int64_t first_kept = upper ? split : 0;
      const int64_t kept = upper ? cols - split : split;
      if (from.data != to.data) Transfer({}, from.At(0, first_kept), to.At(0, first_kept), 1, kept);
      Transfer({}, zeros, to.At(0, upper ? 0 : split), 1, cols - kept);
    }
  });
}

}  // namespace

const Kernel kTriangle = {.name = "Triangle", .run = RunTriangle, .in_place = true};

}  // namespace foothill::kernels
