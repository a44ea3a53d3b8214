#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <variant>

#include "foothill/export.h"
#include "graph/attr_value.h"
#include "graph/tensor.h"
#include "graph/tensor_type.h"

namespace foothill::graph {
struct Node;
}

namespace ge {

class Graph;
using SubgraphBuilder = std::function<Graph()>;

enum class PortKind : uint8_t { kRequired, kOptional, kDynamic };

// A shared handle to a node. A setter that is misused reports why, and a graph with that node is refused later.
class Operator {
 public:
  Operator() = default;
  // The node starts with the inputs, outputs and attributes of its type, if that is built in or was given to REG_OP.
  FOOTHILL_API Operator(Text name, Text type);

  bool IsEmpty() const { return node_ == nullptr; }
  FOOTHILL_API graphStatus GetName(AscendString& name) const;
  FOOTHILL_API graphStatus GetOpType(AscendString& type) const;

  // These declare the next input, output, attribute or subgraph of a node whose type is not known.
  FOOTHILL_API Operator& InputRegister(Text name, PortKind kind = PortKind::kRequired,
                                       const TensorType& types = TensorType::ALL());
  FOOTHILL_API Operator& OutputRegister(Text name, PortKind kind = PortKind::kRequired,
                                        const TensorType& types = TensorType::ALL());
  // A required attribute takes only its type from `value`.
  FOOTHILL_API Operator& AttrRegister(Text name, const AttrValue& value, bool required = false);
  FOOTHILL_API Operator& SubgraphRegister(Text name, bool dynamic);
  FOOTHILL_API Operator& DataTypeRegister(Text symbol, const TensorType& types);

  // These give a dynamic input, output or subgraph its number of members. Do so before connecting any output.
  FOOTHILL_API Operator& DynamicInputRegister(Text name, uint32_t count);
  FOOTHILL_API Operator& DynamicOutputRegister(Text name, uint32_t count);
  FOOTHILL_API Operator& SubgraphCountRegister(Text name, uint32_t count);

  Operator& SetInput(Text name, const Operator& source) { return SetInput(name, 0, source, 0); }
  Operator& SetInput(Text name, const Operator& source, int64_t output) { return SetInput(name, 0, source, output); }
  Operator& SetInput(Text name, const Operator& source, int output) { return SetInput(name, 0, source, output); }
  Operator& SetInput(Text name, const Operator& source, uint32_t output) { return SetInput(name, 0, source, output); }
  FOOTHILL_API Operator& SetInput(Text name, const Operator& source, Text output);
  FOOTHILL_API Operator& SetInput(Text name, uint32_t member, const Operator& source, int64_t output);
  // The node runs after `source`.
  FOOTHILL_API Operator& AddControlInput(const Operator& source);
  // Calls `builder`, and consumes the graph that it returns.
  FOOTHILL_API Operator& SetSubgraphBuilder(Text name, uint32_t member, const SubgraphBuilder& builder);

  FOOTHILL_API Operator& SetAttr(Text name, const AttrValue& value);
  template <class T>
  graphStatus GetAttr(Text name, T& value) const {
    const AttrValue* found = FindAttr(name);
    if (found == nullptr || !std::holds_alternative<T>(found->value)) return GRAPH_FAILED;
    // Going through a new value gives the caller a tensor of its own.
    value = std::get<T>(AttrValue(std::get<T>(found->value)).value);
    return GRAPH_SUCCESS;
  }

  // An input's shape and dtype are those of its source, so only its format is kept. A Data node keeps all three.
  graphStatus UpdateInputDesc(Text name, const TensorDesc& desc) { return UpdateDynamicInputDesc(name, 0, desc); }
  FOOTHILL_API graphStatus UpdateDynamicInputDesc(Text name, uint32_t member, const TensorDesc& desc);
  // Inference overrides the shape and dtype, for a node that has any.
  graphStatus UpdateOutputDesc(Text name, const TensorDesc& desc) { return UpdateDynamicOutputDesc(name, 0, desc); }
  FOOTHILL_API graphStatus UpdateDynamicOutputDesc(Text name, uint32_t member, const TensorDesc& desc);

 protected:
  struct Undeclared {};
  // A node without inputs, outputs or attributes, whatever is known of its type.
  FOOTHILL_API Operator(Text name, Text type, Undeclared);

 private:
  friend class Graph;
  friend class OperatorFactory;

  FOOTHILL_API const AttrValue* FindAttr(Text name) const;

  std::shared_ptr<foothill::graph::Node> node_;
};

class OperatorFactory {
 public:
  // Empty for a type that is not known.
  static Operator CreateOperator(Text name, Text type) { return IsExistOp(type) ? Operator(name, type) : Operator(); }
  FOOTHILL_API static bool IsExistOp(Text type);
  // Makes the node's declarations those of its type, unless the type is known already.
  FOOTHILL_API static bool Register(const Operator& prototype);
};

}  // namespace ge
