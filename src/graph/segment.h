#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graph/operation.h"
#include "graph/program.h"
#include "graph/variables.h"

namespace foothill::graph {

struct Recipe;

// Built-in nodes that run as one plan. It keeps the plans for the inputs that it met last.
class Segment final : public Stage {
 public:
  static constexpr size_t kMostPlans = 16;

  struct Input {
    int value;
    bool on_host;  // its data decide a shape, so they choose the plan too
  };
  struct Assignment {
    Variable* variable;
    bool validates_shape;
    std::string title;
  };
  // It goes to an output of the whole graph, to a variable, or else to a slot.
  struct Output {
    int value;
    std::optional<size_t> graph_output;
    std::optional<Assignment> assignment;
  };

  void Execute(const Run& run, Inputs values, Values& results) override;
  bool Infer(Inputs values, Values& results) override;

  std::vector<Input> inputs;  // one for each source
  std::vector<std::pair<int, Value>> constants;
  std::vector<Operation> operations;
  std::vector<Output> outputs;  // one for each target

 private:
  using Key = SmallVector<int64_t, 32>;
  struct Cached {
    Key key;
    std::shared_ptr<const Recipe> recipe;
  };

  bool ReadsData() const;
  Key KeyOf(Inputs values) const;
  const std::shared_ptr<const Recipe>& RecipeFor(Inputs values);
  Recipe Record(Inputs values) const;
  std::vector<bool> NeededOnHost() const;

  std::vector<Cached> plans_;  // the one used last is first
};

}  // namespace foothill::graph
