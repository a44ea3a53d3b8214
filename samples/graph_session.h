// The set-up that every graph program repeats, written once.
#pragma once

#include <ge/ge_api.h>

#include <cstring>
#include <map>
#include <vector>

#include "sample.h"

namespace sample {

using Options = std::map<ge::AscendString, ge::AscendString>;

// Keeps the graph engine initialised while it lives.
class Engine {
 public:
  Engine() { CHECK(ge::GEInitialize(Options{{"ge.exec.deviceId", "0"}, {"ge.graphRunMode", "0"}})); }
  Engine(const Engine&) = delete;
  ~Engine() { CHECK(ge::GEFinalize()); }
};

template <class T = float>
ge::Tensor HostTensor(const std::vector<int64_t>& shape, const std::vector<T>& values,
                      ge::DataType dtype = ge::DT_FLOAT) {
  return {ge::TensorDesc(ge::Shape(shape), ge::FORMAT_ND, dtype), reinterpret_cast<const uint8_t*>(values.data()),
          values.size() * sizeof(T)};
}

template <class T = float>
std::vector<T> Read(const ge::Tensor& tensor) {
  std::vector<T> values(tensor.GetSize() / sizeof(T));
  std::memcpy(values.data(), tensor.GetData(), tensor.GetSize());
  return values;
}

}  // namespace sample
