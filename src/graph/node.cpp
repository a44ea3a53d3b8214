#include "graph/node.h"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace foothill::graph {
namespace {

uint64_t NextSerial() {
  static constinit std::atomic<uint64_t> count = 0;
  return count++;
}

int64_t IndexOf(const Node* data) {
  const Attribute* index = data->attributes.Find("index");
  const int64_t* number = index != nullptr ? std::get_if<int64_t>(&index->value.value) : nullptr;
  return number != nullptr ? *number : -1;
}

// Whether `component`, or more levels than are allowed, lie within `body`.
void RequireApart(const Body& body, Component* component, int depth) {
  RequireNesting(depth);
  if (component != nullptr && body.component->IsJoinedTo(*component))
    Refuse("the subgraph {} is connected to the node that holds it", Quoted(body.name));
  for (const Node* node : body.component->Nodes())
    ForEachSubgraph(*node, [&](const std::string&, const Body& inner) { RequireApart(inner, component, depth + 1); });
}

}  // namespace

size_t RequireCount(int64_t count, std::string_view port) {
  if (count < 0 || count > kMostMembers)
    Refuse("{} cannot have {} members; the limit is {}", port, count, kMostMembers);
  return count;
}

void RequireNesting(int depth) {
  if (depth > kMostNesting) Refuse("subgraphs are nested more than {} deep", kMostNesting);
}

Node::Node(std::string_view name, std::string_view type, const NodeType* known)
    : name(name), type(type), serial(NextSerial()) {
  if (known == nullptr) {
    signature = std::make_shared<Signature>();
    return;
  }
  signature = {std::shared_ptr<void>(), &known->signature};
  attributes = known->attributes;
  MatchSignature();
}

Signature& Node::OwnSignature() {
  const auto own = std::make_shared<Signature>(*signature);
  signature = own;
  return *own;
}

void Node::MatchSignature() {
  for (const Port& port : std::span(signature->inputs).subspan(inputs.size()))
    inputs.emplace_back(port.dynamic() ? 0 : 1);
  for (const Port& port : std::span(signature->subgraphs).subspan(subgraphs.size()))
    subgraphs.emplace_back(port.dynamic() ? 0 : 1);
  for (const Port& port : std::span(signature->outputs).subspan(output_counts.size()))
    output_counts.push_back(port.dynamic() ? 0 : 1);
  outputs.resize(FirstOutputOf(output_counts.size()));
}

void Node::SetOutputCount(size_t port, int64_t count) {
  const std::string& port_name = signature->outputs[port].name;
  if (output_counts[port] != 0) Refuse("the output {} has its members already", port_name);
  output_counts[port] = RequireCount(count, port_name);
  outputs.insert(outputs.begin() + FirstOutputOf(port), count, Declared());
}

size_t Node::FirstOutputOf(size_t port) const {
  return std::accumulate(output_counts.begin(), output_counts.begin() + port, size_t{0});
}

void Node::AdoptSubgraph(size_t port, size_t member, Body& graph) {
  if (graph.component->empty()) {
    Refuse("{} is a graph without nodes\nA node consumes its subgraphs, so each can be used only once.",
           signature->subgraphs[port].MemberName(member));
  }
  RequireApart(graph, component, 1);
  subgraphs[port][member] = std::make_shared<Body>(std::exchange(graph, {graph.name}));
}

std::shared_ptr<Node> Component::Add(Node node) {
  Component& root = Root();
  node.component = &root;
  return {shared_from_this(), root.nodes_.emplace_back(std::make_unique<Node>(std::move(node))).get()};
}

void Component::Join(Component& other) {
  Component* larger = &Root();
  Component* smaller = &other.Root();
  if (larger == smaller) return;
  if (larger->nodes_.size() < smaller->nodes_.size()) std::swap(larger, smaller);
  for (std::unique_ptr<Node>& node : std::exchange(smaller->nodes_, {})) {
    node->component = larger;
    larger->nodes_.push_back(std::move(node));
  }
  smaller->absorbed_by_ = larger->shared_from_this();
}

std::vector<Node*> Component::Nodes() {
  std::vector<Node*> nodes;
  for (const std::unique_ptr<Node>& node : Root().nodes_) nodes.push_back(node.get());
  std::ranges::sort(nodes, {}, &Node::serial);
  return nodes;
}

Component& Component::Root() {
  Component* root = this;
  while (root->absorbed_by_ != nullptr) root = root->absorbed_by_.get();
  return *root;
}

std::vector<Node*> Body::Inputs() const {
  std::vector<Node*> data = inputs ? *inputs : component->Nodes();
  std::erase_if(data, [](const Node* node) { return node->type != "Data"; });
  std::vector<Node*> by_index(data.size());
  for (Node* node : data) {
    const int64_t index = IndexOf(node);
    if (index < 0 || index >= std::ssize(data) || std::exchange(by_index[index], node) != nullptr) return data;
  }
  return by_index;
}

std::vector<Edge> Body::Outputs() const {
  if (outputs) return *outputs;
  const std::vector<Node*> nodes = component->Nodes();
  std::unordered_set<const Node*> followed;
  for (const Node* node : nodes) ForEachSource(*node, [&](const Node* source) { followed.insert(source); });
  std::vector<Edge> leaves;
  for (Node* node : nodes) {
    if (followed.contains(node)) continue;
    for (int output = 0; output < std::ssize(node->outputs); ++output) leaves.push_back({node, output});
  }
  return leaves;
}

}  // namespace foothill::graph
