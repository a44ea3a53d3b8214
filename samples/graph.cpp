// Builds a graph with a loop, and runs it on two shapes.

#include <es_Less.h>
#include <es_MatMul.h>
#include <es_Relu.h>
#include <es_While.h>

#include "graph_session.h"

namespace es = ge::es;

namespace {

// Doubles x for as long as a counter is below 3. Both subgraphs receive the counter and x.
std::vector<es::EsTensorHolder> DoubleThrice(es::EsGraphBuilder& builder, const es::EsTensorHolder& x) {
  es::EsGraphBuilder condition("condition");
  auto goes_on = condition.BuildAndReset({es::Less(condition.CreateInput(0), 3)});

  es::EsGraphBuilder body("body");
  const auto [counter, value] = body.CreateInputs<2>();
  auto step = body.BuildAndReset({counter + body.CreateScalar(1), value + value});

  return es::While({builder.CreateScalar(0), x}, 2, std::move(goes_on), std::move(step));
}

}  // namespace

int main() {
  es::EsGraphBuilder builder("layer");
  const es::EsTensorHolder x = builder.CreateInput(0, "x", ge::DT_FLOAT, ge::FORMAT_ND, {-1, 2});
  const es::EsTensorHolder weights = builder.CreateConst<float>({1, -1, 2, 1}, {2, 2});
  const std::unique_ptr<ge::Graph> graph =
      builder.BuildAndReset({DoubleThrice(builder, es::Relu(es::MatMul(x, weights)))[1]});

  const sample::Engine engine;
  ge::Session session(sample::Options{});
  CHECK(session.AddGraph(0, *graph));

  // The fed tensors decide the shapes.
  std::vector<ge::Tensor> outputs;
  CHECK(session.RunGraph(0, {sample::HostTensor({1, 2}, {1, 2})}, outputs));
  sample::Expect("one row", sample::Read(outputs[0]), {40, 8});
  CHECK(session.RunGraph(0, {sample::HostTensor({2, 2}, {1, 0, 0, 1})}, outputs));
  sample::Expect("two rows", sample::Read(outputs[0]), {8, 0, 16, 8});
}
