// Runs graphs. A call that fails returns FAILED, and GEGetErrorMsgV2 says why.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "foothill/export.h"
#include "ge/ge_allocator.h"
#include "ge/ge_api_types.h"
#include "graph/graph.h"
#include "graph/tensor.h"

namespace foothill::graph {

class Session;

using OptionMap = std::map<ge::AscendString, ge::AscendString>;

template <class String>
OptionMap ToOptionMap(const std::map<String, String>& options) {
  OptionMap converted;
  for (const auto& [key, value] : options) converted[key.c_str()] = value.c_str();
  return converted;
}

}  // namespace foothill::graph

namespace ge {

FOOTHILL_API Status GEInitialize(const std::map<AscendString, AscendString>& options);
template <class String>
Status GEInitialize(const std::map<String, String>& options) {
  return GEInitialize(foothill::graph::ToOptionMap(options));
}
// The sessions that exist can only be destroyed afterwards.
FOOTHILL_API Status GEFinalize();

// Each hands over this thread's messages, and forgets them.
FOOTHILL_API AscendString GEGetErrorMsgV2();
FOOTHILL_API AscendString GEGetWarningMsgV2();
inline std::string GEGetErrorMsg() { return GEGetErrorMsgV2().GetString(); }
inline std::string GEGetWarningMsg() { return GEGetWarningMsgV2().GetString(); }

// Holds graphs, and the variables that they share by name. Any thread may call it; runs of one graph take turns.
class Session {
 public:
  FOOTHILL_API explicit Session(const std::map<AscendString, AscendString>& options);
  template <class String>
  explicit Session(const std::map<String, String>& options) : Session(foothill::graph::ToOptionMap(options)) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  FOOTHILL_API ~Session();
  // False if its construction failed, and then so does every call.
  FOOTHILL_API bool IsOpen() const;

  // Takes the graph as it is now.
  FOOTHILL_API Status AddGraph(uint32_t id, const Graph& graph,
                               const std::map<AscendString, AscendString>& options = {});
  template <class String>
  Status AddGraph(uint32_t id, const Graph& graph, const std::map<String, String>& options) {
    return AddGraph(id, graph, foothill::graph::ToOptionMap(options));
  }
  FOOTHILL_API Status RemoveGraph(uint32_t id);
  // Plans for the shapes that the inputs declare. A run plans by itself if it must.
  FOOTHILL_API Status CompileGraph(uint32_t id);

  // Replaces `outputs` by new host tensors.
  FOOTHILL_API Status RunGraph(uint32_t id, const std::vector<Tensor>& inputs, std::vector<Tensor>& outputs);
  // Works on device memory. `outputs` is empty, or has a tensor for each output; those without data are given some.
  FOOTHILL_API Status RunGraphWithStreamAsync(uint32_t id, void* stream, const std::vector<Tensor>& inputs,
                                              std::vector<Tensor>& outputs);

  // The allocator gives the outputs of the stream's runs, and the workspaces of users' nodes.
  FOOTHILL_API Status RegisterExternalAllocator(const void* stream, AllocatorPtr allocator) const;
  FOOTHILL_API Status UnregisterExternalAllocator(const void* stream) const;

 private:
  std::unique_ptr<foothill::graph::Session> session_;
};

}  // namespace ge
