#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/function_ref.h"
#include "exe_graph/runtime/op_execute_context.h"
#include "graph/pool.h"
#include "graph/value.h"
#include "runtime/launch.h"

namespace foothill::graph {

// What one run of a graph gives its stages.
struct Run {
  // Makes the results of the stages so far readable by the host.
  void Wait() const;

  runtime::Stream* stream;  // null in a synchronous run that has no user's node
  bool synchronous;         // each stage ends before the next begins, so it may work on the caller's host memory
  Overflow overflow;
  int device;
  Pool& pool;
  ge::Allocator& workspaces;  // for users' nodes
  const gert::OpExecuteOptions& options;
  FunctionRef<void(size_t, Value&)> place_output;  // gives an output of the whole graph its memory
};

using Inputs = std::span<const Value* const>;
using Values = SmallVector<Value, 4>;

// Where a stage finds a value: in a slot of the run, or in a constant or variable that outlasts it.
struct Source {
  int slot = -1;
  const Value* held = nullptr;
};

// A straight run of built-in nodes, a control node, or a user's node.
class Stage {
 public:
  virtual ~Stage() = default;
  virtual void Execute(const Run& run, Inputs inputs, Values& outputs) = 0;
  // Plans ahead, and gives the outputs without data. False if their shapes depend on data.
  virtual bool Infer(Inputs inputs, Values& outputs) = 0;

  std::vector<Source> sources;
  std::vector<int> targets;   // the slot of each output, or -1
  std::vector<int> releases;  // the slots that no later stage reads
};

// A compiled graph or subgraph. Its inputs are the first slots.
struct Program {
  // Inputs past its own are ignored.
  void Execute(const Run& run, Inputs inputs, Values& outputs) const;
  bool Infer(Inputs inputs, Values& outputs) const;

  size_t input_count = 0;
  size_t slot_count = 0;
  std::vector<std::unique_ptr<Value>> constants;  // on the device, for the stages that are not segments
  std::vector<std::unique_ptr<Stage>> stages;
  std::vector<Source> results;  // of a subgraph. A whole graph's last stage places its outputs itself
  bool uses_variables = false;  // these two count the subgraphs too
  bool has_user_nodes = false;
};

Values BlankValues(size_t count);
SmallVector<const Value*, 8> PointersTo(const Values& values);

}  // namespace foothill::graph
