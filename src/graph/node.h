#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "graph/definition.h"
#include "graph/errors.h"

// Nodes as users build them.
namespace foothill::graph {

inline constexpr int kMostNesting = 32;

struct Body;
class Component;
struct Node;

struct Edge {
  Node* node = nullptr;  // null until it is connected
  int output = 0;
  ge::Format format = ge::FORMAT_ND;  // as its reader declares it
};

struct Node {
  // `known` may be null.
  Node(std::string_view name, std::string_view type, const NodeType* known);

  std::string Title() const { return TitleOf(name, type); }
  // Runs `body`, and names this node in what it throws.
  template <class Body>
  decltype(auto) Blaming(const Body& body) const {
    try {
      return body();
    } catch (const Error& error) {
      Blame(Title(), error);
    }
  }

  // The signature may be changed only through this.
  Signature& OwnSignature();
  // Gives each port that was added to the signature its members.
  void MatchSignature();
  void SetOutputCount(size_t port, int64_t count);
  size_t FirstOutputOf(size_t port) const;
  // Takes the nodes out of `graph`.
  void AdoptSubgraph(size_t port, size_t member, Body& graph);

  std::string name;
  std::string type;
  std::shared_ptr<const Signature> signature;
  Attributes attributes;
  // These three have an entry for each port.
  std::vector<std::vector<Edge>> inputs;
  std::vector<size_t> output_counts;
  std::vector<std::vector<std::shared_ptr<const Body>>> subgraphs;
  std::vector<Declared> outputs;
  std::vector<Node*> predecessors;  // by control edges
  std::string flaw;                 // the first misuse of a setter

  uint64_t serial;
  Component* component = nullptr;
};

// Owns nodes that are connected to each other, or belong to one graph. So edges are plain pointers: a cycle does not
// leak, and a long chain is destroyed without recursion.
class Component : public std::enable_shared_from_this<Component> {
 public:
  // The result shares in the component's life.
  std::shared_ptr<Node> Add(Node node);
  void Join(Component& other);
  bool IsJoinedTo(Component& other) { return &Root() == &other.Root(); }
  bool empty() { return Root().nodes_.empty(); }
  // In the order of their creation.
  std::vector<Node*> Nodes();

 private:
  Component& Root();

  std::vector<std::unique_ptr<Node>> nodes_;
  std::shared_ptr<Component> absorbed_by_;  // always a larger one, so the chain is short
};

// What stands behind a ge::Graph.
struct Body {
  std::string name;
  std::shared_ptr<Component> component = std::make_shared<Component>();
  std::optional<std::vector<Node*>> inputs;
  std::optional<std::vector<Edge>> outputs;
  std::string flaw;

  // The Data nodes by index. If their indices are not 0, 1 and so on, they stand as given or as created.
  std::vector<Node*> Inputs() const;
  // Those that were set, or else the outputs of the nodes that nothing follows.
  std::vector<Edge> Outputs() const;
};

// Calls `visit` for each node that `node` reads or must follow.
template <class Visit>
void ForEachSource(const Node& node, const Visit& visit) {
  for (const std::vector<Edge>& port : node.inputs) {
    for (const Edge& edge : port) {
      if (edge.node != nullptr) visit(edge.node);
    }
  }
  for (Node* predecessor : node.predecessors) visit(predecessor);
}

// Calls `visit` with the name and the body of each subgraph that is set.
template <class Visit>
void ForEachSubgraph(const Node& node, const Visit& visit) {
  for (size_t port = 0; port < node.subgraphs.size(); ++port) {
    for (size_t member = 0; member < node.subgraphs[port].size(); ++member) {
      if (const auto& body = node.subgraphs[port][member])
        visit(node.signature->subgraphs[port].MemberName(member), *body);
    }
  }
}

size_t RequireCount(int64_t count, std::string_view port);
void RequireNesting(int depth);

}  // namespace foothill::graph
