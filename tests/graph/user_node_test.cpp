#include <algorithm>

#include "array_ops.h"
#include "register/op_impl_registry.h"
#include "support.h"

namespace ge {

// clang-format off
REG_OP(Pick)
    .OPTIONAL_INPUT(unused, TensorType::ALL())
    .DYNAMIC_INPUT(x, "T")
    .INPUT(which, TensorType::IndexNumberType())
    .DYNAMIC_OUTPUT(y, "T")
    .ATTR(label, String, "plain")
    .ATTR(list, ListInt, {4, 5})
    .ATTR(empty, ListFloat, {})
    .ATTR(dtype, Type, DT_INT8)
    .REQUIRED_ATTR(factor, Float)
    .DATATYPE(T, TensorType({DT_FLOAT}))
    .OP_END_FACTORY_REG(Pick)

// A program's own copy of a built-in type, as CANN's operator libraries have them.
REG_OP(If)
    .INPUT(cond, TensorType::ALL())
    .DYNAMIC_INPUT(input, TensorType::ALL())
    .DYNAMIC_OUTPUT(output, TensorType::ALL())
    .GRAPH(then_branch)
    .GRAPH(else_branch)
    .OP_END_FACTORY_REG(If)
// clang-format on

}  // namespace ge

namespace {

using UserNode = StreamTest;

ge::graphStatus CopyThroughWorkspace(gert::OpExecuteContext* context, const gert::Tensor& from,
                                     const gert::Tensor& to) {
  const size_t size = from.GetSize();
  void* workspace = context->MallocWorkspace(size);
  const auto copy = [&](const void* target, const void* source) {
    return aclrtMemcpyAsync(const_cast<void*>(target), size, source, size, ACL_MEMCPY_DEVICE_TO_DEVICE,
                            context->GetStream());
  };
  const aclError status = copy(workspace, from.GetAddr());
  return status != ACL_SUCCESS ? status : copy(to.GetAddr(), workspace);
}

// Every output is the member of x that `which` chooses.
ge::graphStatus ExecutePick(gert::OpExecuteContext* context) {
  EXPECT_EQ(context->GetOptionalInputTensor(0), nullptr);
  EXPECT_EQ(context->GetInputTensor(0), context->GetDynamicInputTensor(1, 0));
  EXPECT_EQ(context->GetDynamicInputTensor(1, 2), nullptr);
  EXPECT_EQ(context->GetOpExecuteFunc(), reinterpret_cast<void*>(ExecutePick));
  const gert::RuntimeAttrs& attributes = *context->GetAttrs();
  EXPECT_STREQ(attributes.GetStr(0), "plain");
  EXPECT_EQ(attributes.GetListInt(1)->GetData()[1], 5);
  EXPECT_EQ(attributes.GetListFloat(2)->GetSize(), 0);
  EXPECT_EQ(*attributes.GetInt(3), ge::DT_INT8);
  EXPECT_EQ(*attributes.GetFloat(4), 2);
  EXPECT_EQ(attributes.GetBool(5), nullptr);
  const gert::Tensor& which = *context->GetRequiredInputTensor(2);
  EXPECT_EQ(which.GetPlacement(), gert::kOnHost);
  const gert::Tensor& chosen = *context->GetDynamicInputTensor(1, *which.GetData<int32_t>());
  for (size_t member = 0; const gert::Tensor* y = context->GetDynamicOutputTensor(0, member); ++member)
    EXPECT_EQ(CopyThroughWorkspace(context, chosen, *y), ge::GRAPH_SUCCESS);
  return ge::GRAPH_SUCCESS;
}

ge::graphStatus InferPickShape(gert::InferShapeContext* context) {
  const gert::Shape* chosen = context->GetDynamicInputShape(1, *context->GetInputTensor(2)->GetData<int32_t>());
  if (chosen == nullptr) return ge::GRAPH_FAILED;
  for (size_t output = 0; output < context->GetComputeNodeOutputNum(); ++output)
    *context->GetOutputShape(output) = *chosen;
  return ge::GRAPH_SUCCESS;
}

ge::graphStatus InferPickType(gert::InferDataTypeContext* context) {
  for (size_t output = 0; output < context->GetComputeNodeOutputNum(); ++output)
    context->SetOutputDataType(output, context->GetDynamicInputDataType(1, 0));
  return ge::GRAPH_SUCCESS;
}

IMPL_OP(Pick).OpExecuteFunc(ExecutePick).HostInputs({2});
IMPL_OP(Pick).InferShape(InferPickShape).InferDataType(InferPickType);

std::string seen_options;

ge::graphStatus ExecuteCopy(gert::OpExecuteContext* context) {
  seen_options = std::to_string(context->GetPrecisionMode()) + (context->GetDeterministic() ? " same " : " any ") +
                 context->GetAllowHf32();
  if (context->GetInputTensor(0)->GetShapeSize() != 2) return 42;
  return CopyThroughWorkspace(context, *context->GetInputTensor(0), *context->GetOutputTensor(0));
}

IMPL_OP(Copy).OpExecuteFunc(ExecuteCopy);

std::unique_ptr<ge::Graph> CopyGraph(bool declares_output) {
  const ge::op::Data x("x");
  ge::Operator copy = ge::Operator("copy", "Copy").InputRegister("x").OutputRegister("y").SetInput("x", x);
  if (declares_output) copy.UpdateOutputDesc("y", ge::TensorDesc(ge::Shape({2})));
  return std::make_unique<ge::Graph>(ge::Graph("copy").SetInputs({x}));
}

TEST_F(UserNode, SeesItsOperandsAndAttributes) {
  const uint32_t id = Add(Build(2, [](es::EsGraphBuilder& builder, const Holders& x) {
    const Holders members = {x[0], builder.CreateVector<float>({7, 8, 9})};
    const Holders y =
        es::AddNode("Pick", {es::EsTensorLike(nullptr), members, es::Relu(x[1])}, {{"factor", 2}, {"_own", 1}}, {2});
    return Holders{y.at(0) + y.at(1)};
  }));
  ExpectNear(Evaluate(id, {Host({2}, {1, 2}), Int32(-1)})[0], {2}, {2, 4});
  ExpectNear(EvaluateOnStream(id, {Host({2}, {1, 2}), Int32(1)})[0], {3}, {14, 16, 18});
  ExpectRunFails(id, {Host({2}, {1, 2}), Int32(2)}, {"(Pick)", "InferShape function returned"});
  ExpectRunFails(id, {Int32(0), Int32(0)}, {"(Pick)", "x is INT32"});
}

TEST_F(UserNode, SeesTheOptions) {
  const std::pair<Options, const char*> cases[] = {
      {{}, "0 any "},
      {{{"ge.graphRunMode", "1"}, {"ge.deterministic", "1"}, {"ge.exec.allow_hf32", "True"}}, "3 same 11"},
      {{{"ge.exec.precision_mode_v2", " mixed_bfloat16"}, {"ge.exec.allow_hf32", "01"}}, "8 any 01"},
      {{{"ge.exec.precision_mode_v2", "origin"}, {"ge.exec.precision_mode", "force_fp32"}}, "4 any "}};
  for (const auto& [options, expected] : cases) {
    session = std::make_unique<ge::Session>(options);
    ExpectNear(Evaluate(CopyGraph(true), {Host({2}, {1, 2})})[0], {2}, {1, 2});
    EXPECT_EQ(seen_options, expected);
  }
}

TEST_F(UserNode, FailsByNameAndLeavesTheCallersContext) {
  aclrtContext before = nullptr;
  aclrtContext after = nullptr;
  ASSERT_EQ(aclrtGetCurrentContext(&before), ACL_SUCCESS);
  ExpectRunFails(Add(CopyGraph(true)), {Counting({3})}, {"\"copy\"", "returned 42"});
  ExpectRunFails(Add(CopyGraph(false)), {Counting({2})}, {"\"copy\"", "InferShape"});
  session.reset();
  ASSERT_EQ(aclrtGetCurrentContext(&after), ACL_SUCCESS);
  EXPECT_EQ(after, before);
}

TEST_F(UserNode, RunsInsideABranchOfOperatorClasses) {
  // Both have the index 0, so they count in the order given.
  const ge::op::Data condition("condition");
  const ge::op::Data x("x");
  ge::op::If choice("choice");
  choice.set_input_cond(condition)
      .create_dynamic_input_input(1)
      .set_dynamic_input_input(0, x)
      .create_dynamic_output_output(1);
  choice.set_subgraph_builder_then_branch([] { return *CopyGraph(true); });
  choice.set_subgraph_builder_else_branch(
      [] { return ge::Graph("else").SetOutputs({ge::op::Const().set_attr_value(Counting({2}))}); });
  const uint32_t id =
      Add(std::make_unique<ge::Graph>(ge::Graph("classes").SetInputs({x, condition}).SetOutputs({choice})));
  ExpectNear(Evaluate(id, {Host({2}, {5, 6}), Int32(1)})[0], {2}, {5, 6});
  ExpectNear(Evaluate(id, {Host({2}, {5, 6}), Int32(0)})[0], {2}, {0, 1});
}

}  // namespace
