#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <utility>
#include <vector>

#include "graph/operator.h"

namespace foothill::graph {
struct Body;
}

namespace ge {

// Copies of a graph share their nodes.
class Graph {
 public:
  enum class DumpFormat : uint32_t { kOnnx, kTxt, kReadable };

  Graph() : Graph("") {}
  FOOTHILL_API explicit Graph(Text name);
  explicit Graph(std::shared_ptr<foothill::graph::Body> body) : body_(std::move(body)) {}
  // Not movable, so that no graph is ever without its body.
  Graph(const Graph&) = default;
  Graph& operator=(const Graph&) = default;

  FOOTHILL_API graphStatus GetName(AscendString& name) const;
  // Whether it has any nodes.
  FOOTHILL_API bool IsValid() const;

  // Each of these adds the nodes that it is given, and all that are connected to them.
  FOOTHILL_API graphStatus AddOp(const Operator& node);
  FOOTHILL_API Graph& SetInputs(const std::vector<Operator>& inputs);
  // All outputs of each node, or those that are listed.
  FOOTHILL_API Graph& SetOutputs(const std::vector<Operator>& outputs);
  FOOTHILL_API Graph& SetOutputs(const std::vector<std::pair<Operator, std::vector<size_t>>>& outputs);

  FOOTHILL_API graphStatus Dump(DumpFormat format, std::ostream& stream) const;
  FOOTHILL_API graphStatus DumpToFile(DumpFormat format, const AscendString& suffix) const;

  foothill::graph::Body& GetBody() const { return *body_; }

 private:
  std::shared_ptr<foothill::graph::Body> body_;
};

}  // namespace ge
