#include "graph/builder.h"

#include "graph/schedule.h"
#include "graph/value.h"

namespace foothill::graph {
namespace {

void Connect(Node& node, std::vector<std::vector<Edge>> inputs) {
  if (inputs.size() > node.inputs.size())
    Refuse("{} inputs were given, but it has {}", inputs.size(), node.inputs.size());
  for (size_t index = 0; index < inputs.size(); ++index) {
    const Port& port = node.signature->inputs[index];
    if (!port.dynamic() && inputs[index].size() != 1) Refuse("the input {} takes one tensor, not a list", port.name);
    node.inputs[index] = std::move(inputs[index]);
  }
}

void CountOutputs(Node& node, std::span<const int64_t> counts) {
  size_t used = 0;
  for (size_t port = 0; port < node.output_counts.size(); ++port) {
    if (node.signature->outputs[port].dynamic() && used++ < counts.size()) node.SetOutputCount(port, counts[used - 1]);
  }
  if (used != counts.size()) Refuse("{} output counts were given, but it has {} dynamic outputs", counts.size(), used);
}

// A list of subgraphs is the last port, and takes all that are left.
void AdoptSubgraphs(Node& node, std::span<ge::Graph* const> graphs) {
  const std::vector<Port>& ports = node.signature->subgraphs;
  const bool takes_rest = !ports.empty() && ports.back().dynamic();
  if (graphs.size() < ports.size() || (graphs.size() > ports.size() && !takes_rest))
    Refuse("{} subgraphs were given, but it needs {}{}", graphs.size(), takes_rest ? "at least " : "", ports.size());
  if (takes_rest) node.subgraphs.back().resize(graphs.size() + 1 - ports.size());
  const auto port_of = [&](size_t index) { return std::min(index, ports.size() - 1); };
  for (size_t index = 0; index < graphs.size(); ++index) {
    const std::string name = ports[port_of(index)].MemberName(index - port_of(index));
    if (graphs[index] == nullptr) Refuse("{} is null", name);
    if (graphs[index]->IsValid()) RequireFittingSubgraph(node, name, graphs[index]->GetBody());
  }
  for (size_t index = 0; index < graphs.size(); ++index)
    node.AdoptSubgraph(port_of(index), index - port_of(index), graphs[index]->GetBody());
}

template <class Entry, class Title>
void RequireNoGap(const std::map<int64_t, Entry>& entries, const char* side, const Title& title) {
  int64_t expected = 0;
  for (const auto& [index, entry] : entries) {
    if (index != expected) Refuse("{} is {} {}, but there is no {} {}", title(entry), side, index, side, expected);
    ++expected;
  }
}

}  // namespace

Node& Builder::Add(NodeRequest request) {
  RequireOpen();
  const NodeType* type = FindType(request.type);
  if (type == nullptr) Refuse("there is no operator {}\nDeclare a type of your own with REG_OP.", Quoted(request.type));
  Node node(request.name, request.type, type);
  const bool is_input = node.type == "Data";
  if (node.name.empty()) node.name = fmt::format("{}_{}", node.type, unnamed_);
  int64_t index = 0;
  node.Blaming([&] {
    for (const auto& [name, value] : request.attributes) node.attributes.Set(ge::Text(name).View(), value);
    if (node.type == "Const") HostValueOf(node.attributes.Get<ge::Tensor>("value"));
    if (is_input) index = node.attributes.Get<int64_t>("index");
    if (index < 0) Refuse("the index is {}, but must not be negative", index);
    if (is_input && inputs_.contains(index)) Refuse("input {} is {} already", index, inputs_[index]->Title());
    Connect(node, std::move(request.inputs));
    CountOutputs(node, request.output_counts);
    AdoptSubgraphs(node, request.subgraphs);
    RequireComplete(node);
  });
  if (request.name.empty() && is_input) node.name = fmt::format("input_{}", index);
  if (request.name.empty() && !is_input) ++unnamed_;
  Node& added = *body_.component->Add(std::move(node));
  if (is_input) inputs_[index] = &added;
  return added;
}

void Builder::SetOutput(Edge tensor, int64_t index) {
  RequireOpen();
  if (index < 0) Refuse("{} cannot be output {}", tensor.node->Title(), index);
  if (const auto [entry, added] = outputs_.try_emplace(index, tensor); !added)
    Refuse("{} cannot be output {}, which is {} already", tensor.node->Title(), index, entry->second.node->Title());
}

ge::Graph Builder::Build(std::span<const Edge> outputs) {
  RequireOpen();
  if (!flaw.empty()) Refuse("an earlier step failed: {}", flaw);
  std::map<int64_t, Edge> all = outputs_;
  for (int64_t index = 0; index < std::ssize(outputs); ++index) {
    const Edge& given = outputs[index];
    const Edge& set = all.try_emplace(index, given).first->second;
    if (set.node != given.node || set.output != given.output)
      Refuse("{} cannot be output {}, which is {} already", given.node->Title(), index, set.node->Title());
  }
  RequireNoGap(inputs_, "input", [](const Node* node) { return node->Title(); });
  RequireNoGap(all, "output", [](const Edge& edge) { return edge.node->Title(); });
  InOrder(body_);
  const auto body = std::make_shared<Body>(body_);
  body->outputs.emplace();
  for (const auto& [index, edge] : all) body->outputs->push_back(edge);
  built_ = true;
  return ge::Graph(body);
}

void Builder::RequireOpen() const {
  if (built_) Refuse("the graph {} is built already\nA builder builds once.", Quoted(body_.name));
}

}  // namespace foothill::graph
