// Streams, allocators, threads and teardown.
#include <algorithm>
#include <array>
#include <thread>

#include "support.h"

namespace {

using Session = StreamTest;

std::unique_ptr<ge::Graph> Sum() {
  return Build(2, [](auto&, const Holders& x) { return Holders{x[0] + x[1]}; });
}

struct CountingAllocator : ge::Allocator {
  explicit CountingAllocator(int& live) : live(live) {}

  ge::MemBlock* Malloc(size_t size) override {
    void* address = nullptr;
    if (size > 1000 || aclrtMalloc(&address, size, ACL_MEM_MALLOC_HUGE_FIRST) != ACL_SUCCESS) return nullptr;
    ++live;
    return new ge::MemBlock(*this, address, size);
  }
  void Free(ge::MemBlock* block) override {
    --live;
    aclrtFree(block->GetAddr());
    delete block;
  }

  int& live;
};

TEST_F(Session, FillsPreallocatedOutputsEvenIfTheyAreInputs) {
  const uint32_t id = Add(Sum());
  ASSERT_EQ(session->CompileGraph(id), ge::SUCCESS);
  const Tensors inputs = {OnDevice(Int32(10)), OnDevice(Int32(20))};
  for (const ge::Tensor& target : {OnDevice(Int32(0)), inputs[0]}) {
    Tensors outputs = {target};
    ASSERT_EQ(session->RunGraphWithStreamAsync(id, stream, inputs, outputs), ge::SUCCESS);
    ASSERT_EQ(aclrtSynchronizeStream(stream), ACL_SUCCESS);
    EXPECT_EQ(Read<int32_t>(target), std::vector<int32_t>{30});
  }
}

TEST_F(Session, ManyOutputsMayBeEachOthersInputs) {
  constexpr int kCount = 20;
  Tensors inputs;
  for (int index = 0; index < kCount; ++index) inputs.push_back(OnDevice(Int32(index)));
  Tensors outputs(inputs.rbegin(), inputs.rend());
  const uint32_t id = Add(Build(kCount, [](auto&, const Holders& x) { return x; }));
  ASSERT_EQ(session->RunGraphWithStreamAsync(id, stream, inputs, outputs), ge::SUCCESS);
  ASSERT_EQ(aclrtSynchronizeStream(stream), ACL_SUCCESS);
  for (int index = 0; index < kCount; ++index) EXPECT_EQ(Read<int32_t>(outputs[index])[0], index);
}

TEST_F(Session, RefusesUnfitMemory) {
  const uint32_t id = Add(Sum());
  const ge::Tensor two = OnDevice(Counting({2}));
  const auto run = [&](const ge::Tensor& input, Tensors outputs) {
    return session->RunGraphWithStreamAsync(id, stream, {two, input}, outputs);
  };
  ExpectFailure(run(Counting({2}), {}), {"\"input_1\"", "not in device memory"});
  ExpectFailure(run(two, {Counting({2})}), {"output 0, node \"Add_0\"", "not in device memory"});
  ExpectFailure(run(two, {OnDevice(Counting({1}))}), {"\"Add_0\"", "takes 8 bytes"});
  ExpectFailure(run(two, {two, two}), {"2 outputs were given"});
}

TEST_F(Session, AnAllocatorOutlivesItsRegistration) {
  int live = 0;
  const uint32_t id = Add(Sum());
  ASSERT_EQ(session->RegisterExternalAllocator(stream, std::make_shared<CountingAllocator>(live)), ge::SUCCESS);
  Tensors outputs = EvaluateOnStream(id, {Counting({2}), Counting({2})});
  Tensors none;
  const ge::Tensor large = OnDevice(Counting({1000}));
  ExpectFailure(session->RunGraphWithStreamAsync(id, stream, {large, large}, none),
                {"allocator did not give 4000 bytes"});
  ASSERT_EQ(session->UnregisterExternalAllocator(stream), ge::SUCCESS);
  session.reset();
  EXPECT_EQ(live, 1);
  ExpectNear(outputs[0], {2}, {0, 2});
  outputs.clear();
  EXPECT_EQ(live, 0);
}

TEST_F(Session, QueuedRunsOutliveTheirGraphAndReportFaultsLater) {
  constexpr int64_t kSide = 300;
  const uint32_t id = Add(Build(2, [](es::EsGraphBuilder& builder, const Holders& x) {
    const Holder ones = builder.CreateConst(Floats(kSide * kSide, 1), {kSide, kSide});
    return Holders{es::Gather(es::MatMul(es::MatMul(ones, es::BroadcastTo(x[0], Dims{kSide, kSide})), ones), x[1])};
  }));
  std::array<Tensors, 4> outputs;
  const Tensors indices = {OnDevice(Int32(0)), OnDevice(Int32(kSide))};
  Tensors factors;
  for (size_t run = 0; run < outputs.size(); ++run) factors.push_back(OnDevice(Host({}, {static_cast<float>(run)})));
  for (size_t run = 0; run < outputs.size(); ++run)
    ASSERT_EQ(session->RunGraphWithStreamAsync(id, stream, {factors[run], indices[run == 3]}, outputs[run]),
              ge::SUCCESS);
  session.reset();
  EXPECT_EQ(aclrtSynchronizeStream(stream), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
  ExpectMessage({"(Gather)"});
  for (int run = 0; run < 3; ++run) ExpectNear(outputs[run][0], {kSide}, Floats(kSide, run * kSide * kSide));
}

TEST_F(Session, ThreadsShareAGraphAndAVariable) {
  const auto count = [](es::EsGraphBuilder& builder, const Holders& x) {
    const Holder total = builder.CreateVariable(0, "total");
    return Holders{es::Assign(total, total + es::ReduceSum(x[0], 0))};
  };
  const uint32_t ids[] = {Add(Build(1, count)), Add(Build(1, count))};
  std::vector<std::thread> threads;
  for (int thread = 0; thread < 4; ++thread) {
    threads.emplace_back([&, thread] {
      for (int run = 0; run < 50; ++run) Evaluate(ids[run % 2], {Host({thread + 1}, Floats(thread + 1, 1))});
    });
  }
  for (std::thread& thread : threads) thread.join();
  ExpectNear(Evaluate(ids[0], {Host({1}, {0})})[0], {}, {500});
}

TEST(Teardown, EveryOrderIsClean) {
  std::array order = {0, 1, 2, 3, 4};
  do {
    ge::GEGetErrorMsgV2();
    ASSERT_EQ(ge::GEInitialize({}), ge::SUCCESS);
    auto session = std::make_unique<ge::Session>(Options());
    aclrtStream stream = nullptr;
    ASSERT_EQ(aclInit(nullptr), ACL_SUCCESS);
    ASSERT_EQ(aclrtSetDevice(0), ACL_SUCCESS);
    ASSERT_EQ(aclrtCreateStream(&stream), ACL_SUCCESS);
    Tensors on_device;
    Tensors on_host;
    for (const uint32_t id : {0, 1}) ASSERT_EQ(session->AddGraph(id, *Sum()), ge::SUCCESS);
    ASSERT_EQ(session->RunGraphWithStreamAsync(0, stream, {OnDevice(Int32(1)), OnDevice(Int32(2))}, on_device),
              ge::SUCCESS);
    ASSERT_EQ(session->RunGraph(1, {Host({}, {1}), Host({}, {2})}, on_host), ge::SUCCESS);
    bool finalised = false;
    for (const int step : order) {
      if (step == 0) session.reset();
      if (step == 1) finalised = ge::GEFinalize() == ge::SUCCESS;
      if (step == 2) on_device.clear();
      if (step == 3) {
        EXPECT_EQ(aclrtResetDevice(0) | aclFinalize(), ACL_SUCCESS);
      }
      if (step != 4) continue;
      EXPECT_EQ(aclrtDestroyStream(stream), ACL_SUCCESS);
      if (session != nullptr && !finalised) {
        EXPECT_EQ(session->RemoveGraph(0), ge::SUCCESS);
      }
    }
    EXPECT_EQ(ge::GEGetErrorMsg(), "");
    ExpectNear(on_host[0], {}, {3});
  } while (std::ranges::next_permutation(order).found);
}

TEST(Teardown, ASessionNeedsTheEngine) {
  ExpectFailure(ge::Session(Options()).AddGraph(0, *Sum()), {"GEInitialize has not been called"});
  ASSERT_EQ(ge::GEInitialize({}), ge::SUCCESS);
  ge::Session session({});
  ASSERT_EQ(ge::GEFinalize(), ge::SUCCESS);
  ExpectFailure(session.AddGraph(0, *Sum()), {"ended with GEFinalize"});
}

}  // namespace
