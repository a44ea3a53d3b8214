// Relu, sigmoid and softmax of the same scores.

#include <aclnnop/aclnn_relu.h>
#include <aclnnop/aclnn_sigmoid.h>
#include <aclnnop/aclnn_softmax.h>

#include "sample.h"

int main() {
  const sample::Device device;
  sample::Stream stream;
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;

  // The second row would overflow a softmax that did not subtract the largest score first.
  const float log3 = std::log(3.0F);
  const sample::Tensor<> scores({2, 2}, {-log3, 0, 1000, 1000});
  const sample::Tensor<> relu({2, 2});
  const sample::Tensor<> sigmoid({2, 2});
  const sample::Tensor<> softmax({2, 2});

  CHECK(aclnnReluGetWorkspaceSize(scores, relu, &size, &executor));
  CHECK(aclnnRelu(stream.Workspace(size), size, executor, stream));
  CHECK(aclnnSigmoidGetWorkspaceSize(scores, sigmoid, &size, &executor));
  CHECK(aclnnSigmoid(stream.Workspace(size), size, executor, stream));
  CHECK(aclnnSoftmaxGetWorkspaceSize(scores, /*dim=*/-1, softmax, &size, &executor));
  CHECK(aclnnSoftmax(stream.Workspace(size), size, executor, stream));
  stream.Synchronize();

  constexpr double kTolerance = 1e-6;
  sample::Expect("relu", relu.Read(), {0, 0, 1000, 1000});
  sample::Expect("sigmoid", sigmoid.Read(), {0.25, 0.5, 1, 1}, kTolerance);
  sample::Expect("softmax of each row", softmax.Read(), {0.25, 0.75, 0.5, 0.5}, kTolerance);
}
