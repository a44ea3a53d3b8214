#include "kernels/cpu/pooling/bands.h"

#include <algorithm>
#include <cstring>

#include "base/integers.h"
#include "kernels/cpu/matmul/slide.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"
#include "kernels/nest.h"

namespace foothill::kernels {
namespace {

// Neighbouring target bands both load the rows between them, so those bands are the larger.
constexpr int64_t kSourceBytes = 16 << 10;
constexpr int64_t kTargetBytes = 32 << 10;

// One operand's planes, and the way between them and a band.
struct Planes {
  const View& view;
  Converter convert;
  DType lane;
  bool is_output;

  void Move(int64_t offset, int64_t plane_stride, int64_t count, int64_t lanes, const Band& band) const {
    const bool is_flat = view.strides[2] == band.width * view.strides[3];
    const int64_t pixels = is_flat ? band.rows.size() * band.width : band.width;
    for (int64_t row = 0; row < (is_flat ? 1 : band.rows.size()); ++row) {
      const Tile memory =
          view.TileAt(offset + (band.rows.begin + row) * view.strides[2], view.strides[3], plane_stride);
      const Tile buffer = Tile::Of(band.data, lane, lanes).At(row * band.width, 0);
      Transfer(convert, is_output ? buffer : memory, is_output ? memory : buffer, pixels, count);
    }
  }
};

}  // namespace

std::vector<PoolWindow> WindowsAlong(const PoolParams& params, int index) {
  const PoolAxis& axis = params.axes[index];
  std::vector<PoolWindow> windows(axis.positions);
  for (int64_t position = 0; position < axis.positions; ++position) {
    PoolWindow& window = windows[position];
    if (axis.is_adaptive) {
      window.first = position * axis.pixels / axis.positions;
      window.extent = window.count = CeilDiv((position + 1) * axis.pixels, axis.positions) - window.first;
      continue;
    }
    const int64_t start = PixelAt(axis, position, 0);
    const Span taps = Inside(start, axis.dilation, axis.taps, axis.pixels);
    window.first = PixelAt(axis, position, taps.begin);
    window.count = taps.size();
    window.place = params.places_are_taps ? taps.begin : window.first;
    window.extent = params.counts_padding ? std::min(axis.taps, axis.pixels + axis.padding_after - start) : taps.size();
  }
  return windows;
}

void ForEachBand(const Call& call, DType lane, int64_t lanes, FunctionRef<Span(Span)> source_rows,
                 FunctionRef<void(const BandStep&)> body) {
  const View& in = call.inputs[0];
  const View& out = call.outputs[0];
  const bool has_places = call.outputs.size() > 1 && call.outputs[1].Present();
  const View& places = has_places ? call.outputs[1] : out;
  const Planes source = {in, Converter(in.dtype, lane), lane, false};
  const Planes target = {out, Converter(lane, out.dtype, call.overflow), lane, true};
  const Planes place_target = {places, Converter(DT_INT32, places.dtype), DT_INT32, true};

  const View* operands[] = {&in, &out, &places};
  Nest outer(3);
  for (const int axis : {0, 1}) outer.Append(operands, axis);
  outer.Merge();
  const Nest::Axis planes = outer.TakeInnermost();
  const int64_t vector_bytes = lanes * SizeOf(lane);
  const auto rows_in = [&](const View& view, int64_t bytes) {
    return std::clamp<int64_t>(bytes / (view.shape[3] * vector_bytes), 1, view.shape[2]);
  };
  const int64_t source_height = rows_in(in, kSourceBytes);
  const int64_t target_height = rows_in(out, kTargetBytes);
  const int64_t source_bytes = source_height * in.shape[3] * vector_bytes;
  const int64_t target_bytes = target_height * out.shape[3] * vector_bytes;
  const int64_t bands = CeilDiv(out.shape[2], target_height);
  const int64_t vectors = CeilDiv(planes.extent, lanes);

  const double nanoseconds = 3.0 * outer.Count() * vectors * (in.shape[2] * in.shape[3] + out.shape[2] * out.shape[3]);
  ParallelFor(outer.Count() * vectors * bands, nanoseconds, [&](int64_t begin, int64_t end) {
    const Scratch scratch(source_bytes + 2 * target_bytes);
    std::byte* const target_data = scratch.data() + source_bytes;
    // Stale subnormals in the unused lanes would slow the arithmetic.
    if (planes.extent % lanes != 0) std::memset(scratch.data(), 0, source_bytes);
    for (int64_t task = begin; task < end; ++task) {
      const Cursor cursor(outer, task / bands / vectors);
      const int64_t plane = task / bands % vectors * lanes;
      const auto move = [&](const Planes& operand, int number, const Band& band) {
        operand.Move(cursor[number] + plane * planes.strides[number], planes.strides[number],
                     std::min(lanes, planes.extent - plane), lanes, band);
      };
      const int64_t top = task % bands * target_height;
      BandStep step = {.target = {{top, std::min(top + target_height, out.shape[2])}, out.shape[3], target_data},
                       .places = has_places ? target_data + target_bytes : nullptr,
                       .is_first = true};
      const Span needed = source_rows(step.target.rows);
      for (int64_t row = needed.begin; !step.is_last; row += source_height) {
        step.source = {{row, std::clamp(needed.end, row, row + source_height)}, in.shape[3], scratch.data()};
        step.is_last = step.source.rows.end >= needed.end;
        move(source, 0, step.source);
        body(step);
        step.is_first = false;
      }
      move(target, 1, step.target);
      if (has_places) move(place_target, 2, {step.target.rows, out.shape[3], step.places});
    }
  });
}

}  // namespace foothill::kernels
