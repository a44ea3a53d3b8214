#include <algorithm>
#include <utility>

#include "runtime/context.h"
#include "runtime/graph.h"

namespace foothill::runtime {
namespace {

constinit HandleTable<std::shared_ptr<Graph>, HandleKind::kGraph> graphs;
constinit std::atomic<size_t> open_capture_count = 0;
constinit thread_local aclmdlRICaptureMode thread_mode = ACL_MODEL_RI_CAPTURE_MODE_GLOBAL;

std::vector<Graph*>& OpenCaptures() {
  static auto* const captures = new std::vector<Graph*>;
  return *captures;
}

void CloseCapture(Graph& graph) {
  for (const auto& [stream, clock] : std::exchange(graph.members, {})) stream->SetCapture(nullptr);
  graph.status = ACL_MODEL_RI_CAPTURE_STATUS_NONE;
  open_capture_count -= std::erase(OpenCaptures(), &graph);
}

std::shared_ptr<Graph> Unregister(void* handle) {
  std::shared_ptr<Graph> graph = std::move(graphs.Get(handle));
  graphs.Remove(handle);
  return graph;
}

void RequireValid(const Graph& graph) {
  if (graph.status != ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED) return;
  Fail(ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED, "the capture on stream {} has been invalidated\nThe cause: {}.",
       graph.origin->id(), graph.invalidation);
}

void RequireJoined(Graph& graph) {
  for (auto& [stream, clock] : graph.members) {
    if (graph.members[graph.origin][stream] == clock[stream]) continue;
    Fail(ACL_ERROR_RT_STREAM_UNJOINED,
         "stream {} took part in the capture but did not join back\nAs its last action, record an event for stream {} "
         "to wait on.",
         stream->id(), graph.origin->id());
  }
}

bool Forbids(const Graph& graph) {
  if (graph.mode == ACL_MODEL_RI_CAPTURE_MODE_RELAXED || thread_mode == ACL_MODEL_RI_CAPTURE_MODE_RELAXED) return false;
  return graph.thread == std::this_thread::get_id() ||
         (graph.mode == ACL_MODEL_RI_CAPTURE_MODE_GLOBAL && thread_mode == ACL_MODEL_RI_CAPTURE_MODE_GLOBAL);
}

}  // namespace

std::shared_ptr<Graph> FindGraph(void* handle) {
  const std::shared_ptr<Graph>& graph = graphs.Get(handle);
  if (graph->status != ACL_MODEL_RI_CAPTURE_STATUS_NONE) RequireNotCapturing(*graph->origin);
  return graph;
}

void RequireNotCapturing(const Stream& stream) {
  if (stream.capture() == nullptr) return;
  Fail(ACL_ERROR_RT_STREAM_CAPTURED, "stream {} is being captured\nCall aclmdlRICaptureEnd first.", stream.id());
}

void RequireNotCapturing(const Context& context) {
  for (const Graph* graph : OpenCaptures()) {
    if (graph->context == context.handle) RequireNotCapturing(*graph->origin);
  }
}

void AbandonCaptures(const Context& context) {
  for (Graph* graph : std::vector(OpenCaptures())) {
    if (graph->context == context.handle) CloseCapture(*Unregister(graph->handle));
  }
}

void CaptureWork(Stream& stream, KeptWork work, int64_t nanoseconds) {
  Graph& graph = *stream.capture();
  RequireValid(graph);
  graph.memory.insert(work.memory.begin(), work.memory.end());
  graph.tasks.push_back(std::move(work.task));
  graph.nanoseconds += std::min(nanoseconds, INT64_MAX - graph.nanoseconds);
  graph.calls_host |= work.calls_host;
  ++graph.members[&stream][&stream];
}

CaptureClock CaptureRecord(Stream& stream) {
  RequireValid(*stream.capture());
  return stream.capture()->members[&stream];
}

void CaptureWait(Stream& stream, Graph& graph, const CaptureClock& record) {
  RequireValid(graph);
  if (&stream == stream.context().default_stream) {
    RefuseInCapture(graph, ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT, "the default stream cannot wait on a captured event");
  }
  if (stream.context().handle != graph.context) {
    RefuseInCapture(graph, ACL_ERROR_RT_STREAM_CONTEXT,
                    fmt::format("stream {} cannot join a capture of another context", stream.id()));
  }
  if (stream.capture() != nullptr && stream.capture() != &graph) {
    RefuseInCapture(*stream.capture(), ACL_ERROR_STREAM_CAPTURE_CONFLICT,
                    fmt::format("the event would link the captures on streams {} and {}", graph.origin->id(),
                                stream.capture()->origin->id()));
  }
  CaptureClock& clock = graph.members[&stream];
  for (const auto& [other, actions] : record) clock[other] = std::max(clock[other], actions);
  ++clock[&stream];
  stream.SetCapture(&graph);
}

void RefuseInCapture(Graph& graph, int code, const std::string& message) {
  if (graph.invalidation.empty()) graph.invalidation = message.substr(0, message.find('\n'));
  graph.status = ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED;
  throw Error(code, message);
}

void BeginCapture(Stream& stream, aclmdlRICaptureMode mode) {
  if (&stream == stream.context().default_stream) {
    Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the default stream cannot be captured\nUse one from aclrtCreateStream.");
  }
  const Lock lock = LockScheduler();
  RequireNotCapturing(stream);
  const auto graph = std::make_shared<Graph>();
  graph->context = stream.context().handle;
  graph->mode = mode;
  graph->thread = std::this_thread::get_id();
  graph->origin = &stream;
  graph->members[&stream] = {};
  graph->handle = graphs.Add([&](std::shared_ptr<Graph>& record, void*) { record = graph; });
  OpenCaptures().push_back(graph.get());
  ++open_capture_count;
  stream.SetCapture(graph.get());
}

void* EndCapture(Stream& stream) {
  const Lock lock = LockScheduler();
  if (stream.capture() == nullptr) {
    Fail(ACL_ERROR_RT_STREAM_NOT_CAPTURED, "stream {} is not being captured\nCall aclmdlRICaptureBegin first.",
         stream.id());
  }
  Graph& graph = *stream.capture();
  if (graph.origin != &stream) {
    Fail(ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED,
         "stream {} only joined the capture\nEnd it on stream {}, where it began.", stream.id(), graph.origin->id());
  }
  if (graph.mode != ACL_MODEL_RI_CAPTURE_MODE_RELAXED && graph.thread != std::this_thread::get_id()) {
    Fail(ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD,
         "another thread began the capture on stream {}\nEnd it there, or capture in the RELAXED mode.", stream.id());
  }
  try {
    RequireValid(graph);
    RequireJoined(graph);
  } catch (...) {
    CloseCapture(*Unregister(graph.handle));
    throw;
  }
  CloseCapture(graph);
  return graph.handle;
}

void DestroyGraph(void* handle) {
  std::shared_ptr<Graph> graph;  // outlives the lock, so that other threads need not wait while its tasks are freed
  const Lock lock = LockScheduler();
  graph = FindGraph(handle);
  Unregister(handle);
}

void RequireBlockingAllowed(int code) {
  if (open_capture_count.load(std::memory_order_relaxed) == 0) return;
  const Lock lock = LockScheduler();
  for (const Graph* graph : OpenCaptures()) {
    if (!Forbids(*graph)) continue;
    Fail(code,
         "the call would block while stream {} is being captured\nA replay would not repeat it. Use an asynchronous "
         "call on pinned or device memory, or the RELAXED capture mode.",
         graph->origin->id());
  }
}

aclmdlRICaptureMode ExchangeThreadCaptureMode(aclmdlRICaptureMode mode) { return std::exchange(thread_mode, mode); }

}  // namespace foothill::runtime
