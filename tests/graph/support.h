#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "es_all_ops.h"
#include "ge/ge_api.h"

namespace es = ge::es;
using Holder = es::EsTensorHolder;
using Holders = std::vector<Holder>;
using Dims = std::vector<int64_t>;
using Floats = std::vector<float>;
using Tensors = std::vector<ge::Tensor>;
using Options = std::map<ge::AscendString, ge::AscendString>;

template <class T = float>
ge::Tensor Host(const Dims& dims, const std::vector<T>& values, ge::DataType dtype = ge::DT_FLOAT) {
  return {ge::TensorDesc(ge::Shape(dims), ge::FORMAT_ND, dtype), reinterpret_cast<const uint8_t*>(values.data()),
          values.size() * sizeof(T)};
}
inline ge::Tensor Int32(int32_t value) { return Host<int32_t>({}, {value}, ge::DT_INT32); }
// 0, 1, 2 and so on.
ge::Tensor Counting(const Dims& dims);
// Needs a current device.
ge::Tensor OnDevice(const ge::Tensor& host);

Dims DimsOf(const ge::Tensor& tensor);
// From the host or the device.
void CopyOut(const ge::Tensor& tensor, void* target);
template <class T = float>
std::vector<T> Read(const ge::Tensor& tensor) {
  std::vector<T> values(tensor.GetSize() / sizeof(T));
  CopyOut(tensor, values.data());
  return values;
}
void ExpectNear(const ge::Tensor& tensor, const Dims& dims, const Floats& values, float tolerance = 0);

// A graph of that many untyped inputs.
std::unique_ptr<ge::Graph> Build(int inputs, const std::function<Holders(es::EsGraphBuilder&, const Holders&)>& body);

// The last call failed with all these words.
void ExpectMessage(const std::vector<std::string>& words);
void ExpectFailure(ge::Status status, const std::vector<std::string>& words);

// An initialised engine, and a session in it.
class GraphTest : public testing::Test {
 protected:
  GraphTest();
  ~GraphTest() override;

  uint32_t Add(const std::unique_ptr<ge::Graph>& graph);
  Tensors Evaluate(uint32_t id, const Tensors& inputs);
  Tensors Evaluate(const std::unique_ptr<ge::Graph>& graph, const Tensors& inputs) {
    return Evaluate(Add(graph), inputs);
  }
  void ExpectRunFails(uint32_t id, const Tensors& inputs, const std::vector<std::string>& words);

  std::unique_ptr<ge::Session> session;

 private:
  uint32_t next_id_ = 0;
};

// Also a device and a stream.
class StreamTest : public GraphTest {
 protected:
  StreamTest();
  ~StreamTest() override;

  // Takes host tensors, and waits for the stream.
  Tensors EvaluateOnStream(uint32_t id, const Tensors& inputs);

  aclrtStream stream = nullptr;
};
