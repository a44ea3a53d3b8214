// ge::Operator and ge::Graph.
#include <algorithm>
#include <ostream>

#include "graph/dump.h"
#include "graph/graph.h"
#include "graph/node.h"

using namespace foothill::graph;

namespace {

Node& Required(const std::shared_ptr<Node>& node) {
  if (node == nullptr) Refuse("an operator is empty");
  return *node;
}

template <class Change>
ge::graphStatus Modify(const char* call, const std::shared_ptr<Node>& node, const Change& change) {
  return Guard(call, [&] {
    Required(node).Blaming([&] {
      try {
        change(*node);
      } catch (const foothill::Error& error) {
        if (node->flaw.empty()) node->flaw = error.what();
        throw;
      }
    });
  });
}

size_t FindPort(const std::vector<Port>& ports, ge::Text name, const char* side) {
  const auto found = std::ranges::find(ports, name.View(), &Port::name);
  if (found != ports.end()) return found - ports.begin();
  std::string names;
  for (const Port& port : ports) names += (names.empty() ? "" : ", ") + port.name;
  if (names.empty())
    Refuse("there is no {} {}\nThe node has none. A type of your own needs REG_OP.", side, Quoted(name.View()));
  Refuse("there is no {} {}\nThe node has: {}.", side, Quoted(name.View()), names);
}

size_t FindList(const std::vector<Port>& ports, ge::Text name, const char* side) {
  const size_t port = FindPort(ports, name, side);
  if (!ports[port].dynamic()) Refuse("the {} {} is not dynamic", side, name.View());
  return port;
}

size_t RequireMember(size_t member, size_t count, ge::Text port) {
  if (member >= count) Refuse("{} has {} members, so none is number {}", port.View(), count, member);
  return member;
}

Edge& InputOf(Node& node, ge::Text name, size_t member) {
  std::vector<Edge>& members = node.inputs[FindPort(node.signature->inputs, name, "input")];
  return members[RequireMember(member, members.size(), name)];
}

size_t OutputOf(const Node& node, ge::Text name, size_t member) {
  const size_t port = FindPort(node.signature->outputs, name, "output");
  return node.FirstOutputOf(port) + RequireMember(member, node.output_counts[port], name);
}

Edge EdgeFrom(Node& source, int64_t output) {
  if (output < 0 || output >= std::ssize(source.outputs)) Refuse("{} has no output {}", source.Title(), output);
  return {&source, static_cast<int>(output)};
}

void Connect(Node& node, ge::Text name, size_t member, Edge source) {
  Edge& input = InputOf(node, name, member);
  input = {source.node, source.output, input.format};
  node.component->Join(*source.node->component);
}

void AddPort(Node& node, std::vector<Port> Signature::*side, Port port) {
  if (std::ranges::count(*node.signature.*side, port.name, &Port::name) != 0) Refuse("{} is declared twice", port.name);
  (node.OwnSignature().*side).push_back(std::move(port));
  node.MatchSignature();
}

void Declare(Declared& output, const ge::TensorDesc& desc) {
  output.dims = desc.GetShape().GetDims();
  output.dtype = desc.GetDataType();
  output.format = desc.GetFormat();
}

ge::graphStatus GetText(const char* call, const std::shared_ptr<Node>& node, std::string Node::*member,
                        ge::AscendString& result) {
  return Guard(call, [&] {
    const std::string& text = Required(node).*member;
    result = {text.data(), text.size()};
  });
}

}  // namespace

namespace ge {

Operator::Operator(Text name, Text type)
    : node_(std::make_shared<Component>()->Add({name.View(), type.View(), FindType(type.View())})) {}

Operator::Operator(Text name, Text type, Undeclared)
    : node_(std::make_shared<Component>()->Add({name.View(), type.View(), nullptr})) {}

graphStatus Operator::GetName(AscendString& name) const { return GetText(__func__, node_, &Node::name, name); }
graphStatus Operator::GetOpType(AscendString& type) const { return GetText(__func__, node_, &Node::type, type); }

Operator& Operator::InputRegister(Text name, PortKind kind, const TensorType& types) {
  Modify(__func__, node_, [&](Node& node) {
    AddPort(node, &Signature::inputs, {std::string(name.View()), kind, types});
  });
  return *this;
}

Operator& Operator::OutputRegister(Text name, PortKind kind, const TensorType& types) {
  Modify(__func__, node_, [&](Node& node) {
    AddPort(node, &Signature::outputs, {std::string(name.View()), kind, types});
  });
  return *this;
}

Operator& Operator::SubgraphRegister(Text name, bool dynamic) {
  const PortKind kind = dynamic ? PortKind::kDynamic : PortKind::kRequired;
  Modify(__func__, node_, [&](Node& node) { AddPort(node, &Signature::subgraphs, {std::string(name.View()), kind}); });
  return *this;
}

Operator& Operator::AttrRegister(Text name, const AttrValue& value, bool required) {
  Modify(__func__, node_, [&](Node& node) { node.attributes.Declare(name.View(), value, required); });
  return *this;
}

Operator& Operator::DataTypeRegister(Text symbol, const TensorType& types) {
  Modify(__func__, node_, [&](Node& node) {
    Signature& signature = node.OwnSignature();
    for (std::vector<Port>* side : {&signature.inputs, &signature.outputs}) {
      for (Port& port : *side) {
        if (port.types.GetSymbol().View() == symbol.View()) port.types = types;
      }
    }
  });
  return *this;
}

Operator& Operator::DynamicInputRegister(Text name, uint32_t count) {
  Modify(__func__, node_, [&](Node& node) {
    node.inputs[FindList(node.signature->inputs, name, "input")].resize(RequireCount(count, name.View()));
  });
  return *this;
}

Operator& Operator::DynamicOutputRegister(Text name, uint32_t count) {
  Modify(__func__, node_,
         [&](Node& node) { node.SetOutputCount(FindList(node.signature->outputs, name, "output"), count); });
  return *this;
}

Operator& Operator::SubgraphCountRegister(Text name, uint32_t count) {
  Modify(__func__, node_, [&](Node& node) {
    node.subgraphs[FindList(node.signature->subgraphs, name, "subgraph")].resize(RequireCount(count, name.View()));
  });
  return *this;
}

Operator& Operator::SetInput(Text name, uint32_t member, const Operator& source, int64_t output) {
  Modify(__func__, node_, [&](Node& node) { Connect(node, name, member, EdgeFrom(Required(source.node_), output)); });
  return *this;
}

Operator& Operator::SetInput(Text name, const Operator& source, Text output) {
  Modify(__func__, node_, [&](Node& node) {
    Node& from = Required(source.node_);
    Connect(node, name, 0, EdgeFrom(from, from.Blaming([&] { return OutputOf(from, output, 0); })));
  });
  return *this;
}

Operator& Operator::AddControlInput(const Operator& source) {
  Modify(__func__, node_, [&](Node& node) {
    node.component->Join(*Required(source.node_).component);
    node.predecessors.push_back(source.node_.get());
  });
  return *this;
}

Operator& Operator::SetSubgraphBuilder(Text name, uint32_t member, const SubgraphBuilder& builder) {
  Modify(__func__, node_, [&](Node& node) {
    const size_t port = FindPort(node.signature->subgraphs, name, "subgraph");
    if (!builder) Refuse("the builder of {} is empty", name.View());
    node.AdoptSubgraph(port, RequireMember(member, node.subgraphs[port].size(), name), builder().GetBody());
  });
  return *this;
}

Operator& Operator::SetAttr(Text name, const AttrValue& value) {
  Modify(__func__, node_, [&](Node& node) { node.attributes.Set(name.View(), value); });
  return *this;
}

const AttrValue* Operator::FindAttr(Text name) const {
  const Attribute* found = node_ != nullptr ? node_->attributes.Find(name.View()) : nullptr;
  return found != nullptr && !found->missing ? &found->value : nullptr;
}

graphStatus Operator::UpdateDynamicInputDesc(Text name, uint32_t member, const TensorDesc& desc) {
  return Modify(__func__, node_, [&](Node& node) {
    InputOf(node, name, member).format = desc.GetFormat();
    if (node.type == "Data" && !node.outputs.empty()) Declare(node.outputs[0], desc);
  });
}

graphStatus Operator::UpdateDynamicOutputDesc(Text name, uint32_t member, const TensorDesc& desc) {
  return Modify(__func__, node_, [&](Node& node) { Declare(node.outputs[OutputOf(node, name, member)], desc); });
}

bool OperatorFactory::IsExistOp(Text type) { return FindType(type.View()) != nullptr; }

bool OperatorFactory::Register(const Operator& prototype) {
  return GRAPH_SUCCESS == Modify(__func__, prototype.node_, [](Node& node) {
           RegisterType(node.type, {*node.signature, node.attributes});
         });
}

Graph::Graph(Text name) : body_(std::make_shared<Body>(Body{std::string(name.View())})) {}

graphStatus Graph::GetName(AscendString& name) const {
  name = {body_->name.data(), body_->name.size()};
  return GRAPH_SUCCESS;
}

bool Graph::IsValid() const { return !body_->component->empty(); }

graphStatus Graph::AddOp(const Operator& node) {
  return GuardAndRemember(__func__, body_->flaw, [&] { body_->component->Join(*Required(node.node_).component); });
}

Graph& Graph::SetInputs(const std::vector<Operator>& inputs) {
  std::vector<Node*>& nodes = body_->inputs.emplace();
  for (const Operator& input : inputs) {
    if (AddOp(input) == GRAPH_SUCCESS) nodes.push_back(input.node_.get());
  }
  return *this;
}

Graph& Graph::SetOutputs(const std::vector<Operator>& outputs) {
  std::vector<std::pair<Operator, std::vector<size_t>>> all;
  for (const Operator& output : outputs) all.emplace_back(output, std::vector<size_t>());
  return SetOutputs(all);
}

Graph& Graph::SetOutputs(const std::vector<std::pair<Operator, std::vector<size_t>>>& outputs) {
  GuardAndRemember(__func__, body_->flaw, [&] {
    std::vector<Edge>& edges = body_->outputs.emplace();
    for (const auto& [source, chosen] : outputs) {
      Node& node = Required(source.node_);
      body_->component->Join(*node.component);
      const size_t count = chosen.empty() ? node.outputs.size() : chosen.size();
      for (size_t each = 0; each < count; ++each) edges.push_back(EdgeFrom(node, chosen.empty() ? each : chosen[each]));
    }
  });
  return *this;
}

graphStatus Graph::Dump(DumpFormat format, std::ostream& stream) const {
  return Guard(__func__, [&] {
    if (!(stream << DumpText(*body_, format))) Refuse("the stream could not be written");
  });
}

graphStatus Graph::DumpToFile(DumpFormat format, const AscendString& suffix) const {
  return Guard(__func__, [&] { WriteDump(DumpText(*body_, format), format, suffix.View()); });
}

}  // namespace ge
