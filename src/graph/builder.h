#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "graph/graph.h"
#include "graph/node.h"

namespace foothill::graph {

struct NodeRequest {
  std::string_view type;
  std::string_view name;  // empty for one that the builder makes up
  std::vector<std::vector<Edge>> inputs;
  std::span<const std::pair<const char*, ge::AttrValue>> attributes;
  std::span<const int64_t> output_counts;
  std::span<ge::Graph* const> subgraphs;
};

// What the C++ and Python builders share. A step that throws leaves the graph as it was.
class Builder {
 public:
  explicit Builder(std::string_view name) { body_.name = name; }

  Node& Add(NodeRequest request);
  void SetOutput(Edge tensor, int64_t index);
  // `outputs` are set first, from index 0 on.
  ge::Graph Build(std::span<const Edge> outputs);
  void RequireOpen() const;

  std::string flaw;

 private:
  Body body_;
  std::map<int64_t, Node*> inputs_;
  std::map<int64_t, Edge> outputs_;
  int64_t unnamed_ = 0;
  bool built_ = false;
};

}  // namespace foothill::graph
