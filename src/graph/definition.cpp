#include "graph/definition.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "graph/errors.h"
#include "graph/operator_reg.h"
#include "lowerings.h"

namespace foothill::graph {
namespace {

using ge::AttrValue;

const char* KindOf(const AttrValue& value) {
  constexpr const char* kNames[] = {"Int", "Float", "Bool", "String", "ListInt", "ListFloat", "ListString", "Tensor"};
  return kNames[value.value.index()];
}

// Whole numbers also serve as floats and truth values, and an empty list as any list.
AttrValue Converted(const AttrValue& value, const Attribute& target) {
  const auto wants = [&]<class T>(const T&) { return std::holds_alternative<T>(target.value.value); };
  if (value.value.index() == target.value.value.index()) return value;
  if (const auto* number = std::get_if<int64_t>(&value.value)) {
    if (wants(0.0F)) return static_cast<float>(*number);
    if (wants(false) && (*number == 0 || *number == 1)) return *number == 1;
  }
  if (const auto* numbers = std::get_if<AttrValue::ListInt>(&value.value)) {
    if (wants(AttrValue::ListFloat())) return AttrValue::ListFloat(numbers->begin(), numbers->end());
    if (wants(AttrValue::ListString()) && numbers->empty()) return AttrValue::ListString();
  }
  Refuse("the attribute {} takes {}, but was given {}", target.name, KindOf(target.value), KindOf(value));
}

struct Declaration {
  NodeType& type;

  Declaration& Input(const char* name, ge::PortKind kind, bool on_host) {
    type.signature.inputs.push_back({.name = name, .kind = kind, .on_host = on_host});
    return *this;
  }
  Declaration& Output(const char* name, ge::PortKind kind) {
    type.signature.outputs.push_back({name, kind});
    return *this;
  }
  Declaration& Subgraph(const char* name, ge::PortKind kind) {
    type.signature.subgraphs.push_back({name, kind});
    return *this;
  }
  Declaration& Attribute(const char* name, const AttrValue& value, bool required) {
    type.attributes.Declare(name, value, required);
    return *this;
  }
};

struct Registry {
  [[gnu::cold]] Registry() {
    using enum ge::PortKind;
#include "declarations.inc"
    // A builder has methods for these, not functions.
    Declare("Const", nullptr).Output("y", kRequired).Attribute("value", ge::Tensor(), true);
    for (const char* name : {"Data", "Variable"})
      Declare(name, nullptr).Input("x", kOptional, false).Output("y", kRequired).Attribute("index", 0, false);
  }

  Declaration Declare(const char* name, void (*lower)(Lowering&)) {
    return {types[name] = {.built_in = true, .lower = lower}};
  }

  std::mutex mutex;
  std::map<std::string, NodeType, std::less<>> types;
};

Registry& TheRegistry() {
  static auto* const registry = new Registry;
  return *registry;
}

}  // namespace

void Attributes::Declare(std::string_view name, const AttrValue& value, bool required) {
  if (Find(name) != nullptr) Refuse("there is an attribute {} already", Quoted(name));
  push_back({std::string(name), value, true, required});
}

void Attributes::Set(std::string_view name, const AttrValue& value) {
  const auto found = std::ranges::find(*this, name, &Attribute::name);
  if (found == end()) return push_back({std::string(name), value});
  found->value = found->declared ? Converted(value, *found) : value;
  found->missing = false;
}

const Attribute* Attributes::Find(std::string_view name) const {
  const auto found = std::ranges::find(*this, name, &Attribute::name);
  return found != end() ? &*found : nullptr;
}

void Attributes::RequireComplete() const {
  for (const Attribute& attribute : *this) {
    if (attribute.missing) Refuse("the attribute {} is required, but is not set", attribute.name);
  }
}

const NodeType* FindType(std::string_view name) {
  Registry& registry = TheRegistry();
  const std::lock_guard guard(registry.mutex);
  const auto found = registry.types.find(name);
  return found != registry.types.end() ? &found->second : nullptr;
}

void RegisterType(const std::string& name, const NodeType& type) {
  Registry& registry = TheRegistry();
  const std::lock_guard guard(registry.mutex);
  registry.types.try_emplace(name, type);
}

std::string TitleOf(std::string_view name, std::string_view type) {
  return fmt::format("node {} ({})", Quoted(name), type);
}

}  // namespace foothill::graph
