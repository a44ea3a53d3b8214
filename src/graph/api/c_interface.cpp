#include <algorithm>

#include "foothill/ge.h"
#include "ge/ge_api.h"
#include "graph/builder.h"
#include "graph/dump.h"
#include "graph/value.h"
#include "opdev/scalar.h"

using namespace foothill;
using namespace foothill::graph;

struct foothillGeTensor : ge::Tensor {};
struct foothillGeGraph : ge::Graph {};
struct foothillGeBuilder : Builder {};
struct foothillGeSession {
  ge::Session session;
};

namespace {

Edge EdgeOf(const foothillGeEdge& edge) { return {reinterpret_cast<Node*>(edge.node), edge.output}; }

int DeviceFor(int32_t placement) { return placement == ge::kPlacementHost ? runtime::kHost : CurrentDeviceOrFirst(); }

Value Describe(const foothillGeTensorInfo& info) {
  if (info.rank > std::size(info.dims)) Refuse("the shape has {} axes, but the limit is 8", info.rank);
  const auto format = static_cast<ge::Format>(info.format);
  Value value = Described({info.dims, info.rank}, static_cast<DType>(info.dtype), format);
  value.format = format;
  return value;
}

foothillGeTensor* NewTensor(const Value& value) {
  auto tensor = std::make_unique<foothillGeTensor>();
  Assign(*tensor, value);
  return tensor.release();
}

OptionMap OptionsOf(const char* const* words) {
  OptionMap options;
  for (; *words != nullptr; words += 2) options[words[0]] = words[1];
  return options;
}

template <class Result, class Element = Result>
std::vector<Result> ListOf(const foothillGeAttribute& attribute) {
  const auto* first = static_cast<const Element*>(attribute.values);
  return {first, first + attribute.count};
}

ge::AttrValue AttrValueOf(const foothillGeAttribute& attribute) {
  enum Kind { kInt, kFloat, kBool, kString, kListInt, kListFloat, kListString, kTensor };
  switch (attribute.kind) {
    case kInt:
      return ListOf<int64_t>(attribute).at(0);
    case kFloat:
      return ListOf<float>(attribute).at(0);
    case kBool:
      return ListOf<int64_t>(attribute).at(0) != 0;
    case kString:
      return ListOf<const char*>(attribute).at(0);
    case kListInt:
      return ListOf<int64_t>(attribute);
    case kListFloat:
      return ListOf<float>(attribute);
    case kListString:
      return ListOf<ge::AscendString, const char*>(attribute);
    case kTensor:
      return static_cast<const ge::Tensor&>(*static_cast<const foothillGeTensor*>(attribute.values));
    default:
      Refuse("an attribute has the kind {}, which does not exist", attribute.kind);
  }
}

class ForeignAllocator final : public ge::Allocator {
 public:
  ForeignAllocator(void* (*allocate)(size_t*), void (*release)(void*)) : allocate_(allocate), release_(release) {}

  ge::MemBlock* Malloc(size_t size) override {
    void* address = allocate_(&size);
    return address != nullptr ? new ge::MemBlock(*this, address, size) : nullptr;
  }
  void Free(ge::MemBlock* block) override {
    release_(block->GetAddr());
    delete block;
  }

 private:
  void* (*allocate_)(size_t*);
  void (*release_)(void*);
};

}  // namespace

uint32_t foothillGeCreateTensor(const foothillGeTensorInfo* info, int32_t data_dtype, foothillGeTensor** tensor) {
  return Guard("Tensor", [&] {
    Value value = Describe(*info);
    const Value given = Described(value.shape, static_cast<DType>(data_dtype), ge::FORMAT_ND);
    if (info->data != nullptr && info->size != given.Bytes())
      Refuse("{} has {} elements, but the data have {}", value.Describe(), value.Count(),
             info->size * 8 / BitsOf(given.dtype));
    const bool converts = info->data != nullptr && given.dtype != value.dtype && value.Count() != 0;
    const int device = DeviceFor(info->placement);
    value.Allocate(converts ? runtime::kHost : device);
    if (info->data == nullptr) {
      ClearBytes(value.data, value.Bytes());
    } else if (!converts) {
      CopyBytes(value.data, info->data, value.Bytes());
    } else {
      opdev::ConvertValues(info->data, given.dtype, value.data, value.dtype, value.Count());
      if (device != runtime::kHost) value = Copied(value, device);
    }
    *tensor = NewTensor(value);
  });
}

uint32_t foothillGeBorrowTensor(const foothillGeTensorInfo* info, foothillGeTensor** tensor) {
  return Guard("Tensor", [&] {
    Value value = Describe(*info);
    value.data = info->data;
    value.on_host = true;
    *tensor = NewTensor(value);
  });
}

uint32_t foothillGeCopyTensor(const foothillGeTensor* tensor, int32_t placement, foothillGeTensor** copy) {
  return Guard("Tensor", [&] {
    Value value = ValueOf(*tensor);
    value.format = tensor->GetFormat();
    if (!value.on_host) RequireDeviceMemory(value.data, value.Bytes());
    *copy = NewTensor(Copied(value, DeviceFor(placement)));
  });
}

void foothillGeDescribeTensor(const foothillGeTensor* tensor, foothillGeTensorInfo* info) {
  const ge::Shape shape = tensor->GetTensorDesc().GetShape();
  *info = {const_cast<uint8_t*>(tensor->GetData()),
           tensor->GetSize(),
           tensor->GetDataType(),
           tensor->GetFormat(),
           tensor->GetPlacement(),
           static_cast<uint32_t>(shape.GetDimNum())};
  std::ranges::copy(shape, info->dims);
}

uint32_t foothillGeReadTensor(const foothillGeTensor* tensor, int32_t dtype, void* values) {
  return Guard("Tensor", [&] {
    Value value = ValueOf(*tensor);
    if (!value.on_host) {
      RequireDeviceMemory(value.data, value.Bytes());
      value = Copied(value, runtime::kHost);
    }
    if (value.Count() != 0)
      opdev::ConvertValues(value.data, value.dtype, values, static_cast<DType>(dtype), value.Count());
  });
}

void foothillGeDestroyTensor(foothillGeTensor* tensor) { delete tensor; }

uint32_t foothillGeCreateBuilder(const char* name, foothillGeBuilder** builder) {
  return Guard("GraphBuilder", [&] { *builder = new foothillGeBuilder{Builder(name)}; });
}

uint32_t foothillGeAddNode(foothillGeBuilder* builder, const foothillGeNodeInfo* info, foothillGeNode** node,
                           size_t* output_count) {
  return Guard("GraphBuilder", [&] {
    std::vector<std::pair<const char*, ge::AttrValue>> attributes;
    for (const foothillGeAttribute& each : std::span(info->attributes, info->attribute_count))
      attributes.emplace_back(each.name, AttrValueOf(each));
    const std::vector<ge::Graph*> subgraphs(info->subgraphs, info->subgraphs + info->subgraph_count);
    NodeRequest request = {
        info->type, ge::Text(info->name).View(), {}, attributes, {info->dynamic_outputs, info->dynamic_output_count},
        subgraphs};
    for (const foothillGeEdge& edge : std::span(info->inputs, info->input_count)) {
      request.inputs.resize(std::max<size_t>(request.inputs.size(), edge.port + 1));
      request.inputs[edge.port].push_back(EdgeOf(edge));
    }
    Node& added = builder->Add(std::move(request));
    for (const foothillGeEdge& edge : std::span(info->predecessors, info->predecessor_count))
      added.predecessors.push_back(EdgeOf(edge).node);
    *node = reinterpret_cast<foothillGeNode*>(&added);
    *output_count = added.outputs.size();
  });
}

uint32_t foothillGeDeclare(foothillGeBuilder* builder, const foothillGeEdge* tensor, int32_t dtype, int32_t format,
                           const int64_t* dims, size_t rank) {
  return Guard("TensorHolder", [&] {
    builder->RequireOpen();
    Declared& declared = EdgeOf(*tensor).node->outputs.at(tensor->output);
    if (dtype >= 0) declared.dtype = static_cast<DType>(dtype);
    if (format >= 0) declared.format = static_cast<ge::Format>(format);
    if (dims != nullptr) declared.dims.emplace(dims, dims + rank);
  });
}

uint32_t foothillGeSetOutput(foothillGeBuilder* builder, const foothillGeEdge* tensor, int64_t index) {
  return Guard("set_graph_output", [&] { builder->SetOutput(EdgeOf(*tensor), index); });
}

uint32_t foothillGeBuild(foothillGeBuilder* builder, const foothillGeEdge* outputs, size_t count,
                         foothillGeGraph** graph) {
  return Guard("build_and_reset", [&] {
    std::vector<Edge> edges(count);
    std::transform(outputs, outputs + count, edges.begin(), EdgeOf);
    *graph = new foothillGeGraph{builder->Build(edges)};
  });
}

void foothillGeDestroyBuilder(foothillGeBuilder* builder) { delete builder; }

uint32_t foothillGeDump(const foothillGeGraph* graph, uint32_t format, foothillGeReceiver receive) {
  return Guard("Dump", [&] {
    const std::string text = DumpText(graph->GetBody(), static_cast<ge::Graph::DumpFormat>(format));
    receive(text.data(), text.size());
  });
}

uint32_t foothillGeListNodes(const foothillGeGraph* graph, foothillGeReceiver receive) {
  return Guard("Graph", [&] {
    for (const Node* node : graph->GetBody().component->Nodes()) {
      receive(node->name.data(), node->name.size());
      receive(node->type.data(), node->type.size());
    }
  });
}

uint32_t foothillGeDumpToFile(const foothillGeGraph* graph, uint32_t format, const char* suffix) {
  return graph->DumpToFile(static_cast<ge::Graph::DumpFormat>(format), suffix);
}

void foothillGeDestroyGraph(foothillGeGraph* graph) { delete graph; }

uint32_t foothillGeInitialize(const char* const* options) { return ge::GEInitialize(OptionsOf(options)); }
uint32_t foothillGeFinalize() { return ge::GEFinalize(); }

uint32_t foothillGeTakeWarnings(foothillGeReceiver receive) {
  const ge::AscendString text = ge::GEGetWarningMsgV2();
  receive(text.GetString(), text.GetLength());
  return ge::SUCCESS;
}

uint32_t foothillGeCreateSession(const char* const* options, foothillGeSession** session) {
  std::unique_ptr<foothillGeSession> created(new foothillGeSession{ge::Session(OptionsOf(options))});
  if (!created->session.IsOpen()) return ge::FAILED;
  *session = created.release();
  return ge::SUCCESS;
}

uint32_t foothillGeAddGraph(foothillGeSession* session, uint32_t id, const foothillGeGraph* graph,
                            const char* const* options, size_t* output_count) {
  *output_count = graph->GetBody().Outputs().size();
  return session->session.AddGraph(id, *graph, OptionsOf(options));
}

uint32_t foothillGeCompileGraph(foothillGeSession* session, uint32_t id) { return session->session.CompileGraph(id); }
uint32_t foothillGeRemoveGraph(foothillGeSession* session, uint32_t id) { return session->session.RemoveGraph(id); }

uint32_t foothillGeRunGraph(foothillGeSession* session, uint32_t id, void* stream,
                            const foothillGeTensor* const* inputs, size_t input_count, foothillGeTensor** outputs,
                            size_t output_count) {
  std::vector<ge::Tensor> fed;
  std::vector<ge::Tensor> results;
  for (const foothillGeTensor* input : std::span(inputs, input_count)) fed.push_back(*input);
  const ge::Status status = stream != nullptr ? session->session.RunGraphWithStreamAsync(id, stream, fed, results)
                                              : session->session.RunGraph(id, fed, results);
  if (status != ge::SUCCESS) return status;
  return Guard("RunGraph", [&] {
    if (results.size() != output_count) Refuse("graph {} has {} outputs, not {}", id, results.size(), output_count);
    for (const ge::Tensor& result : results) *outputs++ = new foothillGeTensor{result};
  });
}

uint32_t foothillGeSetAllocator(foothillGeSession* session, void* stream, void* (*allocate)(size_t*),
                                void (*release)(void*)) {
  if (allocate == nullptr) return session->session.UnregisterExternalAllocator(stream);
  return session->session.RegisterExternalAllocator(stream, std::make_shared<ForeignAllocator>(allocate, release));
}

void foothillGeDestroySession(foothillGeSession* session) { delete session; }
