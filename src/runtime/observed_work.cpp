#include "runtime/observed_work.h"

#include "runtime/context.h"

namespace foothill::runtime {
namespace {

// Where the work that this thread is running was submitted. The tasks of a graph have no place of their own.
constinit thread_local Place running_place = {kOnHost, 0, nullptr};

void RunObserved(Task& task, const Activity& activity, const std::optional<Place>& own_place) {
  const Place place = running_place = own_place.value_or(running_place);
  Notify([&](Observer& observer) { observer.Starting(place, activity); });
  const auto finish = [&] { Notify([&](Observer& observer) { observer.Finished(place, activity); }); };
  try {
    task.Run();
  } catch (...) {
    finish();
    throw;
  }
  finish();
}

struct ObservedTask final : Task {
  const char* Name() const override { return task->Name(); }
  void Run() override { RunObserved(*task, *activity, place); }

  std::unique_ptr<Task> task;
  std::shared_ptr<const Activity> activity;
  std::optional<Place> place;
};

}  // namespace

Place PlaceOf(const Stream& stream) { return {stream.id(), stream.context().device, &stream.context()}; }

ObservedWork::ObservedWork(Work& work) : work_(work), activity_(std::make_shared<Activity>()) {
  activity_->name = work.Name();
  work.Describe(*activity_);
  Notify([&](Observer& observer) { observer.Described(*activity_); });
}

void ObservedWork::Submit(const Place& place) {
  place_ = place;
  Notify([&](Observer& observer) {
    observer.Submitted(place, *activity_);
    for (const std::unique_ptr<Task>& part : work_.Parts()) {
      if (const auto* observed = dynamic_cast<const ObservedTask*>(part.get()))
        observer.Submitted(place, *observed->activity);
    }
  });
}

void ObservedWork::Run() { RunObserved(work_, *activity_, place_); }

std::unique_ptr<Task> ObservedWork::Keep() {
  auto kept = std::make_unique<ObservedTask>();
  kept->task = work_.Keep();
  kept->activity = activity_;
  kept->place = place_;
  return kept;
}

void RunOnHost(Work& work, int device) {
  if (!IsObserved()) return work.Run();
  ObservedWork observed(work);
  observed.Submit({kOnHost, device, nullptr});
  observed.Run();
}

}  // namespace foothill::runtime
