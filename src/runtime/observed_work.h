#pragma once

#include "runtime/observer.h"
#include "runtime/stream.h"

namespace foothill::runtime {

Place PlaceOf(const Stream& stream);

// Wraps work so that the observers hear of it and of each run.
class ObservedWork final : public Work {
 public:
  explicit ObservedWork(Work& work);

  // Tells the observers where it is going. A graph's own tasks go along.
  void Submit(const Place& place);

  const char* Name() const override { return work_.Name(); }
  void Run() override;
  int64_t EstimatedNanoseconds() const override { return work_.EstimatedNanoseconds(); }
  std::span<const ByteRange> Memory() const override { return work_.Memory(); }
  std::unique_ptr<Task> Keep() override;

 private:
  Work& work_;
  std::shared_ptr<Activity> activity_;
  std::optional<Place> place_;  // none in a capture
};

// Runs work at once, on this thread and on no stream.
void RunOnHost(Work& work, int device);

}  // namespace foothill::runtime
