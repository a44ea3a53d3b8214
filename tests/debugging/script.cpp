// Performs the actions on standard input, one a line, on three streams, three events and one device buffer.
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

#include "aclnnop/aclnn_copy.h"
#include "sample.h"

namespace {

// A view of 16-bit elements: its offset, and the extent and stride of each of two axes.
aclTensor* ReadView(void* data) {
  int64_t offset = 0;
  int64_t shape[2];
  int64_t strides[2];
  std::cin >> offset >> shape[0] >> strides[0] >> shape[1] >> strides[1];
  return aclCreateTensor(shape, 2, ACL_INT16, strides, offset, ACL_FORMAT_ND, shape, 2, data);
}

void Copy(void* data, aclrtStream stream, void* workspace) {
  aclTensor* source = ReadView(data);
  aclTensor* target = ReadView(data);
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnInplaceCopyGetWorkspaceSize(target, source, &size, &executor));
  CHECK(aclnnInplaceCopy(workspace, size, executor, stream));
  CHECK(aclDestroyTensor(source) | aclDestroyTensor(target));
}

}  // namespace

int main() {
  const sample::Device device;
  const sample::Tensor<> memory({1024});
  const sample::Tensor<> workspaces[] = {{{256}}, {{256}}, {{256}}};
  const sample::Stream streams[3];
  aclrtEvent events[3];
  for (aclrtEvent& event : events) CHECK(aclrtCreateEventExWithFlag(&event, ACL_EVENT_SYNC));
  auto* bytes = static_cast<char*>(memory.data());
  char host[4096] = {};

  int first = 0;
  int second = 0;
  for (std::string action; std::cin >> action >> first >> second;) {
    if (action == "copy") Copy(bytes, streams[first], workspaces[first].data());
    if (action == "record") CHECK(aclrtRecordEvent(events[second], streams[first]));
    if (action == "wait") CHECK(aclrtStreamWaitEvent(streams[first], events[second]));
    if (action == "stream") CHECK(aclrtSynchronizeStream(streams[first]));
    if (action == "event") CHECK(aclrtSynchronizeEvent(events[second]));
    if (action == "device") CHECK(aclrtSynchronizeDevice());
    if (action == "read") CHECK(aclrtMemcpy(host, second, bytes + first, second, ACL_MEMCPY_DEVICE_TO_HOST));
    if (action == "write") CHECK(aclrtMemset(bytes + first, second, 0, second));
    if (action == "peak") {
      std::ifstream status("/proc/self/status");
      for (std::string word; status >> word && word != "VmHWM:";) {
      }
      std::cout << *std::istream_iterator<int64_t>(status) << "\n";
    }
  }
  for (aclrtEvent event : events) CHECK(aclrtDestroyEvent(event));
}
