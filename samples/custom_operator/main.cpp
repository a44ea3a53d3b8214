// Calls an operator that this folder defines, like any built-in one.
#include "aclnn_soft_clip.h"
#include "sample.h"

int main() {
  const sample::Device device;
  sample::Stream stream;
  const sample::Tensor<> self({4}, {-100, 0, 2, 100});
  const sample::Tensor<> out({4});

  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnSoftClipGetWorkspaceSize(self, 2, out, &size, &executor));
  CHECK(aclnnSoftClip(stream.Workspace(size), size, executor, stream));
  stream.Synchronize();
  sample::Expect("soft clip", out.Read(), {-2, 0, 1.523188, 2}, 1e-6);
}
