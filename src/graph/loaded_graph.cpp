#include "graph/loaded_graph.h"

#include <algorithm>

#include "graph/compile.h"
#include "runtime/context.h"
#include "runtime/synchronise.h"

namespace foothill::graph {

LoadedGraph::LoadedGraph(const Body& body, const Options& options, std::shared_ptr<Variables> variables)
    : device_(options.device()), options_(options.ForUserNodes()), variables_(std::move(variables)) {
  if (body.component->empty() && !body.outputs) Refuse("the graph {} has no nodes", Quoted(body.name));
  {
    const std::lock_guard guard(variables_->mutex);
    program_ = Compile(body, {device_, runtime::DeviceOverflow(device_), *variables_});
  }
  for (const Node* node : body.Inputs())
    inputs_.push_back({node->Title(), node->outputs.empty() ? Declared() : node->outputs[0]});
  for (const Edge& edge : body.Outputs()) output_titles_.push_back(edge.node->Title());
}

LoadedGraph::~LoadedGraph() {
  if (context_ != nullptr) Guard("RemoveGraph", [&] { runtime::DestroyContext(context_); });
}

void LoadedGraph::PlanForDeclaredInputs() {
  Values inputs;
  for (const auto& [title, declared] : inputs_) {
    if (!declared.dims || std::ranges::any_of(*declared.dims, [](int64_t extent) { return extent < 0; })) return;
    try {
      inputs.push_back(Described(*declared.dims, declared.dtype.value_or(DT_FLOAT), declared.format));
    } catch (const Error& error) {
      Blame(title, error);
    }
  }
  const std::lock_guard guard(mutex_);
  Values outputs;
  program_.Infer(PointersTo(inputs), outputs);
}

Values LoadedGraph::Feed(const std::vector<ge::Tensor>& tensors, bool on_device) const {
  if (tensors.size() != inputs_.size()) {
    const std::string detail = tensors.size() < inputs_.size() ? ": nothing feeds " + inputs_[tensors.size()].title
                               : inputs_.empty()               ? ""
                                                               : ", of which the last is " + inputs_.back().title;
    Refuse("{} inputs were given, but the graph has {}{}", tensors.size(), inputs_.size(), detail);
  }
  Values values;
  for (const auto& [title, declared] : inputs_) {
    const size_t index = values.size();
    try {
      Value& value = values.emplace_back(ValueOf(tensors[index]));
      if (const DType dtype = declared.dtype.value_or(value.dtype); dtype != value.dtype)
        Refuse("it was fed {}, but is declared as {}", value.dtype, dtype);
      if (value.format == ge::FORMAT_ND && declared.format != ge::FORMAT_ND)
        value.format = Described(value.shape, value.dtype, declared.format).format;
      value.on_host = value.on_host && !on_device;
      if (!value.on_host) RequireDeviceMemory(value.data, value.Bytes());
    } catch (const Error& error) {
      Blame(fmt::format("input {}, {}", index, title), error);
    }
  }
  return values;
}

void LoadedGraph::Execute(const Run& run, const Values& inputs) {
  std::unique_lock guard(variables_->mutex, std::defer_lock);
  if (program_.uses_variables) guard.lock();
  pool_.BeginRun(run.synchronous ? nullptr : run.stream->handle(), run.device);
  Values none;
  program_.Execute(run, PointersTo(inputs), none);
}

runtime::Stream& LoadedGraph::EnterOwnContext() {
  if (context_ == nullptr) context_ = runtime::CreateContext(device_);
  runtime::SetCurrentContext(context_);
  return runtime::StreamForLaunch(nullptr);
}

void LoadedGraph::RunHere(const std::vector<ge::Tensor>& inputs, std::vector<ge::Tensor>& outputs) {
  const Values values = Feed(inputs, false);
  std::vector<ge::Tensor> results(output_titles_.size());
  const auto place = [&](size_t index, Value& value) {
    value.Allocate(runtime::kHost);
    Assign(results[index], value);
  };
  const std::lock_guard guard(mutex_);
  const runtime::ContextRestorer restorer;
  runtime::Stream* stream = program_.has_user_nodes ? &EnterOwnContext() : nullptr;
  try {
    Execute({stream, true, runtime::DeviceOverflow(device_), device_, pool_, pool_, options_, place}, values);
  } catch (...) {
    // A user's node may have queued work before it failed, and the next run must not meet that work or its faults.
    if (stream != nullptr) Guard("RunGraph", [&] { runtime::Synchronise(*stream, std::nullopt); });
    throw;
  }
  outputs = std::move(results);
}

void LoadedGraph::PlaceOnDevice(size_t index, const ge::Tensor* given, const ge::AllocatorPtr& allocator, int device,
                                Value& value) const {
  const size_t bytes = value.Bytes();
  try {
    if (given != nullptr) {
      if (given->GetSize() < bytes)
        Refuse("{} takes {} bytes, but the tensor has {}", value.Describe(), bytes, given->GetSize());
      value.data = const_cast<uint8_t*>(given->GetData());
      RequireDeviceMemory(value.data, bytes);
    } else if (allocator != nullptr && bytes != 0) {
      BlockHold block = TakeBlock(*allocator, bytes);
      value.data = block->GetAddr();
      // The block may outlive the allocator's registration.
      value.owner = std::shared_ptr<ge::MemBlock>(block.release(), [allocator](ge::MemBlock* old) { old->Free(); });
    } else {
      value.Allocate(device);
    }
  } catch (const Error& error) {
    Blame(fmt::format("output {}, {}", index, output_titles_[index]), error);
  }
}

void LoadedGraph::RunOnStream(void* handle, const ge::AllocatorPtr& allocator, const std::vector<ge::Tensor>& inputs,
                              std::vector<ge::Tensor>& outputs) {
  runtime::Stream& stream = runtime::StreamForLaunch(handle);
  const int device = stream.context().device;
  const Values values = Feed(inputs, true);
  if (!outputs.empty() && outputs.size() != output_titles_.size())
    Refuse("{} outputs were given, but the graph has {}", outputs.size(), output_titles_.size());
  const auto given = [&](size_t index) {
    return index < outputs.size() && outputs[index].GetData() != nullptr ? &outputs[index] : nullptr;
  };
  Values results = BlankValues(output_titles_.size());
  const auto place = [&](size_t index, Value& value) {
    PlaceOnDevice(index, given(index), allocator, device, value);
    results[index] = value;
  };
  const std::lock_guard guard(mutex_);
  ge::Allocator& workspaces = allocator != nullptr ? *allocator : pool_;
  Execute({&stream, false, stream.overflow(), device, pool_, workspaces, options_, place}, values);

  outputs.resize(results.size());
  last_outputs_.resize(results.size());
  for (size_t index = 0; index < results.size(); ++index) {
    if (given(index) != nullptr) {
      outputs[index].SetTensorDesc(DescOf(results[index]));
      continue;
    }
    Assign(outputs[index] = ge::Tensor(), results[index]);
    if (allocator == nullptr) last_outputs_[index] = results[index].owner;
  }
}

}  // namespace foothill::graph
