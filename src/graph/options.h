#pragma once

#include <optional>
#include <string>

#include "exe_graph/runtime/op_execute_context.h"
#include "ge/ge_api.h"

namespace foothill::graph {

// Those of GEInitialize, overridden by a session's and then by a graph's.
class Options {
 public:
  // Throws for a bad value. An option that Foothill does not know leaves a warning.
  void Apply(const OptionMap& options);

  int device() const { return device_; }
  gert::OpExecuteOptions ForUserNodes() const;

 private:
  void Set(std::string_view key, std::string_view value);

  int device_ = 0;
  bool infers_ = false;
  bool deterministic_ = false;
  std::optional<int> precision_mode_;
  std::string allow_hf32_;
};

// Hands over this thread's warnings, and forgets them.
std::string TakeWarnings();

}  // namespace foothill::graph
