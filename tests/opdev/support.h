#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <vector>

#include "aclnn/opdev/op_errno.h"
#include "harness/check.h"

// For tests that make the two calls themselves.
namespace harness {

class Buffer {
 public:
  explicit Buffer(size_t bytes) : bytes_(bytes) {
    EXPECT_EQ(aclrtMalloc(&data_, bytes, ACL_MEM_MALLOC_HUGE_FIRST), ACL_SUCCESS);
  }
  template <class T>
  explicit Buffer(const std::vector<T>& values) : Buffer(values.size() * sizeof(T)) {
    EXPECT_EQ(aclrtMemcpy(data_, bytes_, values.data(), bytes_, ACL_MEMCPY_HOST_TO_DEVICE), ACL_SUCCESS);
  }
  ~Buffer() { aclrtFree(data_); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  void* data() const { return data_; }
  template <class T = float>
  std::vector<T> Read() const {
    std::vector<T> values(bytes_ / sizeof(T));
    EXPECT_EQ(aclrtMemcpy(values.data(), bytes_, data_, bytes_, ACL_MEMCPY_DEVICE_TO_HOST), ACL_SUCCESS);
    return values;
  }

 private:
  size_t bytes_;
  void* data_ = nullptr;
};

using Floats32 = std::vector<float>;
using TensorPtr = std::unique_ptr<aclTensor, decltype(&aclDestroyTensor)>;

inline TensorPtr MakeTensor(void* data, const Dims& shape, aclDataType dtype = ACL_FLOAT, const Dims& strides = {},
                            int64_t offset = 0) {
  return {aclCreateTensor(shape.data(), shape.size(), dtype, strides.empty() ? nullptr : strides.data(), offset,
                          ACL_FORMAT_ND, shape.data(), shape.size(), data),
          aclDestroyTensor};
}

// What phase one gives.
struct Planned {
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
};

inline testing::AssertionResult FailsWith(int status, int code, const std::string& words) {
  const std::string message = RecentMessage();
  if (status == code && message.find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << status << ": " << message;
}

}  // namespace harness
