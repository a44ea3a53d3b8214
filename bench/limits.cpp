// What the hardware can do with Foothill's threads and instruction set, when there is nothing else to do.

#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <memory>
#include <new>
#include <thread>
#include <vector>

#include "foothill/export.h"
#include "kernels/cpu/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bench/limits.cpp"
#include <hwy/foreach_target.h>
// The rest of Highway must follow foreach_target.h.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;

// Enough independent chains to fill the pipelines, and few enough to stay in registers.
constexpr int kChains = HWY_TARGET == HWY_AVX2 ? 12 : 24;

float MultiplyAdd(int64_t flops) {
  const Floats d;
  const auto half = hn::Set(d, 0.5F);
  hn::Vec<Floats> sums[kChains];
  for (int chain = 0; chain < kChains; ++chain) sums[chain] = hn::Set(d, static_cast<float>(flops + chain));
  for (; flops > 0; flops -= static_cast<int64_t>(2 * hn::Lanes(d)) * kChains) {
#pragma GCC unroll 24
    for (auto& sum : sums) sum = hn::MulAdd(half, half, sum);
  }
  auto total = hn::Zero(d);
#pragma GCC unroll 24
  for (const auto& sum : sums) total = hn::Add(total, sum);
  return hn::GetLane(total);
}

// Reads and writes at an even pace, as an operator that streams would. Two read streams go faster than one.
float Move(const float* from, int64_t reads, float* to, int64_t writes, bool past_cache) {
  const Floats d;
  const auto lanes = static_cast<int64_t>(hn::Lanes(d));
  const int64_t steps = std::max(reads, writes) / (4 * lanes);
  const float* upper = from + reads / 2 / lanes * lanes;
  auto bits = hn::Zero(d);
  int64_t reads_due = 0;
  int64_t writes_due = 0;
  for (int64_t step = 0; step < steps; ++step) {
    if ((reads_due += reads) >= 4 * lanes * steps) {
      reads_due -= 4 * lanes * steps;
      bits = hn::Or(bits, hn::Or(hn::Or(hn::Load(d, from), hn::Load(d, from + lanes)),
                                 hn::Or(hn::Load(d, upper), hn::Load(d, upper + lanes))));
      from += 2 * lanes;
      upper += 2 * lanes;
    }
    if ((writes_due += writes) >= 4 * lanes * steps) {
      writes_due -= 4 * lanes * steps;
#pragma GCC unroll 4
      for (int vector = 0; vector < 4; ++vector, to += lanes)
        past_cache ? hn::Stream(bits, d, to) : hn::Store(bits, d, to);
    }
  }
  if (past_cache) hwy::FlushStream();
  return hn::GetLane(bits);
}

}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {
namespace {

using Clock = std::chrono::steady_clock;

// The seconds until the last thread has run `work(thread)` `repeats` times, from when all are up and warm.
template <class Work>
double TimeOnEveryThread(int64_t repeats, const Work& work) {
  const int threads = GetSettings().threads;
  std::atomic<int> ready = 0;
  std::vector<double> seconds(threads);
  const auto time = [&](int thread) {
    [[maybe_unused]] volatile float result = work(thread);
    for (++ready; ready < threads;) std::this_thread::yield();
    const auto start = Clock::now();
    for (int64_t i = 0; i < repeats; ++i) result = work(thread);
    seconds[thread] = std::chrono::duration<double>(Clock::now() - start).count();
  };
  std::vector<std::thread> helpers;
  for (int thread = 1; thread < threads; ++thread) helpers.emplace_back(time, thread);
  time(0);
  for (std::thread& helper : helpers) helper.join();
  return *std::max_element(seconds.begin(), seconds.end());
}

// Touched memory on huge pages, kept between calls.
float* Arena(int64_t count) {
  constexpr size_t kHugePage = size_t{2} << 20;
  static std::unique_ptr<float, void (*)(void*)> memory(nullptr, std::free);
  static int64_t capacity = 0;
  if (count > capacity) {
    const size_t bytes = (count * sizeof(float) / kHugePage + 1) * kHugePage;
    memory.reset(static_cast<float*>(std::aligned_alloc(kHugePage, bytes)));
    if (memory == nullptr) throw std::bad_alloc();
    madvise(memory.get(), bytes, MADV_HUGEPAGE);
    std::fill_n(memory.get(), count, 1.0F);
    capacity = count;
  }
  return memory.get();
}

}  // namespace

extern "C" FOOTHILL_API double TimeArithmetic(int64_t flops, int64_t repeats) {
  const auto multiply_add = FOOTHILL_DISPATCH(MultiplyAdd);
  return TimeOnEveryThread(repeats, [&](int) { return multiply_add(flops / GetSettings().threads); });
}

extern "C" FOOTHILL_API double TimeTraffic(int64_t bytes_read, int64_t bytes_written, bool past_cache,
                                           int64_t repeats) {
  constexpr int64_t kGrain = 64;  // floats: what Move handles in one step of its widest form
  const int threads = GetSettings().threads;
  const auto share = [&](int64_t bytes) {
    return bytes / static_cast<int64_t>(sizeof(float)) / threads / kGrain * kGrain;
  };
  const int64_t reads = share(bytes_read);
  const int64_t writes = share(bytes_written);
  float* memory = Arena((reads + writes) * threads);
  const auto move = FOOTHILL_DISPATCH(Move);
  return TimeOnEveryThread(repeats, [&](int thread) {
    float* own = memory + thread * (reads + writes);
    return move(own, reads, own + reads, writes, past_cache);
  });
}

extern "C" FOOTHILL_API const char* InstructionSet() { return NameOf(GetSettings().isa); }

}  // namespace foothill::kernels
#endif
