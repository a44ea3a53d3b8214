// The builder of ge::es.
#include "graph/builder.h"

#include "ge/es_graph_builder.h"

using namespace foothill::graph;
using ge::es::EsGraphBuilder;
using ge::es::EsTensorHolder;

namespace foothill::graph {

struct Holders {
  static EsTensorHolder Make(const std::shared_ptr<Builder>& builder, Node& node, int output = 0) {
    EsTensorHolder holder;
    holder.builder_ = builder;
    holder.node_ = &node;
    holder.output_ = output;
    return holder;
  }

  static const std::shared_ptr<Builder>& BuilderOf(const EsTensorHolder& holder) { return holder.builder_; }

  static Edge EdgeOf(const EsTensorHolder& holder, const Builder* builder) {
    if (holder.builder_ == nullptr) Refuse("a tensor holder is empty\nThe step that should have made it failed.");
    if (holder.builder_.get() != builder)
      Refuse("{} belongs to another builder\nPass it to a subgraph as an input.", holder.node_->Title());
    return {holder.node_, holder.output_};
  }
};

}  // namespace foothill::graph

namespace {

// A step that fails also fails the build, as most steps have no status of their own.
template <class Step>
ge::Status Attempt(const char* call, Builder* builder, const Step& step) {
  return builder != nullptr ? GuardAndRemember(call, builder->flaw, step) : Guard(call, step);
}

template <class Change>
ge::Status Modify(const char* call, const EsTensorHolder& holder, const Change& change) {
  Builder* builder = Holders::BuilderOf(holder).get();
  return Attempt(call, builder, [&] {
    const Edge edge = Holders::EdgeOf(holder, builder);
    builder->RequireOpen();
    edge.node->Blaming([&] { change(*edge.node, edge.node->outputs[edge.output]); });
  });
}

Node& AddSource(Builder& builder, const char* type, ge::Text name, const char* key, ge::AttrValue value) {
  const std::pair<const char*, ge::AttrValue> attributes[] = {{key, std::move(value)}};
  return builder.Add({.type = type, .name = name.View(), .attributes = attributes});
}

template <class Value>
EsTensorHolder Create(const char* call, const std::shared_ptr<Builder>& builder, const char* type, ge::Text name,
                      const char* key, const Value& value) {
  EsTensorHolder holder;
  Attempt(call, builder.get(), [&] { holder = Holders::Make(builder, AddSource(*builder, type, name, key, value)); });
  return holder;
}

EsTensorHolder Binary(const char* type, const EsTensorHolder& a, const EsTensorHolder& b) {
  const std::vector<EsTensorHolder> outputs = ge::es::AddNode(type, {a, b});
  return outputs.empty() ? EsTensorHolder() : outputs[0];
}

}  // namespace

std::vector<EsTensorHolder> ge::es::AddNode(const char* type, const std::vector<NodeInput>& inputs,
                                            const std::vector<std::pair<const char*, AttrValue>>& attributes,
                                            const std::vector<int64_t>& output_counts,
                                            const std::vector<Graph*>& subgraphs) {
  std::shared_ptr<Builder> builder;
  for (const NodeInput& input : inputs) {
    for (const EsTensorLike& member : input.members) {
      if (builder == nullptr && member.GetHolder() != nullptr) builder = Holders::BuilderOf(*member.GetHolder());
    }
  }
  std::vector<EsTensorHolder> outputs;
  Attempt(type != nullptr ? type : __func__, builder.get(), [&] {
    if (builder == nullptr) Refuse("no operand is a tensor of a builder, so the node has no graph to go to");
    NodeRequest request = {Text(type).View(), {}, {}, attributes, output_counts, subgraphs};
    for (const NodeInput& input : inputs) {
      std::vector<Edge>& edges = request.inputs.emplace_back();
      for (const EsTensorLike& member : input.members) {
        Edge& edge = edges.emplace_back();
        if (const EsTensorHolder* holder = member.GetHolder()) edge = Holders::EdgeOf(*holder, builder.get());
        if (const Tensor* value = member.GetConstant()) edge.node = &AddSource(*builder, "Const", "", "value", *value);
      }
    }
    Node& node = builder->Add(std::move(request));
    for (int output = 0; output < std::ssize(node.outputs); ++output)
      outputs.push_back(Holders::Make(builder, node, output));
  });
  return outputs;
}

EsTensorHolder EsTensorHolder::operator+(const EsTensorHolder& other) const { return Binary("Add", *this, other); }
EsTensorHolder EsTensorHolder::operator-(const EsTensorHolder& other) const { return Binary("Sub", *this, other); }
EsTensorHolder EsTensorHolder::operator*(const EsTensorHolder& other) const { return Binary("Mul", *this, other); }
EsTensorHolder EsTensorHolder::operator/(const EsTensorHolder& other) const { return Binary("Div", *this, other); }

EsTensorHolder& EsTensorHolder::SetShape(const std::vector<int64_t>& dims) {
  Modify(__func__, *this, [&](Node&, Declared& output) { output.dims = dims; });
  return *this;
}

EsTensorHolder& EsTensorHolder::SetDataType(DataType dtype) {
  Modify(__func__, *this, [&](Node&, Declared& output) { output.dtype = dtype; });
  return *this;
}

EsTensorHolder& EsTensorHolder::SetFormat(Format format) {
  Modify(__func__, *this, [&](Node&, Declared& output) { output.format = format; });
  return *this;
}

ge::Status EsTensorHolder::SetAttr(Text name, const AttrValue& value) {
  return Modify(__func__, *this, [&](Node&, Declared& output) { output.attributes.Set(name.View(), value); });
}

ge::Status EsTensorHolder::SetAttrForNode(Text name, const AttrValue& value) {
  return Modify(__func__, *this, [&](Node& node, Declared&) { node.attributes.Set(name.View(), value); });
}

ge::Status EsTensorHolder::AddControlEdge(const std::vector<EsTensorHolder>& predecessors) const {
  return Modify(__func__, *this, [&](Node& node, Declared&) {
    for (const EsTensorHolder& holder : predecessors)
      node.predecessors.push_back(Holders::EdgeOf(holder, builder_.get()).node);
  });
}

EsGraphBuilder::EsGraphBuilder(const char* name) : builder_(std::make_shared<Builder>(Text(name).View())) {}

EsTensorHolder EsGraphBuilder::CreateInput(int64_t index, const char* name) {
  return Create(__func__, builder_, "Data", name, "index", index);
}

EsTensorHolder EsGraphBuilder::CreateConst(const Tensor& value) {
  return Create(__func__, builder_, "Const", "", "value", value);
}

EsTensorHolder EsGraphBuilder::CreateVariable(int32_t index, const char* name) {
  return Create(__func__, builder_, "Variable", name, "index", index);
}

int64_t EsGraphBuilder::SetOutput(const EsTensorHolder& tensor, int64_t index) {
  Builder* builder = Holders::BuilderOf(tensor).get();
  return Attempt(__func__, builder, [&] {
    const Edge edge = Holders::EdgeOf(tensor, builder);
    builder->SetOutput(edge, index);
  });
}

std::unique_ptr<ge::Graph> EsGraphBuilder::BuildAndReset(const std::vector<EsTensorHolder>& outputs) const {
  std::unique_ptr<Graph> graph;
  Guard(__func__, [&] {
    std::vector<Edge> edges;
    // An earlier failure explains an empty holder best.
    if (builder_->flaw.empty()) {
      for (const EsTensorHolder& holder : outputs) edges.push_back(Holders::EdgeOf(holder, builder_.get()));
    }
    graph = std::make_unique<Graph>(builder_->Build(edges));
  });
  return graph;
}
