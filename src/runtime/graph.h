#pragma once

#include <map>
#include <set>
#include <thread>

#include "acl/acl_rt.h"
#include "runtime/stream.h"

// Capture of streams' work into a graph, and its replay.
namespace foothill::runtime {

// For each stream of a capture, how many of its actions lie before some point.
using CaptureClock = std::map<const Stream*, uint64_t>;

// The order in which the tasks were captured respects every event between their streams, so a graph is a plain list.
struct Graph : std::enable_shared_from_this<Graph> {
  std::vector<std::unique_ptr<Task>> tasks;
  std::set<std::shared_ptr<const Block>> memory;
  int64_t nanoseconds = 0;
  bool calls_host = false;
  // What the next replay has to follow: outside events that the capture waited for, or the previous replay.
  std::vector<std::shared_ptr<Signal>> predecessors;
  void* handle = nullptr;
  void* context = nullptr;

  // These describe the capture while it is open.
  aclmdlRICaptureStatus status = ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE;
  aclmdlRICaptureMode mode = ACL_MODEL_RI_CAPTURE_MODE_GLOBAL;
  std::thread::id thread;
  Stream* origin = nullptr;
  std::map<Stream*, CaptureClock> members;
  std::string invalidation;
};

// These need the scheduler's lock.
std::shared_ptr<Graph> FindGraph(void* handle);
void RequireNotCapturing(const Stream& stream);
void RequireNotCapturing(const Context& context);
void AbandonCaptures(const Context& context);
void CaptureWork(Stream& stream, KeptWork work, int64_t nanoseconds);
CaptureClock CaptureRecord(Stream& stream);
// Makes the stream a member of the capture, if it is none yet.
void CaptureWait(Stream& stream, Graph& graph, const CaptureClock& record);
// Throws for work that the graph cannot hold. The graph would be wrong without it, so the capture is invalidated.
[[noreturn]] void RefuseInCapture(Graph& graph, int code, const std::string& message);

// These take the lock themselves.
void BeginCapture(Stream& stream, aclmdlRICaptureMode mode);
void* EndCapture(Stream& stream);
void DestroyGraph(void* handle);
void ReplayGraph(void* handle, Stream& stream);
// Throws `code` if an open capture's mode forbids this thread a blocking copy or memset.
void RequireBlockingAllowed(int code);
aclmdlRICaptureMode ExchangeThreadCaptureMode(aclmdlRICaptureMode mode);

}  // namespace foothill::runtime
