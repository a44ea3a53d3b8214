// One stream uploads while another computes, and an event puts the two in order.

#include <aclnnop/aclnn_mul.h>

#include "sample.h"

int main() {
  const sample::Device device;
  sample::Stream transfers;
  sample::Stream computation;
  const sample::Tensor<> input({4});
  const sample::Tensor<> squares({4});
  const size_t bytes = input.bytes();

  // An asynchronous copy wants pinned host memory.
  void* pinned = nullptr;
  CHECK(aclrtMallocHost(&pinned, bytes));
  auto* values = static_cast<float*>(pinned);
  std::iota(values, values + 4, 1.0F);

  aclrtEvent uploaded = nullptr;
  CHECK(aclrtCreateEvent(&uploaded));
  CHECK(aclrtMemcpyAsync(input.data(), bytes, pinned, bytes, ACL_MEMCPY_HOST_TO_DEVICE, transfers));
  CHECK(aclrtRecordEvent(uploaded, transfers));

  // The stream waits, not the host. Without this line the product could read the input before it arrives.
  CHECK(aclrtStreamWaitEvent(computation, uploaded));
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnMulGetWorkspaceSize(input, input, squares, &size, &executor));
  CHECK(aclnnMul(computation.Workspace(size), size, executor, computation));
  CHECK(aclrtMemcpyAsync(pinned, bytes, squares.data(), bytes, ACL_MEMCPY_DEVICE_TO_HOST, computation));
  computation.Synchronize();

  sample::Expect("squares", std::vector<float>(values, values + 4), {1, 4, 9, 16});
  CHECK(aclrtDestroyEvent(uploaded));
  CHECK(aclrtFreeHost(pinned));
}
