// Two matrix products in one call, and the two phases that every aclnn operator has.

#include <aclnnop/aclnn_batch_matmul.h>

#include "sample.h"

int main() {
  const sample::Device device;
  sample::Stream stream;

  const sample::Tensor<> left({2, 2, 3}, {1, 2, 3, 4, 5, 6, 1, 0, -1, 2, 0, -2});
  const sample::Tensor<> right({2, 3, 2}, {1, 0, 0, 1, 1, 1, 6, 5, 4, 3, 2, 0});
  const sample::Tensor<> product({2, 2, 2});
  // Chips that have no float32 matrix unit need this permission to use float16.
  constexpr int8_t kAllowLowerPrecision = 1;

  // Phase one checks the arguments and plans the work. It reads no tensor data.
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnBatchMatMulGetWorkspaceSize(left, right, product, kAllowLowerPrecision, &size, &executor));

  // Phase two queues the work on the stream, and frees the executor.
  CHECK(aclnnBatchMatMul(stream.Workspace(size), size, executor, stream));
  stream.Synchronize();

  std::printf("On %s\n", aclrtGetSocName());
  sample::Expect("[2, 2, 3] x [2, 3, 2]", product.Read(), {4, 5, 10, 11, 4, 5, 8, 10});
}
