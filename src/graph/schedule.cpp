#include "graph/schedule.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace foothill::graph {
namespace {

bool WritesVariable(const Node& node, int depth) {
  RequireNesting(depth);
  bool writes = node.type == "Assign";
  ForEachSubgraph(node, [&](const std::string&, const Body& body) {
    for (const Node* inner : body.component->Nodes()) writes = writes || WritesVariable(*inner, depth + 1);
  });
  return writes;
}

}  // namespace

std::vector<const Node*> InOrder(const Body& body) {
  enum class Mark : uint8_t { kNew, kOpen, kDone };
  struct Visit {
    const Node* node;
    bool closes;
  };
  std::unordered_map<const Node*, Mark> marks;
  std::vector<const Node*> order;
  std::vector<Visit> stack;
  for (const Node* root : body.component->Nodes()) {
    for (stack.push_back({root, false}); !stack.empty();) {
      const auto [node, closes] = stack.back();
      stack.pop_back();
      Mark& mark = marks[node];
      if (closes) {
        mark = Mark::kDone;
        order.push_back(node);
      } else if (mark == Mark::kOpen) {
        Refuse("{} depends on itself, through a cycle of edges\nA loop needs a While node.", node->Title());
      } else if (mark == Mark::kNew) {
        mark = Mark::kOpen;
        stack.push_back({node, true});
        ForEachSource(*node, [&](const Node* source) { stack.push_back({source, false}); });
      }
    }
  }
  return order;
}

std::vector<const Node*> Schedule(const Body& body) {
  std::vector<const Node*> order = InOrder(body);
  std::unordered_set<const Node*> needed;
  for (const Edge& output : body.Outputs()) needed.insert(output.node);
  for (auto each = order.rbegin(); each != order.rend(); ++each) {
    if (WritesVariable(**each, 0)) needed.insert(*each);
    if (needed.contains(*each)) ForEachSource(**each, [&](const Node* source) { needed.insert(source); });
  }
  std::erase_if(order, [&](const Node* node) { return !needed.contains(node); });
  return order;
}

void RequireComplete(const Node& node) {
  if (!node.flaw.empty()) Refuse("{}", node.flaw);
  node.attributes.RequireComplete();
  const bool is_source = node.type == "Data" || node.type == "Variable";
  for (size_t index = 0; index < node.inputs.size(); ++index) {
    const Port& port = node.signature->inputs[index];
    for (size_t member = 0; member < node.inputs[index].size(); ++member) {
      const bool connected = node.inputs[index][member].node != nullptr;
      if (is_source && connected) Refuse("the input {} must stay unconnected", port.name);
      if (!is_source && !connected && port.kind != ge::PortKind::kOptional)
        Refuse("the input {} is not connected", port.MemberName(member));
    }
  }
  for (size_t index = 0; index < node.subgraphs.size(); ++index) {
    const auto& members = node.subgraphs[index];
    if (members.empty() || std::ranges::count(members, nullptr) != 0)
      Refuse("the subgraph {} is not set", node.signature->subgraphs[index].name);
  }
  ForEachSubgraph(node, [&](const std::string& name, const Body& body) { RequireFittingSubgraph(node, name, body); });
}

void RequireFittingSubgraph(const Node& node, const std::string& name, const Body& subgraph) {
  const size_t passed = node.inputs.empty() ? 0 : node.inputs.back().size();
  if (const std::vector<Node*> inputs = subgraph.Inputs(); inputs.size() > passed)
    Refuse("{} has {} as its input {}, but is passed {}", name, inputs.back()->Title(), inputs.size() - 1, passed);
  const bool is_loop = node.type == "While";
  if (is_loop && node.outputs.size() != passed)
    Refuse("a loop over {} values cannot have {} outputs", passed, node.outputs.size());
  const size_t needed = is_loop && name == "cond" ? 1 : node.outputs.size();
  if (const size_t count = subgraph.Outputs().size(); count != needed)
    Refuse("{} has {} outputs, but must have {}", name, count, needed);
}

}  // namespace foothill::graph
