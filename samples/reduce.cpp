// Sums along chosen dimensions.

#include <aclnnop/aclnn_reduce_sum.h>

#include "sample.h"

int main() {
  const sample::Device device;
  sample::Stream stream;
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;

  const sample::Tensor<> matrix({2, 3}, {1, 2, 3, 10, 20, 30});
  const sample::Tensor<> columns({3});
  const sample::Tensor<> rows({2, 1});

  CHECK(aclnnReduceSumGetWorkspaceSize(matrix, sample::IntArray({0}), /*keepDims=*/false, ACL_FLOAT, columns, &size,
                                       &executor));
  CHECK(aclnnReduceSum(stream.Workspace(size), size, executor, stream));
  CHECK(aclnnReduceSumGetWorkspaceSize(matrix, sample::IntArray({-1}), /*keepDims=*/true, ACL_FLOAT, rows, &size,
                                       &executor));
  CHECK(aclnnReduceSum(stream.Workspace(size), size, executor, stream));
  stream.Synchronize();

  sample::Expect("column sums", columns.Read(), {11, 22, 33});
  sample::Expect("row sums", rows.Read(), {6, 60});
}
