// Usage: scenarios NAME faulty|correct [CONFIG]. Each scenario is a mistake and its correction, a line apart.
#include <csignal>
#include <map>
#include <string>

#include "aclnnop/aclnn_cast.h"
#include "aclnnop/aclnn_div.h"
#include "aclnnop/aclnn_index_select.h"
#include "aclnnop/aclnn_mul.h"
#include "sample.h"

namespace {

using sample::Stream;
using Tensor = sample::Tensor<>;

struct Pinned {
  Pinned() { CHECK(aclrtMallocHost(reinterpret_cast<void**>(&values), 16)); }
  ~Pinned() { Free(); }
  void Free() {
    if (values != nullptr) CHECK(aclrtFreeHost(values));
    values = nullptr;
  }
  float* values = nullptr;
};

struct Event {
  Event() { CHECK(aclrtCreateEventWithFlag(&handle, ACL_EVENT_SYNC)); }
  ~Event() { CHECK(aclrtDestroyEvent(handle)); }
  aclrtEvent handle = nullptr;
};

void Join(const Stream& first, const Stream& second) {
  const Event event;
  CHECK(aclrtRecordEvent(event.handle, first));
  CHECK(aclrtStreamWaitEvent(second, event.handle));
}

void Square(const aclTensor* x, aclTensor* out, Stream& stream, void* workspace = nullptr) {
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnMulGetWorkspaceSize(x, x, out, &size, &executor));
  CHECK(aclnnMul(workspace != nullptr ? workspace : stream.Workspace(size), size, executor, stream));
}

void* Allocate(size_t size) {
  void* memory = nullptr;
  CHECK(aclrtMalloc(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST));
  return memory;
}

aclTensor* View(void* data, int64_t count, int64_t stride, int64_t offset) {
  return aclCreateTensor(&count, 1, ACL_FLOAT, &stride, offset, ACL_FORMAT_ND, &count, 1, data);
}

// The streams come last, so that they are synchronised before the memory goes.
struct Scenario {
  bool faulty;
  Tensor x{{4}, {1, 2, 3, 4}};
  Tensor y{{4}};
  Tensor z{{4}};
  Tensor big{{256}};
  Pinned pinned;
  Stream a;
  Stream b;

  void Upload() { CHECK(aclrtMemcpyAsync(x.data(), 16, pinned.values, 16, ACL_MEMCPY_HOST_TO_DEVICE, a)); }
  void Download() { CHECK(aclrtMemcpyAsync(pinned.values, 16, x.data(), 16, ACL_MEMCPY_DEVICE_TO_HOST, a)); }

  void UploadThenGather() {
    const sample::Tensor<int32_t> index({4}, {3, 2, 1, 0}, ACL_INT32);
    Upload();
    if (!faulty) Join(a, b);
    uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    CHECK(aclnnIndexSelectGetWorkspaceSize(x, 0, index, y, &size, &executor));
    CHECK(aclnnIndexSelect(b.Workspace(size), size, executor, b));  // the gather
    b.Synchronize();
  }
  void OverwriteInput() {
    Square(x, y, a);
    if (!faulty) Join(a, b);
    Square(z, x, b);
  }
  void InterleavedOutputs() {
    aclTensor* even = View(big.data(), 4, 2, 0);
    aclTensor* other = View(big.data(), 4, 2, faulty ? 6 : 1);
    Square(x, even, a);
    Square(x, other, b);
    CHECK(aclDestroyTensor(even) | aclDestroyTensor(other));
  }
  void WaitBeforeRecord() {
    const Event event;
    CHECK(aclrtStreamWaitEvent(b, event.handle));
    Square(y, z, b);
    if (faulty) CHECK(aclrtRecordEvent(event.handle, a));
    Square(x, y, a);
    if (!faulty) CHECK(aclrtRecordEvent(event.handle, a));
  }
  void CopyOutEarly() {
    Square(x, y, a);
    if (!faulty) a.Synchronize();
    y.Read();
  }
  void IgnoredQuery() {
    Square(x, y, a);
    aclrtStreamStatus status{};
    do {
      CHECK(aclrtStreamQuery(a, &status));
    } while (!faulty && status != ACL_STREAM_STATUS_COMPLETE);
    y.Read();
  }
  void ReplayedGraph() {
    aclmdlRI graph = nullptr;
    CHECK(aclmdlRICaptureBegin(a, ACL_MODEL_RI_CAPTURE_MODE_RELAXED));
    Square(x, y, a, big.data());
    CHECK(aclmdlRICaptureEnd(a, &graph));
    y.Read();
    CHECK(aclmdlRIExecuteAsync(graph, a));
    if (!faulty) a.Synchronize();
    y.Read();
    CHECK(aclmdlRIDestroy(graph));
  }
  void ReadPinned() {
    Download();
    if (!faulty) a.Synchronize();
    std::printf("%g\n", pinned.values[2]);  // the load
  }
  void WritePinned() {
    Upload();
    std::printf("%g\n", pinned.values[0]);
    if (!faulty) a.Synchronize();
    pinned.values[1] = 5;
  }
  void ReadPinnedInCallback() {
    Download();
    const auto read = [](void* values) { std::printf("%g\n", *static_cast<float*>(values)); };
    CHECK(aclrtLaunchHostFunc(a, read, pinned.values));
    Download();
    if (faulty) pinned.Free();
  }
  void FreePinned() {
    Upload();
    if (!faulty) a.Synchronize();
    pinned.Free();
  }
  void FreeWorkspace() {
    void* workspace = Allocate(1024);
    Square(x, y, a, workspace);
    if (!faulty) a.Synchronize();
    CHECK(aclrtFree(workspace));
  }
  void SharedWorkspace() {
    Square(x, y, a, big.data());
    Square(x, z, faulty ? b : a, big.data());
  }
  void NeglectedWorkspace() {
    uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    CHECK(aclnnMulGetWorkspaceSize(x, x, y, &size, &executor));
    CHECK(faulty ? aclnnMul(nullptr, 0, executor, a) : aclnnMul(a.Workspace(size), size, executor, a));
  }
  void WorkspaceOfOtherDevice() {
    CHECK(aclrtSetDevice(1));
    {
      const Tensor there({4});
      Stream stream;
      Square(there, there, stream, faulty ? big.data() : nullptr);
    }
    CHECK(aclrtSetDevice(0));
  }
  void Dereference() {
    std::printf("%g\n", faulty ? *static_cast<float*>(x.data()) : x.Read()[0]);  // the dereference
  }
  void DereferenceMapped() {
    const aclrtPhysicalMemProp properties = {ACL_MEM_HANDLE_TYPE_NONE,
                                             ACL_MEM_ALLOCATION_TYPE_PINNED,
                                             ACL_HBM_MEM_HUGE,
                                             {0, ACL_MEM_LOCATION_TYPE_DEVICE},
                                             0};
    constexpr size_t kSize = 2 << 20;
    void* address = nullptr;
    aclrtDrvMemHandle handle = nullptr;
    CHECK(aclrtReserveMemAddress(&address, kSize, 0, nullptr, 1));
    CHECK(aclrtMallocPhysical(&handle, kSize, &properties, 0));
    CHECK(aclrtMapMem(address, kSize, 0, handle, 0));
    if (faulty) *static_cast<float*>(address) = 1;
    CHECK(aclrtMemcpy(address, 16, x.data(), 16, ACL_MEMCPY_DEVICE_TO_DEVICE));
    CHECK(aclrtMemcpy(y.data(), 16, address, 16, ACL_MEMCPY_DEVICE_TO_DEVICE));
    sample::Expect("mapped", y.Read(), {1, 2, 3, 4});
    CHECK(aclrtUnmapMem(address));
    CHECK(aclrtFreePhysical(handle) | aclrtReleaseMemAddress(address));
  }
  void Unwritten() {
    void* memory = Allocate(32);  // the allocation
    aclTensor* even = View(memory, 4, 2, 0);
    aclTensor* read = View(memory, 4, faulty ? 1 : 2, 0);
    Square(x, even, a);
    Square(read, y, a);
    a.Synchronize();
    CHECK(aclDestroyTensor(even) | aclDestroyTensor(read) | aclrtFree(memory));
  }
  void LeakedLists() {
    for (int round = 0; round < 25; ++round) {
      const aclTensorList* list = aclCreateTensorList(nullptr, 0);  // the list
      if (!faulty) CHECK(aclDestroyTensorList(list));
    }
  }
  void Overflow() {
    const sample::Tensor<aclFloat16> half({1}, {aclFloatToFloat16(faulty ? 300 : 3)}, ACL_FLOAT16);
    for (int round = 0; round < 3; ++round) Square(half, half, a);
    a.Synchronize();
  }
  void Nan() {
    uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    CHECK(aclnnDivGetWorkspaceSize(y, faulty ? y : x, z, &size, &executor));
    CHECK(aclnnDiv(a.Workspace(size), size, executor, a));
    Square(z, y, a);
  }
  void Portability() {
    const aclDataType dtype = faulty ? ACL_BF16 : ACL_FLOAT16;
    const sample::Tensor<uint16_t> out({4}, {}, dtype);
    uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    CHECK(aclnnCastGetWorkspaceSize(x, dtype, out, &size, &executor));
    CHECK(aclnnCast(a.Workspace(size), size, executor, a));
    a.Synchronize();
  }
  void Crash() {
    Square(x, y, a);
    a.Synchronize();
    if (faulty) std::raise(SIGKILL);
  }
  void NullPointer() const {
    if (faulty) *reinterpret_cast<volatile int*>(static_cast<uintptr_t>(faulty)) = 1;
  }
};

}  // namespace

int main(int argc, char** argv) {
#define SCENARIO(name)                                  \
  {                                                     \
#name, [](Scenario & scenario) { scenario.name(); } \
  }
  const std::map<std::string, void (*)(Scenario&)> scenarios = {SCENARIO(UploadThenGather),
                                                                SCENARIO(OverwriteInput),
                                                                SCENARIO(InterleavedOutputs),
                                                                SCENARIO(WaitBeforeRecord),
                                                                SCENARIO(CopyOutEarly),
                                                                SCENARIO(IgnoredQuery),
                                                                SCENARIO(ReplayedGraph),
                                                                SCENARIO(ReadPinned),
                                                                SCENARIO(WritePinned),
                                                                SCENARIO(ReadPinnedInCallback),
                                                                SCENARIO(FreePinned),
                                                                SCENARIO(FreeWorkspace),
                                                                SCENARIO(SharedWorkspace),
                                                                SCENARIO(NeglectedWorkspace),
                                                                SCENARIO(WorkspaceOfOtherDevice),
                                                                SCENARIO(Dereference),
                                                                SCENARIO(DereferenceMapped),
                                                                SCENARIO(Unwritten),
                                                                SCENARIO(LeakedLists),
                                                                SCENARIO(Overflow),
                                                                SCENARIO(Nan),
                                                                SCENARIO(Portability),
                                                                SCENARIO(Crash),
                                                                SCENARIO(NullPointer)};
  CHECK(aclInit(argc > 3 ? argv[3] : nullptr));
  CHECK(aclrtSetDevice(0));
  Scenario scenario{std::string(argv[2]) == "faulty"};
  scenarios.at(argv[1])(scenario);
}
