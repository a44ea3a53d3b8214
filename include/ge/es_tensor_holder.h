#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "foothill/export.h"
#include "ge/ge_api_types.h"
#include "graph/attr_value.h"

namespace foothill::graph {
class Builder;
struct Holders;
struct Node;
}  // namespace foothill::graph

namespace ge::es {

// An output of a node in an EsGraphBuilder. A function that fails gives an empty holder, and the build then fails too.
class EsTensorHolder {
 public:
  FOOTHILL_API EsTensorHolder operator+(const EsTensorHolder& other) const;
  FOOTHILL_API EsTensorHolder operator-(const EsTensorHolder& other) const;
  FOOTHILL_API EsTensorHolder operator*(const EsTensorHolder& other) const;
  FOOTHILL_API EsTensorHolder operator/(const EsTensorHolder& other) const;

  // Inference overrides the shape and dtype, for a node that has any.
  FOOTHILL_API EsTensorHolder& SetShape(const std::vector<int64_t>& dims);
  FOOTHILL_API EsTensorHolder& SetDataType(DataType dtype);
  FOOTHILL_API EsTensorHolder& SetFormat(Format format);

  FOOTHILL_API Status SetAttr(Text name, const AttrValue& value);
  FOOTHILL_API Status SetAttrForNode(Text name, const AttrValue& value);
  // The node runs after those of the predecessors.
  FOOTHILL_API Status AddControlEdge(const std::vector<EsTensorHolder>& predecessors) const;

 private:
  friend struct foothill::graph::Holders;

  std::shared_ptr<foothill::graph::Builder> builder_;
  foothill::graph::Node* node_ = nullptr;
  int output_ = 0;
};

}  // namespace ge::es
