#include "array_ops.h"
#include "support.h"

namespace {

// After each test, the session still works.
class Refusal : public GraphTest {
  void TearDown() override {
    ExpectNear(Evaluate(Build(1, [](auto&, const Holders& x) { return Holders{x[0] + x[0]}; }), {Host({}, {2})})[0], {},
               {4});
  }
};

std::unique_ptr<ge::Graph> Passing(int inputs) {
  return Build(inputs, [](auto&, const Holders& x) { return x; });
}

void ExpectNoGraph(int inputs, const std::function<Holders(es::EsGraphBuilder&, const Holders&)>& body,
                   const std::vector<std::string>& words) {
  EXPECT_EQ(Build(inputs, body), nullptr);
  ExpectMessage(words);
}

TEST_F(Refusal, Indices) {
  ExpectNoGraph(1, [](auto& builder, auto&) { return Holders{builder.CreateInput(0, "again")}; },
                {"\"again\"", "\"input_0\""});
  ExpectNoGraph(1, [](auto& builder, auto&) { return Holders{builder.CreateInput(2, "far")}; },
                {"\"far\"", "no input 1"});
  ExpectNoGraph(0, [](auto& builder, auto&) { return Holders{builder.CreateInput(-1, "below")}; },
                {"\"below\"", "negative"});
  ExpectNoGraph(1,
                [](auto& builder, const Holders& x) {
                  builder.SetOutput(es::Relu(x[0]), 2);
                  return x;
                },
                {"\"Relu_0\"", "no output 1"});
  ExpectNoGraph(1,
                [](auto& builder, const Holders& x) {
                  builder.SetOutput(es::Relu(x[0]), 0);
                  return x;
                },
                {"\"input_0\"", "cannot be output 0"});
}

TEST_F(Refusal, Builders) {
  es::EsGraphBuilder other("other");
  const Holder foreign = other.CreateInput(0, "foreign");
  ExpectNoGraph(1, [&](auto&, const Holders& x) { return Holders{x[0] + foreign}; },
                {"\"foreign\"", "another builder"});
  ExpectNoGraph(1, [](auto&, const Holders& x) { return Holders{x[0] + Holder()}; }, {"holder is empty"});
  ExpectNoGraph(1, [](auto&, const Holders& x) { return Holders{es::Add(x[0], nullptr)}; },
                {"\"Add_0\"", "x2 is not connected"});
  ExpectNoGraph(1, [](auto&, const Holders& x) { return es::AddNode("Nonesuch", {x[0]}); },
                {"no operator \"Nonesuch\""});
  ExpectNoGraph(0, [](es::EsGraphBuilder& builder, auto&) { return Holders{builder.CreateConst<float>({1}, {2})}; },
                {"\"Const_0\"", "takes 8 bytes"});
  EXPECT_NE(other.BuildAndReset({foreign}), nullptr);
  EXPECT_EQ(other.BuildAndReset(), nullptr);
  ExpectMessage({"built already"});
}

TEST_F(Refusal, Cycles) {
  ExpectNoGraph(1,
                [](auto&, const Holders& x) {
                  const Holder y = es::Relu(x[0]);
                  x[0].AddControlEdge({y});
                  return Holders{y};
                },
                {"\"input_0\"", "cycle"});
  ge::Operator first("first", "Relu");
  first.SetInput("x", ge::Operator("second", "Relu").SetInput("x", first));
  ExpectFailure(session->AddGraph(9, ge::Graph("loop").SetOutputs({first})), {"\"first\"", "cycle"});
}

TEST_F(Refusal, Operators) {
  const ge::op::Data x("x");
  const auto add = [&](const ge::Operator& node) {
    return session->AddGraph(9, ge::Graph("graph").SetOutputs({node}));
  };
  ExpectFailure(add(ge::Operator("odd", "Nonesuch").OutputRegister("y")), {"\"odd\"", "no operator \"Nonesuch\""});
  ExpectFailure(add(ge::Operator("half", "Add").SetInput("x1", x)), {"\"half\"", "x2 is not connected"});
  ExpectFailure(add(ge::Operator("typo", "Relu").SetInput("X", x)), {"AddGraph: node \"typo\"", "The node has: x."});
  ExpectFailure(add(ge::Operator("cast", "Cast").SetInput("x", x)), {"\"cast\"", "dst_type is required"});
  ExpectFailure(add(ge::Operator("cast", "Cast").SetInput("x", x).SetAttr("dst_type", "f")),
                {"takes Int, but was given String"});
  ExpectFailure(add(ge::Operator("write", "Assign").SetInput("ref", x).SetInput("value", x)),
                {"\"write\"", "must be a Variable"});
  ExpectFailure(session->AddGraph(9, ge::Graph("bare")), {"\"bare\" has no nodes"});
}

TEST_F(Refusal, BranchesThatDisagree) {
  ExpectNoGraph(2, [](auto&, const Holders& x) { return es::If(x[0], x, 1, Passing(1), Passing(2)); },
                {"\"If_0\"", "else_branch has 2 outputs, but must have 1"});
  ExpectNoGraph(1, [](auto&, const Holders& x) { return es::If(x[0], x, 2, Passing(2), Passing(2)); },
                {"\"If_0\"", "then_branch has node \"input_1\""});
  ExpectNoGraph(1, [](auto&, const Holders& x) { return es::If(x[0], x, 1, Passing(1), nullptr); },
                {"else_branch is null"});

  const auto to_int = [] {
    return Build(1, [](auto&, const Holders& x) { return Holders{es::Cast(x[0], ge::DT_INT32)}; });
  };
  const uint32_t choice =
      Add(Build(1, [&](auto&, const Holders& x) { return es::If(x[0], x, 1, Passing(1), to_int()); }));
  ExpectRunFails(choice, {Host({}, {1})}, {"\"If_0\"", "FLOAT in then_branch, but INT32 in else_branch"});
  const uint32_t loop = Add(Build(1, [&](auto&, const Holders& x) { return es::While(x, 1, Passing(1), to_int()); }));
  ExpectRunFails(loop, {Host({}, {1})}, {"\"While_0\"", "enters the body as FLOAT"});
}

TEST_F(Refusal, NestingPastTheLimit) {
  const auto nest = [](int depth) {
    std::unique_ptr<ge::Graph> graph = Passing(1);
    for (int level = 0; level < depth; ++level)
      graph = Build(1, [&](auto&, const Holders& x) {
        return es::If(x[0], {es::Add(x[0], 1.0F)}, 1, std::move(graph), Passing(1));
      });
    return graph;
  };
  ExpectNear(Evaluate(nest(32), {Host({}, {1})})[0], {}, {33});
  EXPECT_EQ(nest(33), nullptr);
  ExpectMessage({"nested more than 32 deep"});
}

TEST_F(Refusal, Feeds) {
  es::EsGraphBuilder builder("typed");
  const Holder a = builder.CreateInput(0, "a", ge::DT_FLOAT, ge::FORMAT_ND, {2});
  const uint32_t id = Add(builder.BuildAndReset({a + builder.CreateInput(1, "b", ge::DT_FLOAT, ge::FORMAT_ND, {3})}));
  const ge::Tensor two = Counting({2});
  ExpectFailure(session->CompileGraph(id), {"\"Add_0\"", "x1 [2] and x2 [3] do not broadcast", "from \"b\""});
  ExpectRunFails(id, {two}, {"nothing feeds node \"b\""});
  ExpectRunFails(id, {two, two, two}, {"3 inputs", "\"b\""});
  ExpectRunFails(id, {two, Int32(1)}, {"\"b\"", "fed INT32, but is declared as FLOAT"});
  ExpectRunFails(id, {Host({2}, {1}), two}, {"\"a\"", "takes 8 bytes, but the tensor has 4"});
  ExpectRunFails(id, {Host({-1}, {1}), two}, {"\"a\"", "negative"});
  ExpectRunFails(id, {Host(Dims(9, 1), {1}), two}, {"\"a\"", "9 axes"});
  ExpectRunFails(id, {Host({int64_t{1} << 40, int64_t{1} << 40}, {1}), two}, {"\"a\"", "2^48"});
  ExpectNear(Evaluate(id, {two, two})[0], {2}, {0, 2});
}

TEST_F(Refusal, AFaultNamesItsNode) {
  const uint32_t id = Add(Build(2, [](auto&, const Holders& x) { return Holders{es::Relu(es::Gather(x[0], x[1]))}; }));
  ExpectRunFails(id, {Counting({4}), Int32(4)}, {"\"Gather_0\"", "\"input_1\"", "is 4"});
  ExpectNear(Evaluate(id, {Counting({4}), Int32(3)})[0], {}, {3});
}

TEST_F(Refusal, GraphIdsAndOptions) {
  const uint32_t id = Add(Passing(1));
  ExpectFailure(session->AddGraph(id, *Passing(1)), {"has a graph 0 already"});
  ExpectRunFails(7, {}, {"no graph 7"});
  ExpectFailure(session->CompileGraph(7), {"no graph 7"});
  EXPECT_EQ(session->RemoveGraph(id), ge::SUCCESS);
  ExpectFailure(session->RemoveGraph(id), {"no graph 0"});
  ExpectFailure(session->AddGraph(9, *Passing(1), {{"ge.exec.precision_mode", "best"}}), {"\"best\"", "force_fp16"});
  ExpectFailure(ge::Session(Options{{"ge.exec.deviceId", "99"}}).AddGraph(9, *Passing(1)), {"no device 99"});
  EXPECT_EQ(session->AddGraph(9, *Passing(1), std::map<std::string, std::string>{{"ge.other", "1"}}), ge::SUCCESS);
  EXPECT_THAT(ge::GEGetWarningMsg(), testing::HasSubstr("\"ge.other\" has no effect"));
}

}  // namespace
