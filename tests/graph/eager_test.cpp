// Random graphs against the same operators as aclnn calls.
#include <algorithm>
#include <cmath>
#include <random>

#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_cast.h"
#include "aclnnop/aclnn_gelu.h"
#include "aclnnop/aclnn_index_select.h"
#include "aclnnop/aclnn_matmul.h"
#include "aclnnop/aclnn_mul.h"
#include "aclnnop/aclnn_permute.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "aclnnop/aclnn_relu.h"
#include "aclnnop/aclnn_sigmoid.h"
#include "aclnnop/aclnn_softmax.h"
#include "aclnnop/aclnn_sub.h"
#include "support.h"

namespace {

using Eager = StreamTest;

// One value, as a node's output and as the result of eager calls.
struct Twin {
  Holder holder;
  ge::Tensor eager;
  std::shared_ptr<aclTensor> descriptor;

  operator aclTensor*() const { return descriptor.get(); }
  ge::DataType dtype() const { return eager.GetDataType(); }
  Dims dims() const { return DimsOf(eager); }
};

Twin MakeTwin(const Holder& holder, const ge::Tensor& host) {
  ge::Tensor eager = OnDevice(host);
  const Dims dims = DimsOf(host);
  aclTensor* descriptor = aclCreateTensor(dims.data(), dims.size(), static_cast<aclDataType>(host.GetDataType()),
                                          nullptr, 0, ACL_FORMAT_ND, dims.data(), dims.size(), eager.GetData());
  return {holder, eager, {descriptor, aclDestroyTensor}};
}

// Values are [side, side], or have extent 1 along either axis.
class RandomProgram {
 public:
  // Sums may be taken in another order, so a program that has them stays in FLOAT and is compared less strictly.
  RandomProgram(int seed, bool has_sums) : random_(seed), has_sums_(has_sums), side_(2 + Below(40)) {
    for (const Dims& dims : {Dims{side_, side_}, Dims{side_, 1}, Dims{side_, side_}}) {
      Floats values(dims[0] * dims[1]);
      std::ranges::generate(values, [&] { return std::uniform_real_distribution<float>(-1, 1)(random_); });
      const ge::Tensor tensor = Host(dims, values);
      const bool is_fed = inputs.empty() || Below(2) == 0;
      twins.push_back(MakeTwin(is_fed ? builder.CreateInput(std::ssize(inputs)) : builder.CreateConst(tensor), tensor));
      if (is_fed) inputs.push_back(tensor);
    }
    for (int node = 0; node < 16; ++node) AddNode();
  }

  es::EsGraphBuilder builder{"random"};
  Tensors inputs;
  std::vector<Twin> twins;

 private:
  int64_t Below(int64_t limit) { return std::uniform_int_distribution<int64_t>(0, limit - 1)(random_); }
  Twin Any() { return twins[std::max(Below(std::ssize(twins)), Below(std::ssize(twins)))]; }

  template <class PhaseOne, class... Arguments>
  void Add(const Holder& holder, const Dims& dims, ge::DataType dtype, PhaseOne phase_one, decltype(aclnnAdd) phase_two,
           const Arguments&... arguments) {
    const std::vector<uint8_t> bytes(dims[0] * dims[1] * aclDataTypeSize(static_cast<aclDataType>(dtype)));
    const Twin out = MakeTwin(holder, Host(dims, bytes, dtype));
    uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    ASSERT_EQ(phase_one(arguments..., out, &size, &executor), ACL_SUCCESS) << ge::GEGetErrorMsg();
    ge::Tensor workspace = OnDevice(Host({}, Floats(size + 1)));
    ASSERT_EQ(phase_two(workspace.GetData(), size, executor, nullptr), ACL_SUCCESS);
    ASSERT_EQ(aclrtSynchronizeStream(nullptr), ACL_SUCCESS);
    twins.push_back(out);
  }

#define CALL(Name) aclnn##Name##GetWorkspaceSize, aclnn##Name
  void AddNode() {
    const Twin a = Any();
    const Twin b = Any();
    const Dims dims = a.dims();
    const Dims both = {std::max(dims[0], b.dims()[0]), std::max(dims[1], b.dims()[1])};
    const ge::DataType common = a.dtype() == b.dtype() ? a.dtype() : ge::DT_FLOAT;
    const int64_t axis = Below(2);
    float value = 1;
    const std::shared_ptr<aclScalar> one(aclCreateScalar(&value, ACL_FLOAT), aclDestroyScalar);
    const auto array = [](const Dims& values) {
      return std::shared_ptr<aclIntArray>(aclCreateIntArray(values.data(), values.size()), aclDestroyIntArray);
    };
    switch (Below(has_sums_ ? 11 : 9) + (has_sums_ ? 1 : 0)) {
      case 0: {
        const ge::DataType dtype = std::array{ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16}[Below(3)];
        return Add(es::Cast(a.holder, dtype), dims, dtype, CALL(Cast), a, static_cast<aclDataType>(dtype));
      }
      case 1:
        return Add(a.holder + b.holder, both, common, CALL(Add), a, b, one.get());
      case 2:
        return Add(a.holder - b.holder, both, common, CALL(Sub), a, b, one.get());
      case 3:
        return Add(a.holder * b.holder, both, common, CALL(Mul), a, b);
      case 4:
        return Add(es::Relu(a.holder), dims, a.dtype(), CALL(Relu), a);
      case 5:
        return Add(es::Sigmoid(a.holder), dims, a.dtype(), CALL(Sigmoid), a);
      case 6:
        return Add(es::Gelu(a.holder), dims, a.dtype(), CALL(Gelu), a);
      case 7:
        return Add(es::Transpose(a.holder, Dims{1, 0}), {dims[1], dims[0]}, a.dtype(), CALL(Permute), a,
                   array({1, 0}).get());
      case 8: {
        Dims positions(dims[axis]);
        std::ranges::generate(positions, [&] { return Below(dims[axis]); });
        const Twin index = MakeTwin(builder.CreateVector(positions), Host({dims[axis]}, positions, ge::DT_INT64));
        return Add(es::GatherV2(a.holder, index.holder, axis), dims, a.dtype(), CALL(IndexSelect), a, axis, index);
      }
      case 9:
        return Add(es::Softmax(a.holder, {axis}), dims, a.dtype(), CALL(Softmax), a, axis);
      case 10:
        return Add(es::ReduceSum(a.holder, axis, true), axis == 0 ? Dims{1, dims[1]} : Dims{dims[0], 1}, a.dtype(),
                   CALL(ReduceSum), a, array({axis}).get(), true, ACL_FLOAT);
      default:
        if (dims[1] != b.dims()[0]) return;
        const auto plan = [](auto* x, auto* y, aclTensor* out, auto... rest) {
          return aclnnMatmulGetWorkspaceSize(x, y, out, 0, rest...);
        };
        return Add(es::MatMul(a.holder, b.holder), {dims[0], b.dims()[1]}, common, plan, aclnnMatmul,
                   a.descriptor.get(), b.descriptor.get());
    }
  }
#undef CALL

  std::mt19937 random_;
  bool has_sums_;
  int64_t side_;
};

TEST_F(Eager, RandomGraphsAgree) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const bool has_sums = seed % 2 == 1;
    RandomProgram program(seed, has_sums);
    const std::vector<Twin> results = {program.twins.back(), program.twins[seed % program.twins.size()]};
    const uint32_t id = Add(program.builder.BuildAndReset({results[0].holder, results[1].holder}));
    const Tensors outputs = seed % 4 < 2 ? Evaluate(id, program.inputs) : EvaluateOnStream(id, program.inputs);
    for (size_t index = 0; index < results.size(); ++index) {
      const Twin& expected = results[index];
      if (has_sums) {
        const Floats values = Read(expected.eager);
        const float largest = std::abs(std::ranges::max(values, {}, [](float value) { return std::abs(value); }));
        ExpectNear(outputs[index], expected.dims(), values, 1e-4F * std::max(largest, 1.0F));
      } else {
        EXPECT_EQ(outputs[index].GetDataType(), expected.dtype());
        EXPECT_EQ(DimsOf(outputs[index]), expected.dims());
        EXPECT_EQ(Read<uint8_t>(outputs[index]), Read<uint8_t>(expected.eager));
      }
    }
  }
}

}  // namespace
