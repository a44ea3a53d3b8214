// A node type of your own, whose execute function makes an aclnn call.

#include <aclnnop/aclnn_matmul.h>
#include <array_ops.h>
#include <graph/operator_reg.h>
#include <register/op_impl_registry.h>

#include <cstring>
#include <memory>

#include "graph_session.h"

namespace ge {

// clang-format off
REG_OP(Gram)
    .INPUT(x, TensorType({DT_FLOAT}))
    .OUTPUT(y, TensorType({DT_FLOAT}))
    .ATTR(power, Int, 1)
    .OP_END_FACTORY_REG(Gram)
// clang-format on

}  // namespace ge

namespace {

using Descriptor = std::unique_ptr<aclTensor, decltype(&aclDestroyTensor)>;

Descriptor Matrix(const void* address, int64_t rows, int64_t cols, bool transposed = false) {
  const int64_t shape[] = {rows, cols};
  const int64_t strides[] = {transposed ? 1 : cols, transposed ? rows : 1};
  return {aclCreateTensor(shape, 2, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 2, const_cast<void*>(address)),
          aclDestroyTensor};
}

bool Multiply(gert::OpExecuteContext* context, const Descriptor& a, const Descriptor& b, const Descriptor& product) {
  // cubeMathType 3 permits HF32, and 1 any lower precision that the chip needs.
  const char* hf32 = context->GetAllowHf32();
  const int8_t math = std::strlen(hf32) == 2 && hf32[1] == '1' ? 3 : 1;
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  if (aclnnMatmulGetWorkspaceSize(a.get(), b.get(), product.get(), math, &size, &executor) != ACL_SUCCESS) return false;
  void* workspace = size > 0 ? context->MallocWorkspace(size) : nullptr;
  return aclnnMatmul(workspace, size, executor, context->GetStream()) == ACL_SUCCESS;
}

// y = (x^T x)^power
ge::graphStatus ExecuteGram(gert::OpExecuteContext* context) {
  std::printf("%s: precision mode %d, deterministic %d, HF32 \"%s\"\n", context->GetNodeName(),
              context->GetPrecisionMode(), static_cast<int>(context->GetDeterministic()), context->GetAllowHf32());
  // The options of the session in main.
  if (context->GetPrecisionMode() != 3 || !context->GetDeterministic() ||
      std::strcmp(context->GetAllowHf32(), "10") != 0)
    return ge::GRAPH_FAILED;

  const gert::Tensor* x = context->GetRequiredInputTensor(0);
  const int64_t rows = x->GetStorageShape().GetDim(0);
  const int64_t cols = x->GetStorageShape().GetDim(1);
  const int64_t power = *context->GetAttrs()->GetInt(0);
  const Descriptor y = Matrix(context->GetOutputTensor(0)->GetAddr(), cols, cols);
  const Descriptor gram = Matrix(context->MallocWorkspace(cols * cols * sizeof(float)), cols, cols);

  bool queued = Multiply(context, Matrix(x->GetAddr(), cols, rows, true), Matrix(x->GetAddr(), rows, cols),
                         power == 1 ? y : gram);
  for (int64_t done = 1; queued && done < power; ++done) queued = Multiply(context, done == 1 ? gram : y, gram, y);
  // The work may still be queued. The memory is reused only by later work on the same stream.
  context->FreeWorkspace();
  return queued ? ge::GRAPH_SUCCESS : ge::GRAPH_FAILED;
}

ge::graphStatus InferGramShape(gert::InferShapeContext* context) {
  const gert::Shape& x = *context->GetInputShape(0);
  if (x.GetDimNum() != 2 || *context->GetAttrs()->GetInt(0) < 1) return ge::GRAPH_FAILED;
  *context->GetOutputShape(0) = {x[1], x[1]};
  return ge::GRAPH_SUCCESS;
}

ge::graphStatus InferGramType(gert::InferDataTypeContext* context) {
  return context->SetOutputDataType(0, context->GetInputDataType(0));
}

IMPL_OP(Gram).OpExecuteFunc(ExecuteGram).InferShape(InferGramShape).InferDataType(InferGramType);

}  // namespace

int main() {
  const ge::op::Data x("x");
  const ge::Operator relu = ge::Operator("relu", "Relu").SetInput("x", x);
  const ge::Operator gram = ge::op::Gram("gram").set_input_x(relu).set_attr_power(2);
  ge::Graph graph("custom");
  graph.SetInputs({x}).SetOutputs({gram});

  const sample::Engine engine;
  ge::Session session(sample::Options{
      {"ge.exec.precision_mode", "must_keep_origin_dtype"}, {"ge.deterministic", "1"}, {"ge.exec.allow_hf32", "10"}});
  CHECK(session.AddGraph(0, graph));
  std::vector<ge::Tensor> outputs;
  CHECK(session.RunGraph(0, {sample::HostTensor({3, 2}, {1, 2, -5, 1, 1, -7})}, outputs));
  sample::Expect("the square of a Gram matrix", sample::Read(outputs[0]), {8, 14, 14, 29});
}
