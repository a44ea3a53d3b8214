#include "runtime/memory/transfer.h"

#include <cstring>

#include "runtime/context.h"
#include "runtime/enqueue.h"
#include "runtime/graph.h"
#include "runtime/memory/pages.h"
#include "runtime/observed_work.h"
#include "runtime/synchronise.h"

namespace foothill::runtime {
namespace {

constexpr int kRefused = ACL_ERROR_RT_PARAM_INVALID;
constexpr size_t kBytesPerNanosecond = 8;

// One side of a transfer.
struct Side {
  ByteRange range;
  Region::Kind kind;
  std::byte* data;
};

Side Locate(const char* name, const void* pointer, size_t size, bool said_to_be_device) {
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  const Region region = FindRegion(address);
  if (region.kind != Region::Kind::kUnknown) {
    if (size > region.end - address) {
      Fail(kRefused, "{} needs {} bytes from offset {} of an allocation that has {}", name, size,
           address - region.begin, region.requested);
    }
  } else if (IsClaimed(address)) {
    Fail(kRefused, "{} is {}, which has been freed or is not mapped", name, pointer);
  } else if (size > UINTPTR_MAX - address || (said_to_be_device && !IsMappedInProcess(address))) {
    Fail(kRefused, "{} is {}, where there are no {} bytes of device or host memory", name, pointer, size);
  }
  return {{address, address + size}, region.kind, region.Reach(address)};
}

Access AccessTo(const char* name, uintptr_t address, size_t rows, size_t pitch, size_t width, bool writes) {
  const auto dims = [](size_t first, size_t second) {
    return SmallVector<int64_t, 4>{static_cast<int64_t>(first), static_cast<int64_t>(second)};
  };
  return {.argument = name,
          .address = address,
          .shape = dims(rows, width),
          .strides = dims(pitch, 1),
          .reads = !writes,
          .writes = writes};
}

size_t Span(size_t pitch, const CopyShape& shape) {
  size_t size = 0;
  if (__builtin_mul_overflow(pitch, shape.height - 1, &size) || __builtin_add_overflow(size, shape.width, &size)) {
    Fail(kRefused, "{} rows with a pitch of {} overflow the address space", shape.height, pitch);
  }
  return size;
}

class CopyWork final : public Work {
 public:
  CopyWork(const char* call, const CopyShape& shape, aclrtMemcpyKind kind) : call_(call), shape_(shape) {
    const bool both = kind == ACL_MEMCPY_DEVICE_TO_DEVICE;
    const bool stages = kind == ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE;
    const Side target = Locate("dst", shape.target, Span(shape.target_pitch, shape),
                               both || stages || kind == ACL_MEMCPY_HOST_TO_DEVICE);
    const Side source =
        Locate("src", shape.source, Span(shape.source_pitch, shape), both || kind == ACL_MEMCPY_DEVICE_TO_HOST);
    shape_.target = target.data;
    shape_.source = source.data;
    ranges_[0] = target.range;
    ranges_[1] = source.range;
    stages_ = stages && source.kind != Region::Kind::kDevice;
    touches_device_ = target.kind == Region::Kind::kDevice || source.kind == Region::Kind::kDevice;
    is_pageable_ = target.kind == Region::Kind::kUnknown || (source.kind == Region::Kind::kUnknown && !stages_);
  }

  bool touches_device() const { return touches_device_; }
  bool is_pageable() const { return is_pageable_; }

  const char* Name() const override { return call_; }
  int64_t EstimatedNanoseconds() const override { return shape_.height * (1 + shape_.width / kBytesPerNanosecond); }
  std::span<const ByteRange> Memory() const override { return {ranges_, stages_ ? 1U : 2U}; }

  void Describe(Activity& activity) const override {
    activity.kind = Activity::Kind::kCopy;
    if (!stages_)
      activity.accesses.push_back(
          AccessTo("src", ranges_[1].begin, shape_.height, shape_.source_pitch, shape_.width, false));
    activity.accesses.push_back(
        AccessTo("dst", ranges_[0].begin, shape_.height, shape_.target_pitch, shape_.width, true));
  }

  void Run() override {
    for (size_t row = 0; row < shape_.height; ++row) {
      std::memmove(static_cast<char*>(shape_.target) + row * shape_.target_pitch,
                   static_cast<const char*>(shape_.source) + row * shape_.source_pitch, shape_.width);
    }
  }

  std::unique_ptr<Task> Keep() override {
    auto kept = std::make_unique<CopyWork>(std::move(*this));
    if (kept->stages_) kept->StageSource();
    return kept;
  }

 private:
  void StageSource() {
    const auto* source = static_cast<const char*>(shape_.source);
    staged_.assign(source, source + (ranges_[1].end - ranges_[1].begin));
    shape_.source = staged_.data();
  }

  const char* call_;
  CopyShape shape_;
  ByteRange ranges_[2];
  bool stages_;
  bool touches_device_;
  bool is_pageable_;
  std::vector<char> staged_;
};

class FillWork final : public Work {
 public:
  FillWork(const char* call, void* target, int value, size_t count) : call_(call), value_(value) {
    const Side side = Locate("devPtr", target, count, false);
    if (side.kind == Region::Kind::kUnknown)
      Fail(kRefused, "devPtr is {}, which is not device or pinned memory", target);
    range_ = side.range;
    data_ = side.data;
  }

  const char* Name() const override { return call_; }
  int64_t EstimatedNanoseconds() const override { return (range_.end - range_.begin) / kBytesPerNanosecond; }
  std::span<const ByteRange> Memory() const override { return {&range_, 1}; }
  void Run() override { std::memset(data_, value_, range_.end - range_.begin); }
  void Describe(Activity& activity) const override {
    activity.kind = Activity::Kind::kCopy;
    activity.accesses.push_back(AccessTo("devPtr", range_.begin, 1, 0, range_.end - range_.begin, true));
  }
  std::unique_ptr<Task> Keep() override { return std::make_unique<FillWork>(*this); }

 private:
  const char* call_;
  ByteRange range_;
  std::byte* data_;
  int value_;
};

void RunBlocking(Work& work) {
  const int device = CurrentContext().device;
  RequireBlockingAllowed(ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT);
  RunOnHost(work, device);
}

void RunInTurn(Stream& stream, Work& work) {
  if (stream.TryRun(work)) return;
  Lock lock = LockScheduler();
  Drain(lock, stream);
  lock.unlock();
  stream.context().RequireRunning();
  if (!stream.TryRun(work)) work.Run();  // other threads may have queued more since
}

// The card cannot reach pageable memory later, so it drains the stream and copies before it returns.
void RunAfterDraining(Stream& stream, CopyWork& work) {
  if (!stream.IsIdle()) {
    const Lock lock = LockScheduler();
    if (stream.capture() != nullptr) {
      RefuseInCapture(*stream.capture(), kRefused,
                      "a copy of pageable host memory cannot be captured\nAllocate it with aclrtMallocHost.");
    }
  }
  RequireBlockingAllowed(ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC);
  if (!IsObserved()) return RunInTurn(stream, work);
  ObservedWork observed(work);
  observed.Submit(PlaceOf(stream));
  RunInTurn(stream, observed);
  Notify([&](Observer& observer) { observer.StreamDone(stream.id()); });
}

}  // namespace

void Copy(const CopyShape& shape, aclrtMemcpyKind kind) {
  CopyWork work("aclrtMemcpy", shape, kind);
  RunBlocking(work);
}

void CopyAsync(const char* call, const CopyShape& shape, aclrtMemcpyKind kind, aclrtStream handle) {
  Stream& stream = StreamForCopy(handle);
  CopyWork work(call, shape, kind);
  if (!work.touches_device()) {
    Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
         "neither dst nor src is device memory\nA copy within the host cannot be asynchronous. Use aclrtMemcpy.");
  }
  if (work.is_pageable()) return RunAfterDraining(stream, work);
  Submit(stream, work);
}

void Fill(void* target, int value, size_t count) {
  FillWork work("aclrtMemset", target, value, count);
  RunBlocking(work);
}

void FillAsync(void* target, int value, size_t count, aclrtStream handle) {
  Stream& stream = StreamForLaunch(handle);
  FillWork work("aclrtMemsetAsync", target, value, count);
  Submit(stream, work);
}

void CopyBytes(void* target, const void* source, size_t bytes) {
  if (bytes == 0) return;
  if (IsObserved()) {
    CopyWork work("the copy of a tensor", {target, bytes, source, bytes, bytes, 1}, ACL_MEMCPY_DEFAULT);
    return RunOnHost(work, 0);
  }
  std::memcpy(target, source, bytes);
}

void ClearBytes(void* target, size_t bytes) {
  if (bytes == 0) return;
  if (IsObserved() && IsClaimed(reinterpret_cast<uintptr_t>(target))) {
    FillWork work("the clearing of a tensor", target, 0, bytes);
    return RunOnHost(work, 0);
  }
  std::memset(target, 0, bytes);
}

}  // namespace foothill::runtime
