// REG_OP(Type).INPUT(x, ...).OUTPUT(y, ...).ATTR(a, Int, 0).OP_END_FACTORY_REG(Type) defines the class ge::op::Type,
// and makes the type known by name. Write it inside namespace ge.
//
// Each link finishes the initialiser of a data member, adds its setters, and begins the next member. So constructing
// the class runs the declarations in their order.
#pragma once

#include "graph/graph.h"
#include "graph/operator.h"

// clang-format off
#define FOOTHILL_NEXT_LINK(member) \
 private:                          \
  bool member = (*this)

#define REG_OP(Type)                                                                       \
  namespace op {                                                                           \
  class Type : public ::ge::Operator {                                                     \
    using Self = Type;                                                                     \
                                                                                           \
   public:                                                                                 \
    explicit Type(::ge::Text name = #Type) : ::ge::Operator(name, #Type, Undeclared()) {}  \
    FOOTHILL_NEXT_LINK(first_link_)

#define OP_END_FACTORY_REG(Type)                                                           \
  IsEmpty();                                                                               \
  };                                                                                       \
  inline const bool kRegistered##Type = ::ge::OperatorFactory::Register(Type());           \
  }

#define FOOTHILL_SETTER(name, parameters, call) \
  Self& name parameters {                       \
    call;                                       \
    return *this;                               \
  }

#define FOOTHILL_SINGLE_INPUT(x, kind, ...)                                                                        \
  InputRegister(#x, ::ge::PortKind::kind, __VA_ARGS__).IsEmpty();                                                  \
                                                                                                                   \
 public:                                                                                                           \
  FOOTHILL_SETTER(set_input_##x, (const ::ge::Operator& source, uint32_t output = 0), SetInput(#x, source, output)) \
  FOOTHILL_SETTER(set_input_##x##_by_name, (const ::ge::Operator& source, ::ge::Text output),                      \
                  SetInput(#x, source, output))                                                                    \
  ::ge::graphStatus update_input_desc_##x(const ::ge::TensorDesc& desc) { return UpdateInputDesc(#x, desc); }      \
  FOOTHILL_NEXT_LINK(after_input_##x)

#define INPUT(x, ...) FOOTHILL_SINGLE_INPUT(x, kRequired, __VA_ARGS__)
#define OPTIONAL_INPUT(x, ...) FOOTHILL_SINGLE_INPUT(x, kOptional, __VA_ARGS__)

#define DYNAMIC_INPUT(x, ...)                                                                                  \
  InputRegister(#x, ::ge::PortKind::kDynamic, __VA_ARGS__).IsEmpty();                                          \
                                                                                                               \
 public:                                                                                                       \
  FOOTHILL_SETTER(create_dynamic_input_##x, (uint32_t count), DynamicInputRegister(#x, count))                 \
  FOOTHILL_SETTER(set_dynamic_input_##x, (uint32_t member, const ::ge::Operator& source, uint32_t output = 0), \
                  SetInput(#x, member, source, output))                                                        \
  ::ge::graphStatus update_dynamic_input_desc_##x(uint32_t member, const ::ge::TensorDesc& desc) {             \
    return UpdateDynamicInputDesc(#x, member, desc);                                                           \
  }                                                                                                            \
  FOOTHILL_NEXT_LINK(after_input_##x)

#define OUTPUT(y, ...)                                                                                          \
  OutputRegister(#y, ::ge::PortKind::kRequired, __VA_ARGS__).IsEmpty();                                         \
                                                                                                                \
 public:                                                                                                        \
  ::ge::graphStatus update_output_desc_##y(const ::ge::TensorDesc& desc) { return UpdateOutputDesc(#y, desc); } \
  FOOTHILL_NEXT_LINK(after_output_##y)

#define DYNAMIC_OUTPUT(y, ...)                                                                      \
  OutputRegister(#y, ::ge::PortKind::kDynamic, __VA_ARGS__).IsEmpty();                              \
                                                                                                    \
 public:                                                                                            \
  FOOTHILL_SETTER(create_dynamic_output_##y, (uint32_t count), DynamicOutputRegister(#y, count))    \
  ::ge::graphStatus update_dynamic_output_desc_##y(uint32_t member, const ::ge::TensorDesc& desc) { \
    return UpdateDynamicOutputDesc(#y, member, desc);                                               \
  }                                                                                                 \
  FOOTHILL_NEXT_LINK(after_output_##y)

#define FOOTHILL_ATTRIBUTE(a, required, ...)                                       \
  AttrRegister(#a, __VA_ARGS__, required).IsEmpty();                               \
                                                                                   \
 public:                                                                           \
  FOOTHILL_SETTER(set_attr_##a, (const ::ge::AttrValue& value), SetAttr(#a, value)) \
  FOOTHILL_NEXT_LINK(after_attribute_##a)

#define ATTR(a, Kind, ...) FOOTHILL_ATTRIBUTE(a, false, ::ge::AttrDefault<::ge::AttrValue::Kind>(__VA_ARGS__))
#define REQUIRED_ATTR(a, Kind) FOOTHILL_ATTRIBUTE(a, true, ::ge::AttrValue::Kind())

#define GRAPH(g)                                                                                                     \
  SubgraphRegister(#g, false).IsEmpty();                                                                             \
                                                                                                                     \
 public:                                                                                                             \
  FOOTHILL_SETTER(set_subgraph_builder_##g, (const ::ge::SubgraphBuilder& builder), SetSubgraphBuilder(#g, 0, builder)) \
  FOOTHILL_NEXT_LINK(after_subgraph_##g)

#define DYNAMIC_GRAPH(g)                                                                                      \
  SubgraphRegister(#g, true).IsEmpty();                                                                       \
                                                                                                              \
 public:                                                                                                      \
  FOOTHILL_SETTER(create_dynamic_subgraph_##g, (uint32_t count), SubgraphCountRegister(#g, count))            \
  FOOTHILL_SETTER(set_dynamic_subgraph_builder_##g, (uint32_t member, const ::ge::SubgraphBuilder& builder),  \
                  SetSubgraphBuilder(#g, member, builder))                                                    \
  FOOTHILL_NEXT_LINK(after_subgraph_##g)

#define DATATYPE(symbol, ...)                       \
  DataTypeRegister(#symbol, __VA_ARGS__).IsEmpty(); \
  FOOTHILL_NEXT_LINK(after_dtype_##symbol)
// clang-format on

namespace ge {

// Lets a default be written as a braced list, which may be empty.
template <class T>
T AttrDefault(T value) {
  return value;
}

}  // namespace ge
