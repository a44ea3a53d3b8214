#include "opdev/random_program.h"

#include <numeric>
#include <random>

#include "aclnn/opdev/data_type_utils.h"
#include "aclnn/opdev/shape_utils.h"
#include "foothill/level0/layout.h"
#include "foothill/level0/math.h"
#include "foothill/level0/shape.h"
#include "harness/placement.h"
#include "opdev/support.h"

namespace harness {
namespace {

using Tensor = const aclTensor*;

constexpr aclDataType kDtypes[] = {ACL_FLOAT, ACL_FLOAT, ACL_FLOAT16, ACL_BF16, ACL_DOUBLE,
                                   ACL_INT8,  ACL_INT32, ACL_INT64,   ACL_BOOL};
constexpr int64_t kMostElements = 600;
// Memory is cut into regions. Each holds at most one output, on top of whatever input is there.
constexpr int kRegions = 4;
constexpr size_t kRegionBytes = 1 << 16;

class Program {
 public:
  explicit Program(uint64_t seed) : random_(seed), memory_(kRegions * kRegionBytes) {
    const Dims shape = RandomShape();
    Bytes image(kRegions * kRegionBytes);
    for (int region = 0; region < kRegions - 1; ++region) {
      Array values(shape, RandomDtype());
      for (Real& value : values.real) value = Below(8) == 0 ? Below(140000) - 70000 : Below(65) / 8.0L - 4;
      const Placement placement(values, static_cast<Layout>(Below(kLayoutCount)));
      placement.Scatter(EncodeAll(values), &image[region * kRegionBytes]);
      pool_.push_back(Describe(region, values, placement));
    }
    aclrtMemcpy(memory_.data(), image.size(), image.data(), image.size(), ACL_MEMCPY_HOST_TO_DEVICE);
  }

  ProgramResult Run(aclrtStream stream) {
    const bool is_long_chain = Below(20) == 0;
    for (int64_t step = is_long_chain ? 90 : 2 + Below(14); step > 0; --step) {
      const Tensor x = is_long_chain || Below(3) != 0 ? pool_.back() : Pick();
      const Tensor result = is_long_chain ? Arithmetic(x) : Step(x);
      EXPECT_NE(result, nullptr) << RecentMessage();
      if (result != nullptr) pool_.push_back(result);
    }
    Output(pool_.back());
    Planned planned = {executor_->GetWorkspaceSize()};
    executor_.ReleaseTo(&planned.executor);
    const Buffer workspace(planned.size + 1);
    aclrtMemset(workspace.data(), planned.size, 0xFF, planned.size);
    EXPECT_EQ(CommonOpExecutorRun(workspace.data(), planned.size, planned.executor, stream), 0) << RecentMessage();
    EXPECT_EQ(aclrtSynchronizeStream(stream), 0);
    const std::vector<char> image = memory_.Read<char>();
    return {std::hash<std::string_view>()({image.data(), image.size()}), planned.size};
  }

 private:
  int64_t Below(int64_t bound) { return static_cast<int64_t>(random_() % bound); }
  aclDataType RandomDtype() { return kDtypes[Below(std::size(kDtypes))]; }
  Tensor Pick() { return pool_[Below(static_cast<int64_t>(pool_.size()))]; }
  static Dims ShapeOf(Tensor x) { return {x->GetViewShape().begin(), x->GetViewShape().end()}; }
  const aclIntArray* ArrayOf(const Dims& values) { return executor_->AllocIntArray(values.data(), values.size()); }
  Tensor Cast(Tensor x, aclDataType dtype) { return l0op::Cast(x, op::ToOpDataType(dtype), executor_.get()); }
  Tensor AsFloat(Tensor x) { return op::IsFloatingType(x->GetDataType()) ? x : Cast(x, ACL_FLOAT16); }

  Dims RandomShape() {
    Dims shape(Below(4));
    for (int64_t& extent : shape) extent = 1 + Below(shape.size() == 3 ? 6 : 20);
    return shape;
  }

  Tensor Describe(int region, const Array& array, const Placement& placement) {
    void* data = static_cast<char*>(memory_.data()) + region * kRegionBytes;
    return descriptors_
        .emplace_back(MakeTensor(data, array.shape, array.dtype, placement.strides(), placement.offset()))
        .get();
  }

  Tensor Step(Tensor x) {
    switch (Below(14)) {
      case 0:
        return l0op::Contiguous(x, executor_.get());
      case 1:
      case 2:
        return Cast(x, RandomDtype());
      case 3:
        return Reshape(x);
      case 4:
        return Transpose(x);
      case 5:
        return Slice(x);
      case 6:
        return Repeat(x);
      case 7:
        return Sum(x);
      case 8:
        return l0op::SoftmaxV2(AsFloat(x), Below(std::max<int64_t>(static_cast<int64_t>(ShapeOf(x).size()), 1)),
                               executor_.get());
      case 9:
        return Overwrite(x);
      case 10:
        return outputs_ < kRegions - 1 ? Output(x) : x;
      default:
        return Arithmetic(x);
    }
  }

  Tensor Arithmetic(Tensor x) {
    Tensor other = Pick();
    op::Shape shape;
    if (!op::BroadcastInferShape(x->GetViewShape(), other->GetViewShape(), shape) ||
        shape.GetShapeSize() > kMostElements)
      other = x;
    const int64_t choice = Below(7);
    if (choice < 3) return (choice == 0 ? l0op::Add : choice == 1 ? l0op::Sub : l0op::Mul)(x, other, executor_.get());
    if (choice == 3) return l0op::Axpy(x, other, 3, executor_.get());
    return (choice == 4 ? l0op::Exp : choice == 5 ? l0op::Sigmoid : l0op::Relu)(AsFloat(x), executor_.get());
  }

  Tensor Reshape(Tensor x) {
    Dims shape;
    int64_t rest = x->Numel();
    for (int64_t axis = Below(3); axis > 0; --axis) rest /= shape.emplace_back(std::gcd(rest, 1 + Below(12)));
    shape.push_back(-1);
    return l0op::Reshape(x, ArrayOf(shape), executor_.get());
  }

  Tensor Transpose(Tensor x) {
    Dims axes;
    for (int64_t axis = 0; axis < static_cast<int64_t>(ShapeOf(x).size()); ++axis)
      axes.insert(axes.begin() + Below(axis + 1), axis);
    return l0op::Transpose(x, ArrayOf(axes), executor_.get());
  }

  Tensor Slice(Tensor x) {
    Dims offsets;
    Dims sizes;
    for (const int64_t extent : ShapeOf(x)) {
      sizes.push_back(Below(2) == 0 ? extent : 1 + Below(extent));
      offsets.push_back(Below(extent - sizes.back() + 1));
    }
    return l0op::Slice(x, ArrayOf(offsets), ArrayOf(sizes), executor_.get());
  }

  Tensor Repeat(Tensor x) {
    Dims shape = ShapeOf(x);
    if (shape.size() >= 4 || 3 * x->Numel() > kMostElements) return x;
    const int64_t axis = Below(static_cast<int64_t>(shape.size()) + 1);
    shape.insert(shape.begin() + axis, 3);
    return l0op::BroadcastTo(l0op::UnsqueezeNd(x, axis, executor_.get()), ArrayOf(shape), executor_.get());
  }

  // Of small whole numbers, because the order of a sum's terms follows their layout.
  Tensor Sum(Tensor x) {
    Dims axes;
    for (int64_t axis = 0; axis < static_cast<int64_t>(ShapeOf(x).size()); ++axis) {
      if (Below(2) == 0) axes.push_back(axis);
    }
    const Tensor terms = Cast(Cast(x, ACL_INT8), RandomDtype());
    return l0op::ReduceSumOp(terms, ArrayOf(axes), Below(2) == 0, executor_.get());
  }

  // Changes part of an intermediate that earlier steps have read, sometimes with the intermediate's own elements.
  Tensor Overwrite(Tensor x) {
    const Tensor target = l0op::Mul(x, x, executor_.get());
    pool_.push_back(l0op::Add(target, x, executor_.get()));
    const int64_t count = 1 + Below(x->Numel());
    const auto part = [&](Tensor whole) {
      return executor_->CreateView(whole, {count}, whole->GetViewOffset() + Below(x->Numel() - count + 1));
    };
    const Tensor source = part(Below(2) == 0 ? target : l0op::Contiguous(x, executor_.get()));
    l0op::ViewCopy(source, part(target), executor_.get());
    return target;
  }

  Tensor Output(Tensor x) {
    const Arg like = AnyOut(ShapeOf(x), op::ToAclDataType(x->GetDataType()));
    const Tensor out = Describe(outputs_++, like.array, Placement(like, static_cast<Layout>(Below(kLayoutCount))));
    return l0op::ViewCopy(x, out, executor_.get());
  }

  std::mt19937_64 random_;
  Buffer memory_;
  UniqueExecutor executor_{"RandomProgram"};
  std::vector<TensorPtr> descriptors_;
  std::vector<Tensor> pool_;
  int outputs_ = 0;
};

}  // namespace

ProgramResult RunRandomProgram(uint64_t seed, aclrtStream stream) { return Program(seed).Run(stream); }

}  // namespace harness
