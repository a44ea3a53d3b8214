// Plans an operator once, and runs the plan again on other memory.

#include <aclnnop/aclnn_add.h>

#include "sample.h"

int main() {
  const sample::Device device;
  sample::Stream stream;
  const sample::Tensor<> first_batch({3}, {1, 2, 3});
  const sample::Tensor<> second_batch({3}, {4, 5, 6});
  const sample::Tensor<> bias({3}, {10, 20, 30});
  const sample::Tensor<> result({3});
  const sample::Scalar alpha(1);

  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnAddGetWorkspaceSize(first_batch, bias, alpha, result, &size, &executor));
  CHECK(aclSetAclOpExecutorRepeatable(executor));

  CHECK(aclnnAdd(stream.Workspace(size), size, executor, stream));
  stream.Synchronize();
  sample::Expect("first batch + bias", result.Read(), {11, 22, 33});

  // The call names the descriptor that phase one saw, and its position among the inputs.
  CHECK(aclSetInputTensorAddr(executor, 0, first_batch, second_batch.data()));
  CHECK(aclnnAdd(stream.Workspace(size), size, executor, stream));
  stream.Synchronize();
  sample::Expect("second batch + bias", result.Read(), {14, 25, 36});

  // Phase two does not free a repeatable executor.
  CHECK(aclDestroyAclOpExecutor(executor));
}
