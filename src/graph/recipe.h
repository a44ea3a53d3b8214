#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/overflow.h"
#include "graph/lowering.h"
#include "graph/value.h"
#include "opdev/binding.h"
#include "opdev/handles.h"

namespace foothill::graph {

// A finished plan for some operations on given shapes. Its addresses are those of its inputs, and then of its outputs.
struct Recipe {
  // Runs on this thread. A fault names the node that met it.
  void Replay(const opdev::Binding& binding, Overflow overflow) const;

  opdev::Handles::Reference plan;
  std::vector<Value> outputs;  // without data
  std::vector<std::shared_ptr<void>> constants;
  std::unordered_map<const opdev::Step*, std::string> origins;
};

// Makes a Recipe. Give it all inputs before any output.
class Recorder {
 public:
  Recorder();
  ~Recorder();
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  Symbol Input(const Value& value);
  // The value is in host memory, and is not copied.
  Symbol Constant(const Value& value);
  std::vector<Symbol> Lower(const Operation& operation, std::span<const Symbol> operands);
  void Output(const Symbol& symbol);
  Recipe Finish();

 private:
  Symbol NewSymbol(const Value& value, opdev::Storage::Kind kind);
  void Label(const aclTensor* tensor, const std::string& label);

  opdev::Plan& plan_;
  aclOpExecutor* executor_;
  Recipe recipe_;
  int addresses_ = 0;
};

Value ValueOf(const Symbol& symbol);

// Runs one operation now, on host values. Nothing if its results would take more than `most_bytes`.
std::optional<std::vector<Value>> Evaluate(const Operation& operation, std::span<const Value> operands,
                                           size_t most_bytes, Overflow overflow);

}  // namespace foothill::graph
