#include "kernels/compact.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <vector>

#include "base/integers.h"
#include "kernels/cpu/lanes.h"
#include "kernels/cpu/parallel.h"
#include "kernels/cpu/scratch.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kChunk = 4096;

// The true elements of one chunk of the mask.
struct Found {
  int64_t first;
  int64_t count = 0;
  uint16_t offsets[kChunk];

  Found(const View& mask, int64_t chunk) : first(chunk * kChunk) {
    const uint8_t* bytes = mask.As<uint8_t>() + first;
    int64_t found = 0;
    for (int64_t i = 0, length = std::min(kChunk, mask.Count() - first); i < length; ++i) {
      offsets[found] = i;
      found += bytes[i] != 0 ? 1 : 0;
    }
    count = found;
  }
};

int64_t CountTrue(const View& mask, int64_t chunk) {
  const uint8_t* bytes = mask.As<uint8_t>() + chunk * kChunk;
  uint16_t count = 0;
  for (int64_t i = 0, length = std::min(kChunk, mask.Count() - chunk * kChunk); i < length; ++i)
    count += bytes[i] != 0 ? 1 : 0;
  return count;
}

template <int64_t kSize = 1>
void PackValues(const Found& found, const View& values, std::byte* output, int64_t place) {
  if constexpr (kSize < kWidestLane) {
    if (SizeOf(values.dtype) != kSize) return PackValues<2 * kSize>(found, values, output, place);
  }
  const std::byte* from = values.data + found.first * kSize;
  for (int64_t i = 0, count = found.count; i < count; ++i)
    std::memcpy(output + (place + i) * kSize, from + found.offsets[i] * kSize, kSize);
}

// Divides once for each row of the mask, not for each element.
void PackCoordinates(const Found& found, const View& mask, int64_t* output, int64_t element_stride,
                     int64_t axis_stride) {
  const int last = mask.rank - 1;
  const int64_t width = mask.shape[last];
  for (int64_t begin = 0, end = 0; begin < found.count; begin = end) {
    int64_t row = (found.first + found.offsets[begin]) / width;
    const int64_t shift = found.first - row * width;
    for (; end < found.count && found.offsets[end] + shift < width; ++end)
      output[end * element_stride + last * axis_stride] = found.offsets[end] + shift;
    for (int axis = last - 1; axis >= 0; row /= mask.shape[axis--]) {
      const int64_t position = row % mask.shape[axis];
      for (int64_t i = begin; i < end; ++i) output[i * element_stride + axis * axis_stride] = position;
    }
  }
}

void RunCompact(const Call& call) {
  const auto& params = call.Params<CompactParams>();
  const View& mask = call.inputs[0];
  const View& values = call.inputs[1];
  const View& output = call.outputs[0];
  const int64_t chunks = CeilDiv(mask.Count(), kChunk);
  const Scratch memory((chunks + 1) * sizeof(int64_t));
  auto* const starts = memory.As<int64_t>();
  starts[0] = 0;
  ParallelFor(chunks, 0.05 * mask.Count(), [&](int64_t begin, int64_t end) {
    for (int64_t chunk = begin; chunk < end; ++chunk) starts[chunk + 1] = CountTrue(mask, chunk);
  });
  std::partial_sum(starts, starts + chunks + 1, starts);

  const int64_t count = starts[chunks];
  const int64_t room = output.Count() / (values.Present() ? 1 : mask.rank);
  if (params.count != nullptr ? count > room : count != room)
    throw Fault("{} selects {} elements, but the shapes of the other arguments allow for {}", params.mask_name(), count,
                room);
  if (params.count != nullptr) *params.count = count;

  const int64_t element_stride = params.by_axis ? 1 : mask.rank;
  ParallelFor(chunks, 0.4 * mask.Count() + count, [&](int64_t begin, int64_t end) {
    for (int64_t chunk = begin; chunk < end; ++chunk) {
      if (starts[chunk] == starts[chunk + 1]) continue;
      Found found(mask, chunk);
      // Another stream may have changed the mask since it was counted.
      found.count = std::min(found.count, starts[chunk + 1] - starts[chunk]);
      if (values.Present()) {
        PackValues(found, values, output.data, starts[chunk]);
      } else {
        PackCoordinates(found, mask, output.As<int64_t>() + starts[chunk] * element_stride, element_stride,
                        params.by_axis ? count : 1);
      }
    }
  });
}

void RunPairMasks(const Call& call) {
  std::vector<std::vector<int64_t>> chosen;
  size_t count = 1;
  for (const View& mask : call.inputs) {
    std::vector<int64_t>& positions = chosen.emplace_back();
    for (int64_t i = 0, length = mask.Count(); i < length; ++i) {
      if (mask.As<uint8_t>()[i] != 0) positions.push_back(i);
    }
    if (positions.size() == 1) continue;
    if (count != 1 && count != positions.size())
      throw Fault("the masks select {} and {} elements, which do not broadcast", count, positions.size());
    count = positions.size();
  }
  auto* const joint = call.outputs[0].As<uint8_t>();
  std::fill_n(joint, call.outputs[0].Count(), 0);
  for (size_t i = 0; i < count; ++i) {
    int64_t position = 0;
    for (size_t k = 0; k < chosen.size(); ++k)
      position = position * call.inputs[k].Count() + chosen[k][chosen[k].size() == 1 ? 0 : i];
    joint[position] = 1;
  }
}

}  // namespace

const Kernel kPairMasks = {.name = "PairMasks", .run = RunPairMasks, .dense_only = true};
const Kernel kCompact = {.name = "Compact", .run = RunCompact, .dense_only = true};

}  // namespace foothill::kernels
