// Broadcasting, mixed dtypes, and the scalar and in-place forms of an operator.

#include <aclnnop/aclnn_add.h>
#include <aclnnop/aclnn_mul.h>

#include "sample.h"

int main() {
  const sample::Device device;
  sample::Stream stream;
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;

  const sample::Tensor<> matrix({2, 3}, {0.5, 1.5, 2.5, 3.5, 4.5, 5.5});
  const sample::Tensor<int32_t> row({3}, {1, 2, 3}, ACL_INT32);
  const sample::Tensor<> result({2, 3});

  CHECK(aclnnAddGetWorkspaceSize(matrix, row, sample::Scalar(10), result, &size, &executor));
  CHECK(aclnnAdd(stream.Workspace(size), size, executor, stream));
  stream.Synchronize();
  sample::Expect("matrix + 10 * row", result.Read(), {10.5, 21.5, 32.5, 13.5, 24.5, 35.5});

  CHECK(aclnnInplaceMulsGetWorkspaceSize(result, sample::Scalar(2), &size, &executor));
  CHECK(aclnnInplaceMuls(stream.Workspace(size), size, executor, stream));
  stream.Synchronize();
  sample::Expect("doubled in place", result.Read(), {21, 43, 65, 27, 49, 71});
}
