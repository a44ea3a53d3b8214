// A recursion over these graphs would overflow the stack, and a quadratic pass would take minutes.
#include <sstream>

#include "array_ops.h"
#include "support.h"

namespace {

using Scale = GraphTest;

constexpr int kNodes = 100'000;

TEST_F(Scale, ALongChain) {
  const auto graph = Build(2, [](auto&, const Holders& x) {
    Holder sum = x[0];
    for (int node = 0; node < kNodes; ++node) sum = sum + x[1];
    return Holders{sum};
  });
  ExpectNear(Evaluate(graph, {Host({2}, {0, 1}), Host({}, {1})})[0], {2}, {kNodes, kNodes + 1});
  std::ostringstream text;
  ASSERT_EQ(graph->Dump(ge::Graph::DumpFormat::kOnnx, text), ge::GRAPH_SUCCESS);
  EXPECT_NE(text.str().find("Add_99999:0"), std::string::npos);
}

TEST_F(Scale, ALongChainOfConstantsThatIsBuiltBackwards) {
  const ge::Operator one = ge::op::Const().set_attr_value(Host({}, {1}));
  const ge::Operator last = ge::Operator("same name", "Add").SetInput("x2", one);
  ge::Operator first = last;
  for (int node = 1; node < kNodes; ++node) {
    const ge::Operator earlier = ge::Operator("same name", "Add").SetInput("x2", one);
    first.SetInput("x1", earlier);
    first = earlier;
  }
  first.SetInput("x1", one);
  ExpectNear(Evaluate(std::make_unique<ge::Graph>(ge::Graph("backwards").SetOutputs({last})), {})[0], {}, {kNodes + 1});
}

TEST_F(Scale, AWideNode) {
  constexpr int kParts = 20'000;
  const auto graph =
      Build(1, [](auto&, const Holders& x) { return Holders{es::ConcatV2(es::Split(0, x[0], kParts, kParts), 0)}; });
  EXPECT_EQ(Read(Evaluate(graph, {Counting({kParts})})[0]), Read(Counting({kParts})));
}

}  // namespace
