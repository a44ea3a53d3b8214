// The set-up that every aclnn program repeats, written once. trace.c spells it out instead.
#pragma once

#include <acl/acl.h>
#include <aclnn/aclnn_base.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <vector>

// Ends the program with the library's explanation if a call fails.
#define CHECK(call) sample::Check((call), #call)

namespace sample {

inline void Check(int status, const char* call) {
  if (status == ACL_SUCCESS) return;
  const char* message = aclGetRecentErrMsg();
  std::fprintf(stderr, "%s returned %d\n%s\n", call, status, message != nullptr ? message : "");
  std::exit(EXIT_FAILURE);
}

// Holds device 0 while it lives.
class Device {
 public:
  Device() {
    CHECK(aclInit(nullptr));
    CHECK(aclrtSetDevice(0));
  }
  Device(const Device&) = delete;
  ~Device() {
    CHECK(aclrtResetDevice(0));
    CHECK(aclFinalize());
  }
};

class Stream {
 public:
  Stream() { CHECK(aclrtCreateStream(&stream_)); }
  Stream(const Stream&) = delete;
  ~Stream() {
    Synchronize();
    CHECK(aclrtDestroyStream(stream_));
  }
  operator aclrtStream() const { return stream_; }

  // Device memory for phase two, which the stream keeps until the queued work is done.
  void* Workspace(uint64_t size) {
    if (size == 0) return nullptr;
    CHECK(aclrtMalloc(&workspaces_.emplace_back(), size, ACL_MEM_MALLOC_HUGE_FIRST));
    return workspaces_.back();
  }

  void Synchronize() {
    CHECK(aclrtSynchronizeStream(stream_));
    for (void* workspace : workspaces_) CHECK(aclrtFree(workspace));
    workspaces_.clear();
  }

 private:
  aclrtStream stream_ = nullptr;
  std::vector<void*> workspaces_;
};

// A dense tensor in device memory, whose elements the host sees as T. Elements without a value are zero.
template <class T = float>
class Tensor {
 public:
  Tensor(const std::vector<int64_t>& shape, std::vector<T> values = {}, aclDataType dtype = ACL_FLOAT)
      : count_(std::accumulate(shape.begin(), shape.end(), int64_t{1}, std::multiplies<>())) {
    values.resize(count_);
    CHECK(aclrtMalloc(&data_, bytes(), ACL_MEM_MALLOC_HUGE_FIRST));
    CHECK(aclrtMemcpy(data_, bytes(), values.data(), bytes(), ACL_MEMCPY_HOST_TO_DEVICE));
    std::vector<int64_t> strides(shape.size(), 1);
    for (size_t dim = shape.size(); dim > 1; --dim) strides[dim - 2] = strides[dim - 1] * shape[dim - 1];
    tensor_ = aclCreateTensor(shape.data(), shape.size(), dtype, strides.data(), 0, ACL_FORMAT_ND, shape.data(),
                              shape.size(), data_);
  }
  Tensor(const Tensor&) = delete;
  ~Tensor() {
    CHECK(aclDestroyTensor(tensor_));
    CHECK(aclrtFree(data_));
  }
  operator aclTensor*() const { return tensor_; }
  void* data() const { return data_; }
  size_t bytes() const { return count_ * sizeof(T); }

  // Does not wait for the streams.
  std::vector<T> Read() const {
    std::vector<T> values(count_);
    CHECK(aclrtMemcpy(values.data(), bytes(), data_, bytes(), ACL_MEMCPY_DEVICE_TO_HOST));
    return values;
  }

 private:
  size_t count_;
  void* data_ = nullptr;
  aclTensor* tensor_ = nullptr;
};

class Scalar {
 public:
  explicit Scalar(float value) : scalar_(aclCreateScalar(&value, ACL_FLOAT)) {}
  Scalar(const Scalar&) = delete;
  ~Scalar() { CHECK(aclDestroyScalar(scalar_)); }
  operator aclScalar*() const { return scalar_; }

 private:
  aclScalar* scalar_;
};

class IntArray {
 public:
  explicit IntArray(const std::vector<int64_t>& values) : array_(aclCreateIntArray(values.data(), values.size())) {}
  IntArray(const IntArray&) = delete;
  ~IntArray() { CHECK(aclDestroyIntArray(array_)); }
  operator aclIntArray*() const { return array_; }

 private:
  aclIntArray* array_;
};

// Prints `values`, and ends the program if they are not the expected ones.
template <class T>
void Expect(const char* what, const std::vector<T>& values, const std::vector<double>& expected, double tolerance = 0) {
  bool right = values.size() == expected.size();
  std::printf("%s:", what);
  for (size_t i = 0; i < values.size(); ++i) {
    std::printf(" %g", static_cast<double>(values[i]));
    right = right && std::fabs(values[i] - expected[i]) <= tolerance;
  }
  std::printf(right ? " (as expected)\n" : "\nWrong. Expected:");
  if (right) return;
  for (const double value : expected) std::printf(" %g", value);
  std::printf("\n");
  std::exit(EXIT_FAILURE);
}

}  // namespace sample
