#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "graph/definition.h"
#include "graph/options.h"
#include "graph/program.h"
#include "graph/variables.h"

namespace foothill::graph {

// A graph in a session.
class LoadedGraph {
 public:
  LoadedGraph(const Body& body, const Options& options, std::shared_ptr<Variables> variables);
  ~LoadedGraph();

  void PlanForDeclaredInputs();
  void RunHere(const std::vector<ge::Tensor>& inputs, std::vector<ge::Tensor>& outputs);
  // `allocator` may be null.
  void RunOnStream(void* stream, const ge::AllocatorPtr& allocator, const std::vector<ge::Tensor>& inputs,
                   std::vector<ge::Tensor>& outputs);

 private:
  struct Input {
    std::string title;
    Declared declared;
  };

  Values Feed(const std::vector<ge::Tensor>& tensors, bool on_device) const;
  void Execute(const Run& run, const Values& inputs);
  runtime::Stream& EnterOwnContext();
  void PlaceOnDevice(size_t index, const ge::Tensor* given, const ge::AllocatorPtr& allocator, int device,
                     Value& value) const;

  int device_;
  gert::OpExecuteOptions options_;
  std::shared_ptr<Variables> variables_;
  std::vector<Input> inputs_;
  std::vector<std::string> output_titles_;

  std::mutex mutex_;
  Pool pool_;
  Program program_;
  void* context_ = nullptr;                          // for the users' nodes of synchronous runs
  std::vector<std::shared_ptr<void>> last_outputs_;  // a caller may keep only their addresses
};

}  // namespace foothill::graph
