#include <algorithm>
#include <cstring>

#include "base/integers.h"
#include "kernels/cpu/convert.h"
#include "kernels/cpu/dispatch.h"
#include "kernels/cpu/parallel.h"
#include "kernels/random.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/dropout.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

// The mask is padded to 128 bits, so a vector's bits can always be read as one 16-bit word.
void ScaleKept(const float* in, const std::byte* mask, float scale, float* out, int64_t count) {
  const hn::RebindToUnsigned<F32::D> words;
  const auto own_bit = hn::Shl(hn::Set(words, 1), hn::Iota(words, 0));
  ForEachVector<F32>(count, [&](int64_t i, auto access) HWY_ATTR {
    uint16_t bits = 0;
    std::memcpy(&bits, mask + i / 16 * 2, sizeof(bits));
    const Mask<float> kept = {hn::RebindMask(F32::D(), hn::TestBit(hn::Set(words, bits >> i % 16), own_bit))};
    access.Store(Select(kept, access.Load(in + i) * scale, 0), out + i);
  });
}

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

void RunDropout(const Call& call) {
  constexpr int64_t kBlock = 1024;
  const View& input = call.inputs[0];
  const View& output = call.outputs[0];
  const Converter load(input.dtype, DT_FLOAT);
  const Converter store(DT_FLOAT, output.dtype, call.overflow);
  const auto scale_kept = FOOTHILL_DISPATCH(ScaleKept);
  ParallelFor(CeilDiv(output.Count(), kBlock), 0.2 * output.Count(), [&](int64_t begin, int64_t end) {
    alignas(64) float buffer[kBlock];
    for (int64_t first = begin * kBlock; first < end * kBlock; first += kBlock) {
      const int64_t count = std::min(kBlock, output.Count() - first);
      if (!load.IsCopy()) load(input.TileAt(first, 0, 1).data, buffer, count);
      scale_kept(load.IsCopy() ? input.As<float>() + first : buffer, call.inputs[1].data + first / 8,
                 call.Params<float>(), store.IsCopy() ? output.As<float>() + first : buffer, count);
      if (!store.IsCopy()) store(buffer, output.TileAt(first, 0, 1).data, count);
    }
  });
}

}  // namespace

const Kernel kDropout = {.name = "Dropout", .run = RunDropout, .converts = true, .in_place = true, .dense_only = true};

}  // namespace foothill::kernels
#endif
