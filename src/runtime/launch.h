#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "base/overflow.h"

// What the layers above need from the runtime in order to put work on a stream.
namespace foothill::runtime {

// The allocation around an address.
struct Region {
  enum class Kind : uint8_t { kUnknown, kDevice, kPinned };

  Kind kind = Kind::kUnknown;  // of memory that the runtime did not allocate, or has freed
  int device = -1;
  uintptr_t begin = 0;
  uintptr_t end = 0;     // includes the padding that the card adds to an allocation
  size_t requested = 0;  // the size that the caller asked for
  uintptr_t alias = 0;   // added to an address, gives where its bytes are; not 0 only under the checker

  std::byte* Reach(uintptr_t address) const { return reinterpret_cast<std::byte*>(address + alias); }
};

// A few nanoseconds for an allocation that this thread has met lately.
Region FindRegion(uintptr_t address);

struct ByteRange {
  uintptr_t begin;
  uintptr_t end;
};

// One item of a stream's queue. Run may be called many times, and on any thread. It throws an Error for a device
// fault, which the stream's next synchronise reports under the task's name.
class Task {
 public:
  virtual ~Task() = default;
  virtual const char* Name() const = 0;  // stays valid for the life of the process
  virtual void Run() = 0;
};

struct Activity;

// Work on its way to a stream. The stream either runs it before Submit returns, which allocates nothing, or keeps it.
class Work : public Task {
 public:
  virtual int64_t EstimatedNanoseconds() const = 0;
  // The device memory that it touches. The stream keeps that mapped for as long as it keeps the work.
  virtual std::span<const ByteRange> Memory() const = 0;
  virtual std::unique_ptr<Task> Keep() = 0;

  // For observers: what it does, and the tasks of a graph.
  virtual void Describe(Activity& /*activity*/) const {}
  virtual std::span<const std::unique_ptr<Task>> Parts() const { return {}; }
};

class Stream;

// The stream behind a handle; null names the current context's default stream. Throws an Error with the runtime's
// code if this thread may not enqueue on it.
Stream& StreamForLaunch(void* handle);
Overflow OverflowOf(const Stream& stream);
void Submit(Stream& stream, Work& work);
// Returns once the work has run, and leaves its fault to a later synchronise. Throws if the stream is being captured.
void SubmitAndWait(Stream& stream, Work& work);

}  // namespace foothill::runtime
