// Changing a tensor's dtype, and the order of its dimensions.

#include <aclnnop/aclnn_cast.h>
#include <aclnnop/aclnn_permute.h>

#include "sample.h"

int main() {
  const sample::Device device;
  sample::Stream stream;
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;

  const sample::Tensor<> matrix({2, 3}, {1, 2, 3, 2049, 2050, 2051});
  const sample::Tensor<> transposed({3, 2});
  const sample::Tensor<aclFloat16> halves({3, 2}, {}, ACL_FLOAT16);

  CHECK(aclnnPermuteGetWorkspaceSize(matrix, sample::IntArray({1, 0}), transposed, &size, &executor));
  CHECK(aclnnPermute(stream.Workspace(size), size, executor, stream));
  // A stream runs its work in order, so the cast needs no wait before it.
  CHECK(aclnnCastGetWorkspaceSize(transposed, ACL_FLOAT16, halves, &size, &executor));
  CHECK(aclnnCast(stream.Workspace(size), size, executor, stream));
  stream.Synchronize();

  sample::Expect("transposed", transposed.Read(), {1, 2049, 2, 2050, 3, 2051});
  // From 2048 up, float16 has only even numbers, and a tie goes to the one whose last bit is zero.
  std::vector<float> rounded;
  for (const aclFloat16 half : halves.Read()) rounded.push_back(aclFloat16ToFloat(half));
  sample::Expect("as float16", rounded, {1, 2048, 2, 2050, 3, 2052});
}
