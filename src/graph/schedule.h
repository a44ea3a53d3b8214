#pragma once

#include <vector>

#include "graph/node.h"

namespace foothill::graph {

// Every node after those that it reads or must follow, and otherwise as created. Throws if there is a cycle.
std::vector<const Node*> InOrder(const Body& body);

// Those of InOrder that an output depends on, or that write a variable or lead up to such a write.
std::vector<const Node*> Schedule(const Body& body);

// Throws if the node lacks an input, attribute or subgraph, or if its subgraphs do not fit it.
void RequireComplete(const Node& node);
// The last of those checks, for subgraphs that the node does not hold yet.
void RequireFittingSubgraph(const Node& node, const std::string& name, const Body& subgraph);

}  // namespace foothill::graph
