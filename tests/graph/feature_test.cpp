// The builder's features, by their values. The Python tests hold each operator to NumPy.
#include <algorithm>
#include <cmath>
#include <sstream>

#include "support.h"

namespace {

using Feature = StreamTest;

TEST_F(Feature, InputsAndAttributes) {
  const auto graph = Build(2, [](auto&, const Holders& x) {
    return Holders{es::Add(es::Relu(x[0]), x[1]), es::MatMul(x[0], x[1], nullptr, true, false)};
  });
  const Tensors y = Evaluate(graph, {Host({2, 3}, {1, -2, 3, 4, 5, -6}), Host({2, 3}, {1, 1, 1, 1, 2, 3})});
  ExpectNear(y[0], {2, 3}, {2, 1, 4, 5, 7, 3});
  ExpectNear(y[1], {3, 3}, {5, 9, 13, 3, 8, 13, -3, -9, -15});
}

TEST_F(Feature, OptionalInputs) {
  const auto graph = Build(1, [](es::EsGraphBuilder& builder, const Holders& x) {
    const Floats ones = {1, 1, 1};
    const Holder mean = builder.CreateVector<float>({2, 4, 6});
    return Holders{es::BatchNorm(x[0], ones, Floats{0, 0, 1}, mean, Floats{4, 4, 4}, 0, "NCHW", false).y,
                   es::BatchNorm(x[0], ones, ones, nullptr, nullptr, 0, "NCHW").y};
  });
  const Tensors y = Evaluate(graph, {Host({1, 3, 1, 2}, {1, 2, 3, 4, 5, 6})});
  ExpectNear(y[0], {1, 3, 1, 2}, {-0.5, 0, -0.5, 0, 0.5, 1});
  ExpectNear(y[1], {1, 3, 1, 2}, {0, 2, 0, 2, 0, 2});
}

TEST_F(Feature, DynamicInputsAndOutputs) {
  const auto graph = Build(2, [](es::EsGraphBuilder& builder, const Holders& x) {
    return es::Split(int64_t{0}, es::ConcatV2(x, builder.CreateScalar(-1), 2), 2, 2);
  });
  const Tensors y = Evaluate(graph, {Counting({2, 2}), Host({2, 1}, {8, 9})});
  ExpectNear(y.at(0), {1, 3}, {0, 1, 8});
  ExpectNear(y.at(1), {1, 3}, {2, 3, 9});
}

TEST_F(Feature, PrivateAttributesAreDumpedAndChangeNothing) {
  const auto graph = Build(1, [](auto&, const Holders& x) {
    Holder y = es::Sigmoid(x[0]);
    EXPECT_EQ(y.SetAttrForNode("_stream_label", "side"), ge::SUCCESS);
    EXPECT_EQ(y.SetAttr("_marked", true), ge::SUCCESS);
    return Holders{y + y};
  });
  ExpectNear(Evaluate(graph, {Host({1}, {1})})[0], {1}, {1.462117}, 1e-6);
  for (const auto format : {ge::Graph::DumpFormat::kOnnx, ge::Graph::DumpFormat::kTxt}) {
    std::ostringstream text;
    ASSERT_EQ(graph->Dump(format, text), ge::GRAPH_SUCCESS);
    for (const char* word : {"_stream_label", "\"side\"", "_marked", "Sigmoid_0:0", "NetOutput_test"})
      EXPECT_THAT(text.str(), testing::HasSubstr(word));
  }
}

TEST_F(Feature, AControlEdgeOrdersAReadAfterAWrite) {
  const auto graph = Build(1, [](es::EsGraphBuilder& builder, const Holders& x) {
    const Holder variable = builder.CreateVariable(0, "v");
    const Holder sum = variable + x[0];
    EXPECT_EQ(sum.AddControlEdge({es::Assign(variable, Floats{1, 2})}), ge::SUCCESS);
    return Holders{sum};
  });
  ExpectNear(Evaluate(graph, {Host({2}, {3, 4})})[0], {2}, {4, 6});
}

TEST_F(Feature, GraphsShareVariablesAndKeepDanglingWrites) {
  const uint32_t step = Add(Build(1, [](es::EsGraphBuilder& builder, const Holders& x) {
    const Holder total = builder.CreateVariable(0, "total").SetShape({2});
    const Holder before = es::Identity(total);
    es::Assign(total, total + x[0]);
    return Holders{before};
  }));
  ExpectNear(Evaluate(step, {Host({2}, {1, 2})})[0], {2}, {0, 0});
  ExpectNear(EvaluateOnStream(step, {Host({2}, {10, 20})})[0], {2}, {1, 2});
  const auto read =
      Build(0, [](es::EsGraphBuilder& builder, auto&) { return Holders{builder.CreateVariable(0, "total")}; });
  ExpectNear(Evaluate(read, {})[0], {2}, {11, 22});
  ExpectRunFails(step, {Counting({3, 2})}, {"Assign_", "value is [3, 2], but the variable is [2]"});
}

TEST_F(Feature, OperatorsPromote) {
  const uint32_t id =
      Add(Build(2, [](auto&, const Holders& x) { return Holders{(x[0] + x[1]) * x[0] / x[1] - x[0]}; }));
  const ge::Tensor whole = Evaluate(id, {Int32(10), Int32(3)})[0];
  EXPECT_EQ(whole.GetDataType(), ge::DT_INT32);
  EXPECT_EQ(Read<int32_t>(whole), std::vector<int32_t>{33});
  ExpectNear(Evaluate(id, {Host<int64_t>({2}, {1, 2}, ge::DT_INT64), Host({}, {4})})[0], {2}, {0.25, 1});
}

TEST_F(Feature, OutputsMayRepeatOrBeInputsOrConstantsOrAbsent) {
  const auto graph = Build(2, [](es::EsGraphBuilder& builder, const Holders& x) {
    const Holder y = es::Relu(x[0]);
    es::MatMul(x[1], x[1]);  // it would be refused if it were not pruned
    return Holders{y, x[0], y, builder.CreateScalar(2.0F) * builder.CreateScalar(3.0F), es::ZerosLike(x[1])};
  });
  const Tensors y = Evaluate(graph, {Host({2}, {-1, 2}), Host({0}, {})});
  ExpectNear(y[0], {2}, {0, 2});
  ExpectNear(y[1], {2}, {-1, 2});
  ExpectNear(y[2], {2}, {0, 2});
  ExpectNear(y[3], {}, {6});
  ExpectNear(y[4], {0}, {});
  EXPECT_TRUE(Evaluate(Build(1, [](auto&, auto&) { return Holders(); }), {Int32(1)}).empty());
}

TEST_F(Feature, ShapesFollowFromOtherShapesAndFromData) {
  const uint32_t id = Add(Build(2, [](auto&, const Holders& x) {
    return Holders{es::Fill(es::Mul(es::Shape(x[0]), 2), 7.0F), es::TopKV2(x[0], es::Add(x[1], 1)).values};
  }));
  // More shapes and values than the cache holds, twice over.
  for (int round = 0; round < 40; ++round) {
    const int count = 3 + round % 20;
    const int k = 1 + round % 3;
    const Tensors inputs = {Counting({count}), Int32(k - 1)};
    const Tensors y = round % 2 == 0 ? Evaluate(id, inputs) : EvaluateOnStream(id, inputs);
    ExpectNear(y[0], {2 * count}, Floats(2 * count, 7));
    const Floats top = {count - 1.0F, count - 2.0F, count - 3.0F};
    ExpectNear(y[1], {k}, {top.begin(), top.begin() + k});
  }
}

// The router of a mixture of experts: the best two experts of each token's best group, with weights that sum to 1.
Holders Router(es::EsGraphBuilder& /*builder*/, const Holders& x) {
  const Holder tokens = es::Cast(es::Reshape(x[0], Dims{-1, 2}), ge::DT_FLOAT);
  const Holder scores = es::Sigmoid(es::MatMul(tokens, es::Transpose(x[1], Dims{1, 0})));
  const Holder groups = es::ReduceSum(es::Reshape(scores, Dims{-1, 2, 2}), Dims{-1});
  const Holder best = es::TopKV2(groups, 1).indices;
  const Holder chosen = es::ScatterElements(es::ZerosLike(groups), best, es::Fill(es::Shape(best), 1.0F), 1);
  const Holder mask =
      es::Reshape(es::Identity(es::BroadcastTo(es::Unsqueeze(chosen, {-1}), Dims{2, 2, 2})), Dims{2, -1});
  const auto [values, experts] =
      es::TopKV2(es::MaskedFill(scores, es::LogicalNot(es::Cast(mask, ge::DT_BOOL)), 0.0F), 2);
  const Holder weights = es::GatherElements(scores, experts, 1);
  return {es::Cast(experts, ge::DT_INT64), es::Mul(es::RealDiv(weights, es::ReduceSum(weights, Dims{-1}, true)), 2.5F)};
}

TEST_F(Feature, ARouterOnPlainAndOnLabelledInputs) {
  const uint32_t id = Add(Build(2, Router));
  const auto share = [](float own, float other) { return 2.5F / (1 + (1 + std::exp(-own)) / (1 + std::exp(-other))); };
  for (const ge::Format format : {ge::FORMAT_ND, ge::FORMAT_FRACTAL_NZ}) {
    ge::Tensor weights = Host({4, 2}, {1, 0, 2, 0, 0, 4, 0, 3});
    weights.SetTensorDesc(ge::TensorDesc(ge::Shape({4, 2}), format));
    const Tensors y = Evaluate(id, {Host({1, 2, 2}, {1, 0, 0, 1}), weights});
    EXPECT_EQ(Read<int64_t>(y[0]), (Dims{1, 0, 2, 3}));
    ExpectNear(y[1], {2, 2}, {share(2, 1), share(1, 2), share(4, 3), share(3, 4)}, 1e-6);
  }
}

std::unique_ptr<ge::Graph> Scale(float factor) {
  return Build(1, [&](auto&, const Holders& x) { return Holders{es::Mul(x[0], factor)}; });
}

TEST_F(Feature, IfTakesAnyTensorWithElementsForTrue) {
  const uint32_t id =
      Add(Build(2, [](auto&, const Holders& x) { return es::If(x[0], {x[1]}, 1, Scale(2), Scale(-1)); }));
  const std::pair<ge::Tensor, float> cases[] = {
      {Int32(1), 6}, {Int32(0), -3}, {Host({}, {1e-9}), -3}, {Host({1}, {0}), 6}, {Host({0}, {}), -3}};
  for (const auto& [condition, expected] : cases)
    ExpectNear(Evaluate(id, {condition, Host({1}, {3})})[0], {1}, {expected});
}

TEST_F(Feature, OnlyTheChosenBranchHasToFitTheInputs) {
  const uint32_t id = Add(Build(2, [](auto&, const Holders& x) {
    auto square = Build(1, [](auto&, const Holders& y) { return Holders{es::MatMul(y[0], y[0])}; });
    return es::If(x[0], {x[1]}, 1, std::move(square), Scale(2));
  }));
  ExpectNear(Evaluate(id, {Int32(0), Host({1}, {3})})[0], {1}, {6});
  ExpectRunFails(id, {Int32(1), Host({1}, {3})}, {"\"If_0\" (If), then_branch: node \"MatMul_0\"", "rank 1"});
}

TEST_F(Feature, CaseInsideWhile) {
  const uint32_t id = Add(Build(2, [](es::EsGraphBuilder& builder, const Holders& x) {
    auto condition = Build(2, [](auto&, const Holders& v) { return Holders{es::Less(v[0], v[1])}; });
    auto body = Build(3, [](es::EsGraphBuilder& inner, const Holders& v) {
      std::vector<std::unique_ptr<ge::Graph>> branches;
      for (const float factor : {2.0F, 3.0F, 5.0F}) branches.push_back(Scale(factor));
      const Holder scaled = es::Case(v[0], {v[2]}, 1, std::move(branches))[0];
      return Holders{v[0] + inner.CreateScalar(1), v[1], es::ConcatV2({scaled, inner.CreateVector<float>({1})}, 0)};
    });
    return Holders{es::While({builder.CreateScalar(-1), x[0], x[1]}, 3, std::move(condition), std::move(body))[2]};
  }));
  ExpectNear(Evaluate(id, {Int32(-1), Host({1}, {1})})[0], {1}, {1});
  ExpectNear(Evaluate(id, {Int32(4), Host({1}, {1})})[0], {6}, {750, 150, 75, 25, 5, 1});
  ExpectNear(EvaluateOnStream(id, {Int32(1), Host({1}, {1})})[0], {3}, {10, 2, 1});
}

TEST_F(Feature, ALoopValueKeepsItsDataWhenItsVariableIsWritten) {
  const auto graph = Build(0, [](es::EsGraphBuilder& builder, auto&) {
    const Holder variable = es::Assign(builder.CreateVariable(0, "v"), 1.0F);
    auto condition = Build(1, [](auto&, const Holders& v) { return Holders{es::Less(v[0], 3)}; });
    auto body = Build(2, [](es::EsGraphBuilder& inner, const Holders& v) {
      const Holder own = inner.CreateVariable(0, "v");
      es::Assign(own, own + v[1]);
      return Holders{es::Add(v[0], 1), v[1]};
    });
    return Holders{es::While({builder.CreateScalar(int64_t{0}), variable}, 2, std::move(condition), std::move(body))[1],
                   variable};
  });
  const Tensors y = Evaluate(graph, {});
  ExpectNear(y[0], {}, {1});
  ExpectNear(y[1], {}, {4});
}

}  // namespace
