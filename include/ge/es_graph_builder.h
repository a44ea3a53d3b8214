// Builds a graph in the style of eager code. The operators are in es_<Op>.h, and all of them in es_all_ops.h.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "ge/es_tensor_holder.h"
#include "ge/es_tensor_like.h"
#include "graph/graph.h"

namespace ge::es {

class EsGraphBuilder {
 public:
  FOOTHILL_API explicit EsGraphBuilder(const char* name);

  // Takes a tensor of any dtype and shape, unless its holder is given a dtype.
  FOOTHILL_API EsTensorHolder CreateInput(int64_t index, const char* name = nullptr);
  EsTensorHolder CreateInput(int64_t index, const char* name, DataType dtype, Format format,
                             const std::vector<int64_t>& dims) {
    return CreateInput(index, name).SetDataType(dtype).SetFormat(format).SetShape(dims);
  }
  template <size_t N>
  std::array<EsTensorHolder, N> CreateInputs(size_t start_index = 0) {
    std::array<EsTensorHolder, N> inputs;
    for (EsTensorHolder& input : inputs) input = CreateInput(static_cast<int64_t>(start_index++));
    return inputs;
  }

  FOOTHILL_API EsTensorHolder CreateConst(const Tensor& value);
  template <class T = int64_t>
  EsTensorHolder CreateConst(const std::vector<T>& values, const std::vector<int64_t>& dims) {
    return CreateConst(Tensor(TensorDesc(ge::Shape(dims), FORMAT_ND, DataTypeOf<T>()),
                              reinterpret_cast<const uint8_t*>(values.data()), values.size() * sizeof(T)));
  }
  template <class T = int64_t>
  EsTensorHolder CreateVector(const std::vector<T>& values) {
    return CreateConst(values, {static_cast<int64_t>(values.size())});
  }
  template <class T>
  EsTensorHolder CreateScalar(T value) {
    return CreateConst(std::vector<T>{value}, {});
  }
  // The graphs of a session share their variables by name.
  FOOTHILL_API EsTensorHolder CreateVariable(int32_t index, const char* name);

  // 0 on success.
  FOOTHILL_API static int64_t SetOutput(const EsTensorHolder& tensor, int64_t index);
  // A builder builds once. Null if this or any earlier step failed.
  FOOTHILL_API std::unique_ptr<Graph> BuildAndReset(const std::vector<EsTensorHolder>& outputs = {}) const;

 private:
  template <class T>
  static constexpr DataType DataTypeOf() {
    static_assert(std::is_same_v<T, float> || (std::is_integral_v<T> && sizeof(T) >= 4),
                  "give float or an integer of 32 or 64 bits, or pass a Tensor to CreateConst");
    if (std::is_same_v<T, float>) return DT_FLOAT;
    if (std::is_signed_v<T>) return sizeof(T) == 4 ? DT_INT32 : DT_INT64;
    return sizeof(T) == 4 ? DT_UINT32 : DT_UINT64;
  }

  std::shared_ptr<foothill::graph::Builder> builder_;
};

// What is connected to one input of a node.
struct NodeInput {
  NodeInput(const EsTensorLike& operand) : members(1, operand) {}
  NodeInput(const EsTensorHolder& holder) : members(1, holder) {}
  NodeInput(const std::vector<EsTensorHolder>& holders) : members(holders.begin(), holders.end()) {}

  std::vector<EsTensorLike> members;
};

// Adds a node of a type that is built in or was given to REG_OP, and returns its outputs; none on failure.
// `output_counts` has a number for each dynamic output. The subgraphs are consumed.
FOOTHILL_API std::vector<EsTensorHolder> AddNode(const char* type, const std::vector<NodeInput>& inputs,
                                                 const std::vector<std::pair<const char*, AttrValue>>& attributes = {},
                                                 const std::vector<int64_t>& output_counts = {},
                                                 const std::vector<Graph*>& subgraphs = {});

}  // namespace ge::es
