#include <atomic>
#include <map>
#include <mutex>

#include "base/settings.h"
#include "ge/ge_api.h"
#include "graph/errors.h"
#include "graph/loaded_graph.h"
#include "runtime/recent_errors.h"

namespace foothill::graph {
namespace {

struct Engine {
  std::mutex mutex;
  Options options;
  std::atomic<uint64_t> generation = 0;  // odd from GEInitialize to GEFinalize
};

Engine& TheEngine() {
  static auto* const engine = new Engine;
  return *engine;
}

}  // namespace

class Session {
 public:
  void Open(const OptionMap& options) {
    Engine& engine = TheEngine();
    const std::lock_guard guard(engine.mutex);
    if (engine.generation % 2 == 0) Refuse("GEInitialize has not been called");
    options_ = engine.options;
    options_.Apply(options);
    generation_ = engine.generation;
  }

  void Add(uint32_t id, const ge::Graph& graph, const OptionMap& own_options) {
    RequireOpen();
    Options options = options_;
    options.Apply(own_options);
    const auto loaded = std::make_shared<LoadedGraph>(graph.GetBody(), options, variables_);
    const std::lock_guard guard(mutex_);
    if (!graphs_.try_emplace(id, loaded).second) Refuse("the session has a graph {} already", id);
  }

  void Remove(uint32_t id) {
    const std::shared_ptr<LoadedGraph> destroyed_outside_lock = Find(id);
    const std::lock_guard guard(mutex_);
    graphs_.erase(id);
  }

  std::shared_ptr<LoadedGraph> Find(uint32_t id) {
    RequireOpen();
    const std::lock_guard guard(mutex_);
    const auto found = graphs_.find(id);
    if (found == graphs_.end()) Refuse("the session has no graph {}", id);
    return found->second;
  }

  ge::AllocatorPtr AllocatorOf(const void* stream) {
    const std::lock_guard guard(mutex_);
    const auto found = allocators_.find(stream);
    return found != allocators_.end() ? found->second : nullptr;
  }

  // Returns the allocator that the stream had. Null removes it.
  ge::AllocatorPtr SetAllocator(const void* stream, ge::AllocatorPtr allocator) {
    RequireOpen();
    if (stream == nullptr) Refuse("stream is null");
    const std::lock_guard guard(mutex_);
    allocator.swap(allocators_[stream]);
    if (allocators_[stream] == nullptr) allocators_.erase(stream);
    return allocator;
  }

  void RequireOpen() const {
    if (!flaw.empty()) Refuse("the session could not be created: {}", flaw);
    if (generation_ != TheEngine().generation) Refuse("the session ended with GEFinalize");
  }

  std::string flaw;

 private:
  uint64_t generation_ = 0;
  Options options_;
  std::shared_ptr<Variables> variables_ = std::make_shared<Variables>();
  std::mutex mutex_;
  std::map<uint32_t, std::shared_ptr<LoadedGraph>> graphs_;
  std::map<const void*, ge::AllocatorPtr> allocators_;
};

}  // namespace foothill::graph

namespace ge {

using foothill::graph::Guard;
using foothill::graph::OptionMap;
using foothill::graph::TheEngine;

Status GEInitialize(const OptionMap& options) {
  return Guard(__func__, [&] {
    foothill::GetSettings();
    foothill::graph::Options parsed;
    parsed.Apply(options);
    const std::lock_guard guard(TheEngine().mutex);
    // As on the card, a second call changes nothing.
    if (TheEngine().generation % 2 == 1) return;
    TheEngine().options = parsed;
    ++TheEngine().generation;
  });
}

Status GEFinalize() {
  const std::lock_guard guard(TheEngine().mutex);
  TheEngine().generation += TheEngine().generation % 2;
  return SUCCESS;
}

AscendString GEGetErrorMsgV2() { return foothill::runtime::TakeRecentErrors(); }
AscendString GEGetWarningMsgV2() { return foothill::graph::TakeWarnings().c_str(); }

Session::Session(const OptionMap& options) : session_(std::make_unique<foothill::graph::Session>()) {
  foothill::graph::GuardAndRemember(__func__, session_->flaw, [&] { session_->Open(options); });
}

Session::~Session() = default;

bool Session::IsOpen() const { return session_->flaw.empty(); }

Status Session::AddGraph(uint32_t id, const Graph& graph, const OptionMap& options) {
  return Guard(__func__, [&] { session_->Add(id, graph, options); });
}

Status Session::RemoveGraph(uint32_t id) {
  return Guard(__func__, [&] { session_->Remove(id); });
}

Status Session::CompileGraph(uint32_t id) {
  return Guard(__func__, [&] { session_->Find(id)->PlanForDeclaredInputs(); });
}

Status Session::RunGraph(uint32_t id, const std::vector<Tensor>& inputs, std::vector<Tensor>& outputs) {
  return Guard(__func__, [&] { session_->Find(id)->RunHere(inputs, outputs); });
}

Status Session::RunGraphWithStreamAsync(uint32_t id, void* stream, const std::vector<Tensor>& inputs,
                                        std::vector<Tensor>& outputs) {
  return Guard(__func__,
               [&] { session_->Find(id)->RunOnStream(stream, session_->AllocatorOf(stream), inputs, outputs); });
}

Status Session::RegisterExternalAllocator(const void* stream, AllocatorPtr allocator) const {
  return Guard(__func__, [&] {
    if (allocator == nullptr) foothill::graph::Refuse("allocator is null");
    session_->SetAllocator(stream, std::move(allocator));
  });
}

Status Session::UnregisterExternalAllocator(const void* stream) const {
  return Guard(__func__, [&] { session_->SetAllocator(stream, nullptr); });
}

}  // namespace ge
