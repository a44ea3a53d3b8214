#include "graph/compile.h"

#include <algorithm>
#include <unordered_map>

#include "graph/control.h"
#include "graph/recipe.h"
#include "graph/schedule.h"
#include "graph/segment.h"
#include "graph/user_node.h"

namespace foothill::graph {
namespace {

// A folded result may be this large even if its operands are smaller. A larger one is better made inside a fused step.
constexpr size_t kSmallBytes = 4096;

// What is known about one output of one node.
struct Fact {
  int uses = 0;                     // that are still to be compiled
  std::unique_ptr<Value> constant;  // on the host
  Variable* variable = nullptr;
  Segment* maker = nullptr;
  bool needs_no_data = false;  // within its maker, it follows from constants and shapes alone
  std::optional<Source> source;
  const Segment* last_reader = nullptr;
  size_t place_in_reader = 0;
};

// A program may declare a built-in type itself, so its ports are matched to ours by position.
void RequirePortsOf(const Node& node, const NodeType& known) {
  const Signature& ours = known.signature;
  if (node.signature.get() == &ours || node.type == "Data" || node.type == "Variable") return;
  bool fits = node.subgraphs.size() == ours.subgraphs.size();
  if (!ours.subgraphs.empty())
    fits = fits && std::ranges::equal(node.signature->inputs, ours.inputs, {}, &Port::kind, &Port::kind);
  for (size_t port = 0; port < std::max(node.inputs.size(), ours.inputs.size()); ++port) {
    const auto count = port < node.inputs.size() ? std::ranges::count_if(node.inputs[port], &Edge::node) : 0;
    const bool absent = port >= ours.inputs.size();
    const ge::PortKind kind = absent ? ge::PortKind::kOptional : ours.inputs[port].kind;
    fits = fits && (kind == ge::PortKind::kDynamic || count == (absent ? 0 : 1) ||
                    (count == 0 && kind == ge::PortKind::kOptional));
  }
  if (!fits) Refuse("its inputs or subgraphs are not those of the built-in operator {}", node.type);
}

Attributes AttributesOf(const Node& node, const NodeType& known) {
  Attributes attributes = known.attributes;
  for (const Attribute& attribute : node.attributes) {
    if (attributes.Find(attribute.name) != nullptr) attributes.Set(attribute.name, attribute.value);
  }
  attributes.RequireComplete();
  return attributes;
}

class Compiler {
 public:
  Compiler(const Body& body, const Target& target, int depth) : target_(target), depth_(depth) {
    RequireNesting(depth);
    if (!body.flaw.empty()) Refuse("the graph {} is incomplete: {}", Quoted(body.name), body.flaw);
    const std::vector<const Node*> nodes = Schedule(body);
    const std::vector<Edge> outputs = body.Outputs();
    for (const Node* input : body.Inputs()) AddInput(*input);
    for (const Node* node : nodes) {
      Number(*node);
      ForEachOperand(*node, [&](const Edge& edge, size_t) { ++FactOf(edge).uses; });
    }
    for (const Edge& output : outputs) ++FactOf(output).uses;
    for (const Node* node : nodes) Add(*node);
    AddOutputs(outputs);
    ReleaseSlots();
  }

  Program program;

 private:
  template <class Visit>
  static void ForEachOperand(const Node& node, const Visit& visit) {
    for (size_t port = 0; port < node.inputs.size(); ++port) {
      for (const Edge& edge : node.inputs[port]) {
        if (edge.node != nullptr) visit(edge, port);
      }
    }
  }

  void Number(const Node& node) {
    if (first_values_.try_emplace(&node, static_cast<int>(facts_.size())).second)
      facts_.resize(facts_.size() + std::max<size_t>(node.outputs.size(), 1));
  }
  int NumberOf(const Edge& edge) const { return first_values_.at(edge.node) + edge.output; }
  Fact& FactOf(const Edge& edge) { return facts_[NumberOf(edge)]; }
  Fact& ResultOf(const Node& node, size_t output = 0) { return facts_[first_values_.at(&node) + output]; }
  int NewSlot() { return static_cast<int>(program.slot_count++); }

  void AddInput(const Node& node) {
    Number(node);
    ResultOf(node).source = {NewSlot()};
    ++program.input_count;
  }

  void Add(const Node& node) {
    const NodeType* known = FindType(node.type);
    const bool built_in = known != nullptr && known->built_in;
    std::optional<Operation> operation;
    node.Blaming([&] {
      RequireComplete(node);
      if (!built_in) return AddUserNode(node);
      RequirePortsOf(node, *known);
      if (known->lower == nullptr) return AddSpecial(node, AttributesOf(node, *known));
      operation = OperationOf(node, *known);
    });
    if (operation && !Fold(*operation)) AddToSegment(std::move(*operation));
    ForEachOperand(node, [&](const Edge& edge, size_t) {
      if (Fact& fact = FactOf(edge); --fact.uses == 0) fact.constant.reset();
    });
  }

  Operation OperationOf(const Node& node, const NodeType& known) {
    Operation operation = {node.name, node.type, &known, AttributesOf(node, known), {}, first_values_.at(&node)};
    ForEachOperand(node, [&](const Edge& edge, size_t port) {
      operation.operands.push_back({NumberOf(edge), static_cast<int>(port), edge.format, Quoted(edge.node->name)});
    });
    for (const Declared& output : node.outputs) operation.result_formats.push_back(output.format);
    return operation;
  }

  bool Fold(const Operation& operation) {
    std::vector<Value> operands;
    size_t bytes = 0;
    for (const Operation::Operand& operand : operation.operands) {
      if (facts_[operand.value].constant == nullptr) return false;
      bytes += operands.emplace_back(*facts_[operand.value].constant).Bytes();
    }
    std::optional<std::vector<Value>> results =
        Evaluate(operation, operands, std::max(bytes, kSmallBytes), target_.overflow);
    if (!results) return false;
    int number = operation.first_result;
    for (Value& result : *results) facts_[number++].constant = std::make_unique<Value>(std::move(result));
    return true;
  }

  void AddToSegment(Operation operation) {
    const auto needs_no_data = [&](const Operation::Operand& operand) {
      const Fact& fact = facts_[operand.value];
      return fact.constant != nullptr || (fact.maker == open_ && fact.needs_no_data);
    };
    for (const Operation::Operand& operand : operation.operands) {
      // The plan depends on these data, so they have to be computed before it is made.
      if (operation.PortOf(operand).on_host && facts_[operand.value].maker == open_ && !needs_no_data(operand))
        open_ = nullptr;
    }
    Segment& segment = Open();
    for (const Operation::Operand& operand : operation.operands)
      Import(operand.value, operation.PortOf(operand).on_host);
    const bool is_known = !operation.ReadsData() || std::ranges::all_of(operation.operands, needs_no_data);
    for (Fact& result : std::span(facts_).subspan(operation.first_result, operation.result_formats.size())) {
      result.maker = &segment;
      result.needs_no_data = is_known;
    }
    segment.operations.push_back(std::move(operation));
  }

  Segment& Open() {
    if (open_ == nullptr) open_ = static_cast<Segment*>(program.stages.emplace_back(std::make_unique<Segment>()).get());
    return *open_;
  }

  // Lets the open segment read a value.
  void Import(int number, bool on_host) {
    Segment& segment = Open();
    Fact& fact = facts_[number];
    if (fact.maker == &segment) return;
    const bool is_new = std::exchange(fact.last_reader, &segment) != &segment;
    if (fact.constant != nullptr) {
      if (is_new) segment.constants.emplace_back(number, *fact.constant);
      return;
    }
    if (is_new) {
      fact.place_in_reader = segment.inputs.size();
      segment.inputs.push_back({number, false});
      segment.sources.push_back(SourceOf(number));
    }
    if (on_host) segment.inputs[fact.place_in_reader].on_host = true;
  }

  Source SourceOf(int number) {
    Fact& fact = facts_[number];
    if (fact.variable != nullptr) return {.held = &fact.variable->value()};
    if (fact.source) return *fact.source;
    if (fact.constant != nullptr) {
      program.constants.push_back(std::make_unique<Value>(Copied(*fact.constant, target_.device)));
      return fact.source.emplace(Source{.held = program.constants.back().get()});
    }
    fact.maker->outputs.push_back({number});
    fact.maker->targets.push_back(NewSlot());
    return fact.source.emplace(Source{fact.maker->targets.back()});
  }

  void Export(Segment::Output output) {
    Import(output.value, false);
    open_->outputs.push_back(std::move(output));
    open_->targets.push_back(-1);
  }

  void AddSpecial(const Node& node, const Attributes& attributes) {
    if (node.type == "Data") {
      if (!ResultOf(node).source) Refuse("it is not among the graph's inputs");
    } else if (node.type == "Const") {
      Value value = HostValueOf(attributes.Get<ge::Tensor>("value"));
      if (!node.outputs.empty() && node.outputs[0].format != ge::FORMAT_ND) value.format = node.outputs[0].format;
      ResultOf(node).constant = std::make_unique<Value>(std::move(value));
    } else if (node.type == "Variable") {
      Variable& variable = target_.variables.by_name[node.name];
      variable.Declare(node.outputs.empty() ? Declared() : node.outputs[0], target_.device);
      ResultOf(node).variable = &variable;
      program.uses_variables = true;
    } else if (node.type == "Assign") {
      AddAssignment(node, attributes.Get<bool>("validate_shape"));
    } else {
      AddControlNode(node);
    }
  }

  // A segment reads a variable as it was before, so the write ends the segment.
  void AddAssignment(const Node& node, bool validates_shape) {
    const Edge& target = node.inputs[0][0];
    Variable* variable = ResultOf(node).variable = FactOf(target).variable;
    if (variable == nullptr) Refuse("ref is {}, but must be a Variable", target.node->Title());
    Export({.value = NumberOf(node.inputs[1][0]), .assignment = {{variable, validates_shape, node.Title()}}});
    open_ = nullptr;
  }

  void AddControlNode(const Node& node) {
    std::vector<Subprogram> subgraphs;
    ForEachSubgraph(node, [&](const std::string& name, const Body& body) {
      try {
        subgraphs.push_back({name, Compiler(body, target_, depth_ + 1).program});
      } catch (const Error& error) {
        Blame(name, error);
      }
      program.uses_variables |= subgraphs.back().program.uses_variables;
      program.has_user_nodes |= subgraphs.back().program.has_user_nodes;
    });
    AddStage(node, node.type == "While" ? MakeLoop(node.Title(), std::move(subgraphs[0]), std::move(subgraphs[1]))
                                        : MakeChoice(node.Title(), node.type == "Case", std::move(subgraphs)));
  }

  void AddUserNode(const Node& node) {
    AddStage(node, MakeUserStage(node));
    program.has_user_nodes = true;
  }

  void AddStage(const Node& node, std::unique_ptr<Stage> stage) {
    open_ = nullptr;
    ForEachOperand(node, [&](const Edge& edge, size_t) { stage->sources.push_back(SourceOf(NumberOf(edge))); });
    for (size_t output = 0; output < node.outputs.size(); ++output)
      ResultOf(node, output).source = {stage->targets.emplace_back(NewSlot())};
    program.stages.push_back(std::move(stage));
  }

  void AddOutputs(const std::vector<Edge>& outputs) {
    for (size_t index = 0; index < outputs.size(); ++index) {
      if (depth_ == 0) {
        Export({.value = NumberOf(outputs[index]), .graph_output = index});
      } else {
        program.results.push_back(SourceOf(NumberOf(outputs[index])));
      }
    }
  }

  void ReleaseSlots() {
    std::vector<Stage*> last_users(program.slot_count + 1);
    for (const std::unique_ptr<Stage>& stage : program.stages) {
      for (const Source& source : stage->sources) last_users[source.slot + 1] = stage.get();
      for (const int slot : stage->targets) last_users[slot + 1] = stage.get();
    }
    for (const Source& result : program.results) last_users[result.slot + 1] = nullptr;
    for (size_t slot = program.input_count; slot < program.slot_count; ++slot) {
      if (Stage* stage = last_users[slot + 1]) stage->releases.push_back(static_cast<int>(slot));
    }
  }

  const Target& target_;
  int depth_;
  std::unordered_map<const Node*, int> first_values_;
  std::vector<Fact> facts_;
  Segment* open_ = nullptr;
};

}  // namespace

Program Compile(const Body& body, const Target& target) { return Compiler(body, target, 0).program; }

}  // namespace foothill::graph
