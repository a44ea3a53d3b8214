// Times whole graphs from C++, and the transformer block also as separate aclnn calls.

#include <chrono>
#include <cmath>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_gelu.h"
#include "aclnnop/aclnn_matmul.h"
#include "aclnnop/aclnn_mul.h"
#include "aclnnop/aclnn_rms_norm.h"
#include "aclnnop/aclnn_softmax.h"
#include "es_all_ops.h"
#include "ge/ge_api.h"

namespace {

namespace es = ge::es;
using Holder = es::EsTensorHolder;
using Dims = std::vector<int64_t>;

constexpr int64_t kHeads = 8;

// These two are mirrored in graphs.py.
enum Way { kOnStream, kOnHost, kEagerCalls };

struct Operand {
  const uint8_t* values;
  int64_t rank;
  int64_t dims[2];
};

Holder Define(std::string_view name, const std::vector<Holder>& in, const Dims& dims) {
  if (name == "sum") return in[0] + in[1];
  if (name == "chain") {
    const Holder gated = es::Mul(es::Relu(es::Add(es::Mul(in[0], 1.5F), in[1])), in[0]);
    return es::Sub(es::Mul(es::Add(es::Sigmoid(es::Div(es::Sub(gated, 0.25F), 3.0F)), in[1]), 0.5F), in[0]);
  }
  const int64_t depth = dims[1] / kHeads;
  const Holder normed = es::RmsNorm(in[0], in[1]).y;
  const auto heads = [&](const Holder& weights) {
    return es::Transpose(es::Reshape(es::MatMul(normed, weights), Dims{-1, kHeads, depth}), Dims{1, 0, 2});
  };
  const Holder scores = es::Mul(es::BatchMatMul(heads(in[2]), heads(in[3]), false, true), 1 / std::sqrt(depth));
  const Holder mixed = es::Transpose(es::BatchMatMul(es::Softmax(scores), heads(in[4])), Dims{1, 0, 2});
  const Holder attended = in[0] + es::MatMul(es::Reshape(mixed, dims), in[5]);
  return attended + es::MatMul(es::Gelu(es::MatMul(es::RmsNorm(attended, in[1]).y, in[6])), in[7]);
}

ge::Tensor DeviceTensor(const Dims& dims) {
  ge::Tensor tensor(ge::TensorDesc{ge::Shape(dims)});
  const size_t bytes = ge::Shape(dims).GetShapeSize() * sizeof(float);
  void* address = nullptr;
  aclrtMalloc(&address, bytes, ACL_MEM_MALLOC_HUGE_FIRST);
  tensor.SetPlacement(ge::kPlacementDevice);
  tensor.SetData(static_cast<uint8_t*>(address), bytes, aclrtFree);
  return tensor;
}

Dims DimsOf(const ge::Tensor& tensor) { return tensor.GetTensorDesc().GetShape().GetDims(); }

// The block as a careful caller would write it: every buffer and descriptor is made once, and no transpose is copied.
class EagerBlock {
 public:
  EagerBlock(const std::vector<ge::Tensor>& in, const ge::Tensor& result, aclrtStream stream) : stream_(stream) {
    const Dims dims = DimsOf(in[0]);
    const int64_t tokens = dims[0];
    const int64_t depth = dims[1] / kHeads;
    const auto heads = [&](const ge::Tensor& x) { return View(x, {kHeads, tokens, depth}, {depth, dims[1], 1}); };
    const auto product = [&](aclTensor* a, aclTensor* b, aclTensor* out) {
      Add(aclnnMatmulGetWorkspaceSize, aclnnMatmul, a, b, out, int8_t{0});
    };
    const auto times = [&](const ge::Tensor& x, const ge::Tensor& weights) {
      const ge::Tensor out = DeviceTensor({tokens, DimsOf(weights)[1]});
      product(View(x), View(weights), View(out));
      return out;
    };
    const ge::Tensor normed = DeviceTensor(dims);
    const auto norm = [&](const ge::Tensor& x) {
      Add(aclnnRmsNormGetWorkspaceSize, aclnnRmsNorm, View(x), View(in[1]), 1e-6, View(normed),
          View(DeviceTensor({tokens, 1})));
    };

    norm(in[0]);
    aclTensor* scores = View(DeviceTensor({kHeads, tokens, tokens}));
    aclTensor* queries = heads(times(normed, in[2]));
    product(queries, View(times(normed, in[3]), {kHeads, depth, tokens}, {depth, 1, dims[1]}), scores);
    Add(aclnnInplaceMulsGetWorkspaceSize, aclnnInplaceMuls, scores, Scalar(1 / std::sqrt(depth)));
    Add(aclnnSoftmaxGetWorkspaceSize, aclnnSoftmax, scores, int64_t{-1}, scores);
    const ge::Tensor mixed = DeviceTensor(dims);
    product(scores, heads(times(normed, in[4])), heads(mixed));
    const ge::Tensor attended = times(mixed, in[5]);
    Add(aclnnAddGetWorkspaceSize, aclnnAdd, View(in[0]), View(attended), Scalar(1), View(attended));
    norm(attended);
    const ge::Tensor hidden = times(normed, in[6]);
    Add(aclnnGeluGetWorkspaceSize, aclnnGelu, View(hidden), View(hidden));
    Add(aclnnAddGetWorkspaceSize, aclnnAdd, View(attended), View(times(hidden, in[7])), Scalar(1), View(result));
  }

  aclnnStatus Run() const {
    aclnnStatus status = ACL_SUCCESS;
    for (const auto& call : calls_) status = status == ACL_SUCCESS ? call() : status;
    return status;
  }

 private:
  aclTensor* View(const ge::Tensor& tensor) { return View(tensor, DimsOf(tensor), {}); }
  aclTensor* View(ge::Tensor tensor, const Dims& dims, const Dims& strides) {
    aclTensor* view = aclCreateTensor(dims.data(), dims.size(), ACL_FLOAT, strides.empty() ? nullptr : strides.data(),
                                      0, ACL_FORMAT_ND, dims.data(), dims.size(), tensor.GetData());
    kept_.emplace_back(view, [tensor](aclTensor* old) { aclDestroyTensor(old); });
    return view;
  }
  aclScalar* Scalar(double value) {
    aclScalar* scalar = aclCreateScalar(&value, ACL_DOUBLE);
    kept_.emplace_back(scalar, aclDestroyScalar);
    return scalar;
  }

  // None of these calls needs a workspace, and phase two would refuse one that did.
  template <class PhaseOne, class... Arguments>
  void Add(PhaseOne phase_one, decltype(aclnnAdd) phase_two, Arguments... arguments) {
    calls_.emplace_back([=, stream = stream_] {
      uint64_t size = 0;
      aclOpExecutor* executor = nullptr;
      const aclnnStatus status = phase_one(arguments..., &size, &executor);
      return status != ACL_SUCCESS ? status : phase_two(nullptr, size, executor, stream);
    });
  }

  aclrtStream stream_;
  std::vector<std::shared_ptr<void>> kept_;
  std::vector<std::function<aclnnStatus()>> calls_;
};

struct Workload {
  int Run(Way way) {
    if (way == kOnHost) return static_cast<int>(session.RunGraph(0, on_host, host_outputs));
    if (way == kEagerCalls && eager == nullptr)
      eager = std::make_unique<EagerBlock>(on_device, device_outputs[0], stream);
    const int status = way == kEagerCalls
                           ? eager->Run()
                           : static_cast<int>(session.RunGraphWithStreamAsync(0, stream, on_device, device_outputs));
    return status != 0 ? status : aclrtSynchronizeStream(stream);
  }

  aclrtStream stream;
  ge::Session session{{}};
  std::vector<ge::Tensor> on_host;
  std::vector<ge::Tensor> on_device;
  std::vector<ge::Tensor> host_outputs;
  std::vector<ge::Tensor> device_outputs;
  std::unique_ptr<EagerBlock> eager;
};

}  // namespace

// The result has the shape of the first operand. A failure shows in the first run.
extern "C" FOOTHILL_API void* CreateGraph(const char* name, const Operand* operands, int64_t count,
                                          aclrtStream stream) {
  ge::GEInitialize({});
  auto* work = new Workload{stream};
  es::EsGraphBuilder builder(name);
  std::vector<Holder> inputs;
  for (const Operand& operand : std::span(operands, count)) {
    ge::Tensor& device = work->on_device.emplace_back(DeviceTensor({operand.dims, operand.dims + operand.rank}));
    aclrtMemcpy(device.GetData(), device.GetSize(), operand.values, device.GetSize(), ACL_MEMCPY_HOST_TO_DEVICE);
    work->on_host.emplace_back(ge::TensorDesc(ge::Shape(DimsOf(device))), operand.values, device.GetSize());
    inputs.push_back(builder.CreateInput(std::ssize(inputs)));
  }
  const Dims dims = DimsOf(work->on_host[0]);
  work->device_outputs.push_back(DeviceTensor(dims));
  work->session.AddGraph(0, *builder.BuildAndReset({Define(name, inputs, dims)}));
  return work;
}

extern "C" FOOTHILL_API int TimeGraph(void* workload, int way, int64_t repeats, double* seconds) {
  const auto start = std::chrono::steady_clock::now();
  int status = 0;
  for (int64_t i = 0; i < repeats && status == 0; ++i)
    status = static_cast<Workload*>(workload)->Run(static_cast<Way>(way));
  *seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return status;
}

// Leaves zeros on the device, so that the next way has to write its own result.
extern "C" FOOTHILL_API int TakeGraphResult(void* workload, int way, void* values) {
  Workload& work = *static_cast<Workload*>(workload);
  ge::Tensor& result = (way == kOnHost ? work.host_outputs : work.device_outputs)[0];
  const size_t bytes = result.GetSize();
  const aclError status = aclrtMemcpy(values, bytes, result.GetData(), bytes, ACL_MEMCPY_DEFAULT);
  return status != ACL_SUCCESS ? status : aclrtMemset(work.device_outputs[0].GetData(), bytes, 0, bytes);
}

extern "C" FOOTHILL_API void DestroyGraph(void* workload) { delete static_cast<Workload*>(workload); }
