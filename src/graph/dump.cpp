#include "graph/dump.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <unordered_map>
#include <unordered_set>

#include "base/dtype.h"
#include "graph/schedule.h"
#include "opdev/text.h"

namespace foothill::graph {
namespace {

using ge::AttrValue;

// A graph's nodes in order, ending in a NetOutput. Edges refer to nodes by name, so the names are made distinct.
class Listing {
 public:
  Listing(const Body& body, int depth) : nodes(InOrder(body)), end_("NetOutput_" + body.name, "NetOutput", nullptr) {
    RequireNesting(depth);
    end_.OwnSignature().inputs.push_back({"x", ge::PortKind::kDynamic});
    end_.inputs.push_back(body.Outputs());
    nodes.push_back(&end_);
    std::unordered_set<std::string> taken;
    for (const Node* node : nodes) {
      std::string name = node->name;
      while (!taken.insert(Quoted(name)).second) name += fmt::format("_{}", names_.size());
      names_[node] = std::move(name);
    }
  }

  const std::string& NameOf(const Node* node) const { return names_.at(node); }
  std::string ValueName(const Node* node, int output) const {
    return Quoted(fmt::format("{}:{}", NameOf(node), output));
  }

  // As "name:output", with "" for an input that is not connected, and then "name:-1" for each control edge.
  std::vector<std::string> InputsOf(const Node& node) const {
    std::vector<std::string> names;
    for (const std::vector<Edge>& port : node.inputs) {
      for (const Edge& edge : port) names.push_back(edge.node != nullptr ? ValueName(edge.node, edge.output) : "\"\"");
    }
    for (const Node* predecessor : node.predecessors) names.push_back(ValueName(predecessor, -1));
    return names;
  }

  std::vector<const Node*> nodes;

 private:
  Node end_;
  std::unordered_map<const Node*, std::string> names_;
};

std::string Describe(const ge::Tensor& tensor) {
  return fmt::format("{} {}", tensor.GetDataType(), opdev::ListText(tensor.GetTensorDesc().GetShape().GetDims()));
}

// The values of an attribute as protobuf literals. A tensor is only described.
struct Literals {
  enum Kind { kInt, kFloat, kBool, kString };

  explicit Literals(const AttrValue& attribute) {
    std::visit([&](const auto& value) { Add(value); }, attribute.value);
  }
  void Add(int64_t value) { Add(kInt, std::to_string(value)); }
  void Add(float value) { Add(kFloat, fmt::format("{}", value)); }
  void Add(bool value) { Add(kBool, value ? "true" : "false"); }
  void Add(const ge::AscendString& value) { Add(kString, Quoted(value.View())); }
  void Add(const ge::Tensor& value) { Add(kString, Quoted(Describe(value))); }
  void Add(Kind of, std::string text) {
    kind = of;
    texts.push_back(std::move(text));
  }
  template <class T>
  void Add(const std::vector<T>& values) {
    Add(T());
    texts.clear();
    is_list = true;
    for (const T& value : values) Add(value);
  }

  Kind kind = kInt;
  bool is_list = false;
  std::vector<std::string> texts;
};

// Protobuf's text format.
class ProtoWriter {
 public:
  template <class T>
  void Field(std::string_view name, const T& value) {
    fmt::format_to(std::back_inserter(text), "{:{}}{}: {}\n", "", indent_, name, value);
  }
  template <class Fill>
  void Message(std::string_view name, const Fill& fill) {
    fmt::format_to(std::back_inserter(text), "{:{}}{} {{\n", "", indent_, name);
    indent_ += 2;
    fill();
    indent_ -= 2;
    text.append(indent_, ' ').append("}\n");
  }

  std::string text;

 private:
  int indent_ = 0;
};

class OnnxWriter : public ProtoWriter {
 public:
  explicit OnnxWriter(const Body& body) {
    Field("ir_version", 6);
    Field("producer_name", Quoted("Foothill"));
    Message("graph", [&] { WriteGraph(body, 0); });
    Message("opset_import", [&] { Field("version", 11); });
  }

 private:
  void WriteGraph(const Body& body, int depth) {
    const Listing listing(body, depth);
    for (const Node* node : listing.nodes) Message("node", [&] { WriteNode(listing, *node, depth); });
    Field("name", Quoted(body.name));
  }

  void WriteNode(const Listing& listing, const Node& node, int depth) {
    for (const std::string& input : listing.InputsOf(node)) Field("input", input);
    for (int output = 0; output < std::ssize(node.outputs); ++output) Field("output", listing.ValueName(&node, output));
    Field("output", listing.ValueName(&node, -1));
    Field("name", Quoted(listing.NameOf(&node)));
    Field("op_type", Quoted("ge:" + node.type));
    for (const Attribute& attribute : node.attributes) {
      if (!attribute.missing) WriteAttribute(attribute.name, attribute.value);
    }
    for (size_t index = 0; index < node.outputs.size(); ++index) {
      const Declared& output = node.outputs[index];
      const auto key = [&](std::string_view name) { return fmt::format("output_desc_{}:{}", name, index); };
      if (output.dtype) WriteAttribute(key("dtype"), "DT_" + NameOf(*output.dtype));
      if (output.dims) WriteAttribute(key("shape"), *output.dims);
      if (output.format != ge::FORMAT_ND) WriteAttribute(key("layout"), opdev::FormatText(output.format));
      for (const Attribute& attribute : output.attributes)
        WriteAttribute(key("attr_" + attribute.name), attribute.value);
    }
    ForEachSubgraph(node, [&](const std::string& name, const Body& body) {
      Message("attribute", [&] {
        Field("name", Quoted(name));
        Message("g", [&] { WriteGraph(body, depth + 1); });
        Field("type", "GRAPH");
      });
    });
  }

  void WriteAttribute(const std::string& name, const AttrValue& value) {
    constexpr const char* kFields[][2] = {{"i", "ints"}, {"f", "floats"}, {"i", "ints"}, {"s", "strings"}};
    constexpr const char* kTypes[] = {"INT", "FLOAT", "INT", "STRING"};
    const Literals literals(value);
    Message("attribute", [&] {
      Field("name", Quoted(name));
      for (const std::string& literal : literals.texts) {
        const bool is_bool = literals.kind == Literals::kBool;
        Field(kFields[literals.kind][literals.is_list], is_bool ? std::to_string(int{literal == "true"}) : literal);
      }
      Field("type", fmt::format("{}{}", kTypes[literals.kind], literals.is_list ? "S" : ""));
    });
  }
};

// A ModelDef, whose subgraphs follow the graph that holds them.
class ModelWriter : public ProtoWriter {
 public:
  explicit ModelWriter(const Body& body) {
    Field("name", Quoted(body.name));
    WriteGraph(body, 0);
  }

 private:
  void WriteGraph(const Body& body, int depth) {
    const Listing listing(body, depth);
    Message("graph", [&] {
      Field("name", Quoted(body.name));
      for (const Node* node : listing.nodes) Message("op", [&] { WriteNode(listing, *node); });
    });
    for (const Node* node : listing.nodes)
      ForEachSubgraph(*node, [&](const std::string&, const Body& inner) { WriteGraph(inner, depth + 1); });
  }

  void WriteNode(const Listing& listing, const Node& node) {
    Field("name", Quoted(listing.NameOf(&node)));
    Field("type", Quoted(node.type));
    for (const std::string& input : listing.InputsOf(node)) Field("input", input);
    WriteAttributes(node.attributes);
    for (const Declared& output : node.outputs) Message("output_desc", [&] { WriteOutput(output); });
    ForEachSubgraph(node, [&](const std::string&, const Body& body) { Field("subgraph_name", Quoted(body.name)); });
  }

  void WriteOutput(const Declared& output) {
    if (output.dtype) Field("dtype", "DT_" + NameOf(*output.dtype));
    if (const auto& dims = output.dims) {
      Message("shape", [&] {
        for (const int64_t extent : *dims) Field("dim", extent);
      });
    }
    Field("layout", Quoted(opdev::FormatText(output.format)));
    WriteAttributes(output.attributes);
  }

  void WriteAttributes(const Attributes& attributes) {
    constexpr const char* kFields[] = {"i", "f", "b", "s"};
    for (const Attribute& attribute : attributes) {
      if (attribute.missing) continue;
      const Literals literals(attribute.value);
      const auto write_all = [&] {
        for (const std::string& literal : literals.texts) Field(kFields[literals.kind], literal);
      };
      Message("attr", [&] {
        Field("key", Quoted(attribute.name));
        Message("value", [&] { literals.is_list ? Message("list", write_all) : write_all(); });
      });
    }
  }
};

std::string QuotedUnlessPlain(const std::string& name) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '/' || letter == '.';
  };
  return !name.empty() && std::ranges::all_of(name, is_plain) ? name : Quoted(name);
}

class ReadableWriter {
 public:
  explicit ReadableWriter(const Body& body) { WriteGraph(body, 0); }

  std::string text;

 private:
  static std::string Reference(const Listing& listing, const Edge& edge) {
    const std::string name = "%" + QuotedUnlessPlain(listing.NameOf(edge.node));
    return edge.node->outputs.size() > 1 && edge.output >= 0 ? fmt::format("{}:{}", name, edge.output) : name;
  }

  void WriteGraph(const Body& body, int depth) {
    const Listing listing(body, depth);
    std::unordered_map<const Node*, int> users;
    for (const Node* node : listing.nodes) ForEachSource(*node, [&](const Node* source) { ++users[source]; });
    text += fmt::format("{}graph({}):\n", depth > 0 ? "\n" : "", Quoted(body.name));
    for (const Node* node : std::span(listing.nodes).first(listing.nodes.size() - 1))
      WriteNode(listing, *node, users[node]);
    std::vector<std::string> outputs;
    for (const Edge& edge : listing.nodes.back()->inputs[0]) outputs.push_back(Reference(listing, edge));
    text += fmt::format("\n  return ({})\n", fmt::join(outputs, ", "));
    for (const Node* node : listing.nodes)
      ForEachSubgraph(*node, [&](const std::string&, const Body& inner) { WriteGraph(inner, depth + 1); });
  }

  void WriteNode(const Listing& listing, const Node& node, int users) {
    std::vector<std::string> inputs;
    for (size_t port = 0; port < node.inputs.size(); ++port) {
      for (size_t member = 0; member < node.inputs[port].size(); ++member) {
        if (const Edge& edge = node.inputs[port][member]; edge.node != nullptr)
          inputs.push_back(QuotedUnlessPlain(node.signature->inputs[port].MemberName(member)) + "=" +
                           Reference(listing, edge));
      }
    }
    std::vector<std::string> after;
    for (Node* predecessor : node.predecessors) after.push_back(Reference(listing, {predecessor, -1}));
    std::vector<std::string> attributes;
    for (const Attribute& attribute : node.attributes) {
      if (attribute.missing) continue;
      const Literals literals(attribute.value);
      attributes.push_back(fmt::format("{}: {}{}{}", QuotedUnlessPlain(attribute.name), literals.is_list ? "[" : "",
                                       fmt::join(literals.texts, ", "), literals.is_list ? "]" : ""));
    }
    ForEachSubgraph(node, [&](const std::string& name, const Body& body) {
      attributes.push_back(fmt::format("{}: %{}", QuotedUnlessPlain(name), QuotedUnlessPlain(body.name)));
    });

    std::vector<std::string> parts;
    if (!inputs.empty()) parts.push_back(fmt::format("inputs = ({})", fmt::join(inputs, ", ")));
    if (!after.empty()) parts.push_back(fmt::format("after = ({})", fmt::join(after, ", ")));
    if (!attributes.empty()) parts.push_back(fmt::format("attrs = {{{}}}", fmt::join(attributes, ", ")));
    text += fmt::format("  %{} : [#users={}] = Node[type={}] ({})\n", QuotedUnlessPlain(listing.NameOf(&node)), users,
                        QuotedUnlessPlain(node.type), fmt::join(parts, ", "));
  }
};

}  // namespace

std::string DumpText(const Body& body, ge::Graph::DumpFormat format) {
  using enum ge::Graph::DumpFormat;
  if (format == kOnnx) return OnnxWriter(body).text;
  if (format == kTxt) return ModelWriter(body).text;
  if (format != kReadable) Refuse("format is {}\nGive kOnnx, kTxt or kReadable.", static_cast<uint32_t>(format));
  return ReadableWriter(body).text;
}

}  // namespace foothill::graph
