#include <utility>

#include "runtime/context.h"
#include "runtime/enqueue.h"
#include "runtime/graph.h"

namespace foothill::runtime {
namespace {

// A whole graph is one item of the queue, however many tasks it has.
class Replay final : public Work {
 public:
  Replay(std::shared_ptr<const Graph> graph, bool stops_on_failure)
      : graph_(std::move(graph)), stops_on_failure_(stops_on_failure) {}

  const char* Name() const override { return "aclmdlRIExecuteAsync"; }
  int64_t EstimatedNanoseconds() const override { return graph_->nanoseconds; }
  std::span<const ByteRange> Memory() const override { return {}; }  // the graph holds it
  std::unique_ptr<Task> Keep() override { return std::make_unique<Replay>(*this); }
  std::span<const std::unique_ptr<Task>> Parts() const override { return graph_->tasks; }

  void Run() override {
    std::optional<Fault> first;
    uint64_t number = 0;
    for (const std::unique_ptr<Task>& task : graph_->tasks) {
      ++number;
      try {
        task->Run();
      } catch (...) {
        Fault fault = Fault::FromCurrentException(task->Name());
        fault.launch = number;
        if (!first) first = std::move(fault);
        if (stops_on_failure_) break;
      }
    }
    if (first) Fail(first->code, "Task {} of the graph, {}, failed\n{}", first->launch, first->task, first->cause);
  }

 private:
  std::shared_ptr<const Graph> graph_;
  bool stops_on_failure_;
};

}  // namespace

void ReplayGraph(void* handle, Stream& stream) {
  Lock lock = LockScheduler();
  const std::shared_ptr<Graph> graph = FindGraph(handle);
  RequireNotCapturing(stream);
  if (graph->context != stream.context().handle) {
    Fail(ACL_ERROR_RT_MODEL_CONTEXT, "the graph was captured in another context than that of stream {}", stream.id());
  }
  for (const std::shared_ptr<Signal>& signal : graph->predecessors) stream.WaitFor(signal);
  lock.unlock();

  Replay replay(graph, stream.context().stops_on_failure);
  if (graph->calls_host) {
    SubmitToWorker(stream, replay);
  } else {
    Submit(stream, replay);
  }

  lock.lock();
  graph->predecessors.clear();
  if (stream.HasWork()) graph->predecessors.push_back(stream.Mark());
}

}  // namespace foothill::runtime
