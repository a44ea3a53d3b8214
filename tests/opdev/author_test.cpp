// The operator author's interface, used as a source written for the card uses it.
#include "aclnn_kernels/cast.h"
#include "aclnn_kernels/common/op_error_check.h"
#include "aclnn_kernels/contiguous.h"
#include "aclnn_kernels/transdata.h"
#include "foothill/level0/math.h"
#include "foothill/level0/matmul.h"
#include "foothill/level0/shape.h"
#include "opdev/support.h"

namespace harness {
namespace {

using Body = std::function<const aclTensor*(const aclTensor*, aclOpExecutor*)>;
Body body;

aclnnStatus aclnnCustomGetWorkspaceSize(const aclTensor* self, aclTensor* out, uint64_t* workspaceSize,
                                        aclOpExecutor** executor) {
  L2_DFX_PHASE_1(aclnnCustom, DFX_IN(self), DFX_OUT(out));
  auto unique = CREATE_EXECUTOR();
  OP_CHECK_NULL(self, return ACLNN_ERR_PARAM_NULLPTR);
  OP_CHECK_NULL(out, return ACLNN_ERR_PARAM_NULLPTR)
  static const std::initializer_list<op::DataType> kAccepted = {ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_INT8};
  OP_CHECK_DTYPE_NOT_SUPPORT(self, kAccepted, return ACLNN_ERR_PARAM_INVALID);
  CHECK_COND(self->GetViewShape().GetDimNum() <= 8, ACLNN_ERR_PARAM_INVALID, "self has more than %d axes", 8);
  CHECK_RET(l0op::ViewCopy(body(self, unique.get()), out, unique.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
  *workspaceSize = unique->GetWorkspaceSize();
  unique.ReleaseTo(executor);
  return ACLNN_SUCCESS;
}

aclnnStatus aclnnCustom(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
  L2_DFX_PHASE_2(aclnnCustom);
  return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}

Api Custom(Body steps) {
  body = std::move(steps);
  return API(Custom);
}

const aclIntArray* ArrayOf(const Dims& values, aclOpExecutor* executor) {
  return executor->AllocIntArray(values.data(), values.size());
}

// y = x * scale + shifts[0], or a fault if the string says so.
void Affine(const foothill::KernelContext& context) {
  if (context.String(2) == "fail") throw std::runtime_error("the kernel was asked to fail");
  const foothill::KernelTensor& x = context.inputs[0];
  for (int64_t i = 0; i < x.shape.GetShapeSize(); ++i) {
    context.outputs[0].As<float>()[i] =
        static_cast<float>(x.As<float>()[i] * context.Float(0) + static_cast<double>(context.IntArray(1)[0]));
  }
}
FOOTHILL_REGISTER_KERNEL(Affine, Affine);

template <class Scale>
Body AffineStep(Scale scale, const std::string& mode) {
  return [=](const aclTensor* x, aclOpExecutor* executor) -> const aclTensor* {
    const aclTensor* y = executor->AllocTensor(x->GetViewShape(), x->GetDataType());
    const aclnnStatus status = ADD_TO_LAUNCHER_LIST_AICORE(
        Affine, OP_INPUT(x, nullptr), OP_OUTPUT(y), OP_ATTR(scale, ArrayOf({10}, executor), std::string(mode).c_str()));
    return status == ACLNN_SUCCESS ? y : nullptr;
  };
}

const Array kMatrix({2, 3}, ACL_FLOAT, {1, 2, 3, 4, 5, 6});

TEST(UserKernel, SeesDenseTensorsWhateverTheCallersStrides) {
  EXPECT_EQ(Check(Custom(AffineStep(0.5, "")), {kMatrix, Out({{2, 3}, ACL_FLOAT, {10.5, 11, 11.5, 12, 12.5, 13}})}), 0);
}

TEST(UserKernel, AnExceptionIsADeviceFault) {
  Refuses(Custom(AffineStep(0.5, "fail")), {kMatrix, Out(kMatrix)}, "the kernel was asked to fail",
          ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
  Refuses(Custom(AffineStep(2, "")), {kMatrix, Out(kMatrix)}, "asked for a float at position 0",
          ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
}

TEST(UserKernel, MustBeRegisteredExactlyOnce) {
  EXPECT_FALSE(foothill::RegisterKernel("Affine", Affine));
  const UniqueExecutor unique("aclnnOtherGetWorkspaceSize");
  aclOpExecutor* executor = unique.get();
  const aclTensor* y = executor->AllocTensor({2}, ge::DT_FLOAT);
  EXPECT_TRUE(FailsWith(ADD_TO_LAUNCHER_LIST_AICORE(Unknown, OP_INPUT(), OP_OUTPUT(y)),
                        ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "aclnnOther: no kernel is registered for the step Unknown"));
}

TEST(Level0, AFailureGivesNullAndNamesTheArgument) {
  const auto reshape = [](const aclTensor* x, aclOpExecutor* executor) {
    return l0op::Exp(l0op::Reshape(x, op::Shape{4, -1}, executor), executor);
  };
  Refuses(Custom(reshape), {kMatrix, Out(kMatrix)},
          "aclnnCustom, in Reshape: self [2, 3] cannot take the shape [4, -1]", ACLNN_ERR_INNER_NULLPTR);
  Refuses(Custom(l0op::Contiguous), {kMatrix, AnyOut({3, 2}, ACL_FLOAT)}, "out is [3, 2], but the result is [2, 3]",
          ACLNN_ERR_INNER_NULLPTR);
  Refuses(Custom(l0op::Exp), {kMatrix.As(ACL_INT8), Out(kMatrix)}, "Exp cannot compute in INT8",
          ACLNN_ERR_INNER_NULLPTR);
  const auto late = [](const aclTensor* x, aclOpExecutor* executor) {
    return executor->GetWorkspaceSize() == 0 ? x : nullptr;
  };
  Refuses(Custom(late), {kMatrix, Out(kMatrix)}, "recorded after GetWorkspaceSize", ACLNN_ERR_INNER_NULLPTR);
}

TEST(Level0, MatMulTakesTheTilesOfTransData) {
  const auto square = [](const aclTensor* x, aclOpExecutor* executor) {
    return l0op::MatMul(x, l0op::TransData(x, ge::FORMAT_FRACTAL_NZ, 0, executor), executor);
  };
  Check(Custom(square), {Array({2, 2}, ACL_FLOAT16, {1, 2, 3, 4}), Out(Array({2, 2}, ACL_FLOAT16, {7, 10, 15, 22}))});
  Refuses(Custom(square), {kMatrix, Out(kMatrix)}, "cannot be multiplied", ACLNN_ERR_INNER_NULLPTR);
}

TEST(Level0, ConstantsAndShapes) {
  const auto steps = [](const aclTensor* x, aclOpExecutor* executor) {
    const aclIntArray* shape = ArrayOf({2, 1, 3}, executor);
    const aclTensor* row = executor->ConvertToTensor(ArrayOf({10, 20, 30}, executor), ge::DT_FLOAT16);
    const aclTensor* half = executor->ConvertToTensor(executor->AllocScalar(op::fp16_t(0.5)), ge::DT_FLOAT);
    const aclTensor* halves = l0op::Fill(executor->ConvertToTensor(shape, ge::DT_INT64), half, shape, executor);
    const aclTensor* sum = l0op::Add(l0op::RealDiv(x, l0op::SqueezeNd(halves, 1, executor), executor), row, executor);
    return l0op::Sub(l0op::Muls(sum, 2, executor),
                     l0op::Add(l0op::OnesLike(x, executor), l0op::ZerosLike(x, executor), executor), executor);
  };
  Check(Custom(steps), {kMatrix, Out({{2, 3}, ACL_FLOAT, {23, 47, 71, 35, 59, 83}})});
}

TEST(Level0, IntermediatesShareTheWorkspace) {
  const auto chain = [](const aclTensor* x, aclOpExecutor* executor) {
    for (int step = 0; step < 20; ++step) x = l0op::SoftmaxV2(x, 0, executor);
    return x;
  };
  const Array uniform = Broadcast({{}, ACL_FLOAT, {1 / 256.0L}}, {256});
  EXPECT_EQ(Check(Custom(chain), {uniform, Out(uniform)}), 2 * 256 * sizeof(float));
}

Body To(op::Format format) {
  return [=](const aclTensor* x, aclOpExecutor* executor) { return l0op::TransData(x, format, 0, executor); };
}

TEST(TransData, FractalNz) {
  for (const auto& [dtype, c0] : {std::pair(ACL_FLOAT16, 16), std::pair(ACL_INT8, 32)}) {
    const Array plain = Random({2, 19, 40}, dtype, {1, 100});
    const Array tiles = Generate({2, (40 + c0 - 1) / c0, 2, 16, c0}, dtype, [&, c0 = c0](const Dims& i) {
      const int64_t row = i[2] * 16 + i[3];
      const int64_t col = i[1] * c0 + i[4];
      return row < 19 && col < 40 ? plain({i[0], row, col}) : 0;
    });
    Check(Custom(To(ge::FORMAT_FRACTAL_NZ)), {plain, Out(tiles).Tiled(ACL_FORMAT_FRACTAL_NZ, plain.shape)});
    Check(Custom(To(ge::FORMAT_ND)), {Arg(tiles).Tiled(ACL_FORMAT_FRACTAL_NZ, plain.shape), Out(plain)});
    Refuses(Custom(l0op::Relu), {Arg(tiles).Tiled(ACL_FORMAT_FRACTAL_NZ, plain.shape), Out(plain)},
            "self is stored as FRACTAL_NZ", ACLNN_ERR_INNER_NULLPTR);
  }
}

TEST(TransData, Nc1hwc0) {
  const Array plain = Random({2, 18, 3, 2}, ACL_FLOAT16, {1, 100});
  const Array tiles = Generate({2, 2, 3, 2, 16}, ACL_FLOAT16, [&](const Dims& i) {
    return i[1] * 16 + i[4] < 18 ? plain({i[0], i[1] * 16 + i[4], i[2], i[3]}) : 0;
  });
  Check(Custom(To(ge::FORMAT_NC1HWC0)), {plain, Out(tiles).Tiled(ACL_FORMAT_NC1HWC0, plain.shape)});
  Check(Custom(To(ge::FORMAT_NCHW)), {Arg(tiles).Tiled(ACL_FORMAT_NC1HWC0, plain.shape), Out(plain)});
  Refuses(Custom(To(ge::FORMAT_FRACTAL_Z)), {plain, Out(plain)}, "cannot be FRACTAL_Z", ACLNN_ERR_INNER_NULLPTR);
}

TEST(Checks, EachMacroSaysWhatIsWrong) {
  const TensorPtr owner_a = MakeTensor(nullptr, {2, 3});
  const TensorPtr owner_b = MakeTensor(nullptr, {4}, ACL_INT32);
  const aclTensor* a = owner_a.get();
  const aclTensor* b = owner_b.get();
  op::Shape shape = {7};
  const auto said = [](const std::string& words) {
    EXPECT_NE(RecentMessage().find(words), std::string::npos) << words;
  };
  int refusals = 0;
  OP_CHECK_DTYPE_NOT_MATCH(b, ge::DT_FLOAT, ++refusals; said("b is INT32, but must be FLOAT"));
  OP_CHECK_DTYPE_NOT_SAME(a, b, ++refusals; said("a is FLOAT and b is INT32"));
  OP_CHECK_RESULT_DTYPE_CAST_FAILED(ge::DT_FLOAT, ge::DT_INT32, ++refusals; said("cannot go into INT32"));
  OP_CHECK_SHAPE_NOT_EQUAL(a, b, ++refusals; said("a is [2, 3] and b is [4]"));
  OP_CHECK_SHAPE_NOT_EQUAL_WITH_EXPECTED_SIZE(b, shape, ++refusals; said("must be [7]"));
  OP_CHECK_BROADCAST_AND_INFER_SHAPE(a, b, shape, ++refusals; said("do not broadcast"));
  OP_CHECK_MAX_DIM(a, 1, ++refusals; said("at most 1"));
  OP_CHECK_MIN_DIM(a, 3, ++refusals; said("at least 3"));
  OP_CHECK_WRONG_DIMENSION(a, 1, ++refusals; said("a has rank 2"));
  OP_CHECK_WRONG_DIMENSION(a, 2, ++refusals);
  OP_CHECK_BROADCAST(a, a, ++refusals);
  EXPECT_EQ(refusals, 9);
}

}  // namespace
}  // namespace harness
