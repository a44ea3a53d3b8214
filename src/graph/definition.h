#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/operator.h"

// What a node is, apart from its place in a graph.
namespace foothill::graph {

class Lowering;

// Of inputs, outputs or subgraphs in one port.
inline constexpr int64_t kMostMembers = 1 << 20;

// A declared input, output or subgraph.
struct Port {
  std::string name;
  ge::PortKind kind = ge::PortKind::kRequired;
  ge::TensorType types = ge::TensorType::ALL();
  bool on_host = false;  // its values decide a shape

  bool dynamic() const { return kind == ge::PortKind::kDynamic; }
  std::string MemberName(size_t member) const { return dynamic() ? name + std::to_string(member) : name; }
};

struct Attribute {
  std::string name;
  ge::AttrValue value;
  bool declared = false;  // by the node's type, which fixes the kind of its value
  bool missing = false;   // required, and not set yet
};

class Attributes : public std::vector<Attribute> {
 public:
  void Declare(std::string_view name, const ge::AttrValue& value, bool required);
  void Set(std::string_view name, const ge::AttrValue& value);
  const Attribute* Find(std::string_view name) const;
  void RequireComplete() const;

  // For a declared attribute.
  template <class T>
  const T& Get(std::string_view name) const {
    return std::get<T>(Find(name)->value.value);
  }
};

// The inputs, outputs and subgraphs of a node type.
struct Signature {
  std::vector<Port> inputs;
  std::vector<Port> outputs;
  std::vector<Port> subgraphs;
};

struct NodeType {
  Signature signature;
  Attributes attributes;
  bool built_in = false;
  void (*lower)(Lowering&) = nullptr;  // null for the types that the engine runs itself, and for users'
};

// Null if the type is neither built in nor registered. Types last as long as the process.
const NodeType* FindType(std::string_view name);
void RegisterType(const std::string& name, const NodeType& type);

// What the user said about an output of a node.
struct Declared {
  std::optional<std::vector<int64_t>> dims;
  std::optional<ge::DataType> dtype;
  ge::Format format = ge::FORMAT_ND;
  Attributes attributes;
};

// node "name" (Type)
std::string TitleOf(std::string_view name, std::string_view type);

}  // namespace foothill::graph
