#include "support.h"

#include <cstring>
#include <numeric>
#include <stdexcept>

namespace {

void Require(bool succeeded) {
  if (!succeeded) throw std::runtime_error(ge::GEGetErrorMsg());
}

}  // namespace

ge::Tensor Counting(const Dims& dims) {
  Floats values(std::accumulate(dims.begin(), dims.end(), int64_t{1}, std::multiplies<>()));
  std::iota(values.begin(), values.end(), 0.0F);
  return Host(dims, values);
}

ge::Tensor OnDevice(const ge::Tensor& host) {
  void* address = nullptr;
  const size_t size = host.GetSize();
  Require(aclrtMalloc(&address, size, ACL_MEM_MALLOC_HUGE_FIRST) == ACL_SUCCESS);
  Require(aclrtMemcpy(address, size, host.GetData(), size, ACL_MEMCPY_HOST_TO_DEVICE) == ACL_SUCCESS);
  ge::Tensor tensor(host.GetTensorDesc());
  tensor.SetPlacement(ge::kPlacementDevice);
  tensor.SetData(static_cast<uint8_t*>(address), size, aclrtFree);
  return tensor;
}

Dims DimsOf(const ge::Tensor& tensor) { return tensor.GetTensorDesc().GetShape().GetDims(); }

void CopyOut(const ge::Tensor& tensor, void* target) {
  const size_t size = tensor.GetSize();
  if (tensor.GetPlacement() == ge::kPlacementDevice) {
    Require(aclrtMemcpy(target, size, tensor.GetData(), size, ACL_MEMCPY_DEVICE_TO_HOST) == ACL_SUCCESS);
  } else if (size != 0) {
    std::memcpy(target, tensor.GetData(), size);
  }
}

void ExpectNear(const ge::Tensor& tensor, const Dims& dims, const Floats& values, float tolerance) {
  ASSERT_EQ(tensor.GetDataType(), ge::DT_FLOAT);
  EXPECT_EQ(DimsOf(tensor), dims);
  EXPECT_THAT(Read(tensor), testing::Pointwise(testing::FloatNear(tolerance), values));
}

std::unique_ptr<ge::Graph> Build(int inputs, const std::function<Holders(es::EsGraphBuilder&, const Holders&)>& body) {
  es::EsGraphBuilder builder("test");
  Holders holders;
  for (int index = 0; index < inputs; ++index) holders.push_back(builder.CreateInput(index));
  return builder.BuildAndReset(body(builder, holders));
}

void ExpectMessage(const std::vector<std::string>& words) {
  const std::string message = ge::GEGetErrorMsg();
  for (const std::string& word : words) EXPECT_THAT(message, testing::HasSubstr(word));
}

void ExpectFailure(ge::Status status, const std::vector<std::string>& words) {
  EXPECT_EQ(status, ge::FAILED) << words.at(0);
  ExpectMessage(words);
}

GraphTest::GraphTest() {
  ge::GEGetErrorMsgV2();
  Require(ge::GEInitialize({{"ge.exec.deviceId", "0"}, {"ge.graphRunMode", "0"}}) == ge::SUCCESS);
  session = std::make_unique<ge::Session>(Options());
}

GraphTest::~GraphTest() { EXPECT_EQ(ge::GEFinalize(), ge::SUCCESS); }

uint32_t GraphTest::Add(const std::unique_ptr<ge::Graph>& graph) {
  Require(graph != nullptr && session->AddGraph(next_id_, *graph) == ge::SUCCESS);
  return next_id_++;
}

Tensors GraphTest::Evaluate(uint32_t id, const Tensors& inputs) {
  Tensors outputs;
  Require(session->RunGraph(id, inputs, outputs) == ge::SUCCESS);
  return outputs;
}

void GraphTest::ExpectRunFails(uint32_t id, const Tensors& inputs, const std::vector<std::string>& words) {
  Tensors outputs;
  ExpectFailure(session->RunGraph(id, inputs, outputs), words);
  EXPECT_TRUE(outputs.empty());
}

StreamTest::StreamTest() { Require(aclrtSetDevice(0) == ACL_SUCCESS && aclrtCreateStream(&stream) == ACL_SUCCESS); }

StreamTest::~StreamTest() {
  if (stream != nullptr) aclrtDestroyStream(stream);
  EXPECT_EQ(aclrtResetDevice(0), ACL_SUCCESS);
}

Tensors StreamTest::EvaluateOnStream(uint32_t id, const Tensors& inputs) {
  Tensors fed;
  Tensors outputs;
  for (const ge::Tensor& input : inputs) fed.push_back(OnDevice(input));
  Require(session->RunGraphWithStreamAsync(id, stream, fed, outputs) == ge::SUCCESS);
  Require(aclrtSynchronizeStream(stream) == ACL_SUCCESS);
  return outputs;
}
