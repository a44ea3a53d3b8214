#include "aclnn/opdev/data_type_utils.h"
#include "aclnn/opdev/platform.h"
#include "aclnn/opdev/shape_utils.h"
#include "aclnn/opdev/tensor_view_utils.h"
#include "aclnnop/aclnn_exp.h"
#include "opdev/support.h"

namespace harness {
namespace {

Dims Fetch(aclnnStatus (*getter)(const aclTensor*, int64_t**, uint64_t*), const aclTensor* tensor) {
  int64_t* values = nullptr;
  uint64_t count = 0;
  EXPECT_EQ(getter(tensor, &values, &count), ACLNN_SUCCESS);
  const std::unique_ptr<int64_t[]> owner(values);
  return {values, values + count};
}

TEST(Tensor, GivesBackWhatItWasGiven) {
  int data = 0;
  const int64_t shape[] = {2, 3};
  const int64_t storage = 40;
  aclTensor* tensor = aclCreateTensor(shape, 2, ACL_BF16, nullptr, 5, ACL_FORMAT_NCL, &storage, 1, &data);
  EXPECT_EQ(Fetch(aclGetViewShape, tensor), Dims({2, 3}));
  EXPECT_EQ(Fetch(aclGetViewStrides, tensor), Dims({3, 1}));
  EXPECT_EQ(Fetch(aclGetStorageShape, tensor), Dims({40}));
  int64_t offset = 0;
  aclFormat format{};
  aclDataType dtype{};
  void* address = nullptr;
  EXPECT_EQ(aclGetViewOffset(tensor, &offset) | aclGetFormat(tensor, &format) | aclGetDataType(tensor, &dtype) |
                aclGetRawTensorAddr(tensor, &address),
            0);
  EXPECT_EQ(std::tuple(offset, format, dtype, address), std::tuple(5, ACL_FORMAT_NCL, ACL_BF16, &data));
  EXPECT_EQ(std::pair(tensor->Numel(), tensor->Size()), std::pair(6L, 40L));

  ASSERT_EQ(aclInitTensor(tensor, shape, 1, ACL_DT_UNDEFINED, &storage, 0, ACL_FORMAT_UNDEFINED, nullptr, 0, nullptr),
            0);
  EXPECT_EQ(Fetch(aclGetViewStrides, tensor), Dims({40}));
  EXPECT_EQ(aclGetFormat(tensor, &format) | aclGetDataType(tensor, &dtype), 0);
  EXPECT_EQ(std::pair(format, dtype), std::pair(ACL_FORMAT_UNDEFINED, ACL_DT_UNDEFINED));
  EXPECT_TRUE(FailsWith(aclGetFormat(tensor, nullptr), ACLNN_ERR_PARAM_NULLPTR, "is null"));
  EXPECT_EQ(aclDestroyTensor(tensor), ACLNN_SUCCESS);
}

TEST(Descriptors, BadInputGivesNullAndAReason) {
  const Dims many(26, 1);
  int value = 0;
  EXPECT_EQ(aclCreateTensor(nullptr, 2, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, nullptr, 0, nullptr), nullptr);
  EXPECT_NE(RecentMessage().find("viewDims is null"), std::string::npos);
  EXPECT_EQ(MakeTensor(nullptr, many), nullptr);
  EXPECT_NE(RecentMessage().find("at most 25"), std::string::npos);
  EXPECT_EQ(aclCreateScalar(nullptr, ACL_FLOAT), nullptr);
  EXPECT_EQ(aclCreateScalar(&value, ACL_STRING), nullptr);
  EXPECT_EQ(aclCreateIntArray(nullptr, 1), nullptr);
  EXPECT_EQ(aclCreateIntArray(many.data(), UINT64_MAX), nullptr);
  EXPECT_NE(RecentMessage().find("at most 2^28"), std::string::npos);
}

TEST(Descriptors, ArraysAndListsKnowTheirSizes) {
  const Dims integers(20, 7);
  float reals[] = {1.5, 2};
  const bool flags[] = {true, false, true};
  aclIntArray* ints = aclCreateIntArray(integers.data(), integers.size());
  aclFloatArray* floats = aclCreateFloatArray(reals, 2);
  aclBoolArray* bools = aclCreateBoolArray(flags, 3);
  const aclScalar* scalar = aclCreateScalar(reals, ACL_FLOAT);
  aclScalarList* scalars = aclCreateScalarList(&scalar, 1);
  aclTensorList* tensors = aclCreateTensorList(nullptr, 0);
  reals[0] = 0;
  std::vector<uint64_t> sizes(5, 99);
  EXPECT_EQ(aclGetIntArraySize(ints, &sizes[0]) | aclGetFloatArraySize(floats, &sizes[1]) |
                aclGetBoolArraySize(bools, &sizes[2]) | aclGetScalarListSize(scalars, &sizes[3]) |
                aclGetTensorListSize(tensors, &sizes[4]),
            0);
  EXPECT_EQ(sizes, std::vector<uint64_t>({20, 2, 3, 1, 0}));
  EXPECT_EQ(std::tuple((*floats)[0], scalar->ToFloat(), scalar->ToInt64(), scalar->ToBool()),
            std::tuple(1.5F, 1.5F, 1, true));
  EXPECT_EQ(aclDestroyIntArray(ints) | aclDestroyFloatArray(floats) | aclDestroyBoolArray(bools) |
                aclDestroyScalarList(scalars) | aclDestroyTensorList(tensors) | aclDestroyScalar(nullptr),
            0);
}

TEST(Descriptors, UseAfterDestructionIsAnError) {
  aclTensor* member = MakeTensor(nullptr, {2}).release();
  const TensorPtr out = MakeTensor(nullptr, {2});
  ASSERT_EQ(aclDestroyTensorList(aclCreateTensorList(&member, 1)), ACLNN_SUCCESS);
  EXPECT_TRUE(FailsWith(aclDestroyTensor(member), ACLNN_ERR_PARAM_INVALID, "a list also destroys its members"));
  Planned planned;
  EXPECT_TRUE(FailsWith(aclnnExpGetWorkspaceSize(member, out.get(), &planned.size, &planned.executor),
                        ACLNN_ERR_PARAM_INVALID, "self was already destroyed"));
}

TEST(Descriptors, SizesThatOverflowAreRefused) {
  const auto plan = [](const Dims& shape, const Dims& strides, int64_t offset) {
    const TensorPtr tensor = MakeTensor(nullptr, shape, ACL_FLOAT, strides, offset);
    Planned planned;
    return aclnnInplaceExpGetWorkspaceSize(tensor.get(), &planned.size, &planned.executor);
  };
  EXPECT_TRUE(FailsWith(plan({1LL << 32, 1LL << 32}, {}, 0), ACLNN_ERR_PARAM_INVALID, "more than 2^48 elements"));
  EXPECT_TRUE(FailsWith(plan({0, INT64_MAX, INT64_MAX}, {}, 0), ACLNN_ERR_PARAM_INVALID, "more than 2^48 elements"));
  EXPECT_TRUE(FailsWith(plan({2, -3}, {}, 0), ACLNN_ERR_PARAM_INVALID, "selfRef [2, -3] has a negative extent"));
  EXPECT_TRUE(FailsWith(plan({5}, {1LL << 62}, 0), ACLNN_ERR_PARAM_INVALID, "reach past"));
  EXPECT_TRUE(FailsWith(plan({5}, {1}, INT64_MIN), ACLNN_ERR_PARAM_INVALID, "reach past"));
}

TEST(Aclnn, InitIsOptionalButChecksItsFile) {
  EXPECT_EQ(aclnnInit(nullptr) | aclnnFinalize(), ACLNN_SUCCESS);
  EXPECT_TRUE(FailsWith(aclnnInit("/no/such/file.json"), ACL_ERROR_INVALID_FILE, "/no/such/file.json"));
}

TEST(Rules, PromotionAndCasting) {
  using enum ge::DataType;
  const op::DataType cases[][3] = {{DT_BOOL, DT_INT8, DT_INT8},
                                   {DT_INT64, DT_FLOAT16, DT_FLOAT16},
                                   {DT_UINT8, DT_INT8, DT_INT16},
                                   {DT_UINT8, DT_INT32, DT_INT32},
                                   {DT_FLOAT16, DT_BF16, DT_FLOAT},
                                   {DT_FLOAT, DT_DOUBLE, DT_DOUBLE},
                                   {DT_COMPLEX32, DT_FLOAT16, DT_COMPLEX32},
                                   {DT_COMPLEX32, DT_BF16, DT_COMPLEX64},
                                   {DT_COMPLEX64, DT_DOUBLE, DT_COMPLEX128},
                                   {DT_INT64, DT_COMPLEX64, DT_COMPLEX64},
                                   {DT_UINT16, DT_INT32, DT_UNDEFINED},
                                   {DT_UINT32, DT_BOOL, DT_UNDEFINED}};
  for (const auto& [a, b, common] : cases) {
    EXPECT_EQ(op::PromoteType(a, b), common);
    EXPECT_EQ(op::PromoteType(b, a), common);
  }
  EXPECT_EQ(op::PromoteType(DT_UINT64, DT_COMPLEX64), DT_COMPLEX128);
  EXPECT_TRUE(op::CanCast(DT_DOUBLE, DT_FLOAT16) && op::CanCast(DT_INT64, DT_INT8) &&
              op::CanCast(DT_BOOL, DT_COMPLEX64));
  EXPECT_FALSE(op::CanCast(DT_FLOAT, DT_INT64) || op::CanCast(DT_COMPLEX64, DT_DOUBLE) ||
               op::CanCast(DT_UINT8, DT_BOOL));
}

TEST(Rules, ShapesViewsAndThePlatform) {
  op::Shape shape;
  ASSERT_TRUE(op::BroadcastInferShape({4, 1, 1}, {0, 3}, shape));
  EXPECT_STREQ(op::ToString(shape).GetString(), "[4, 0, 3]");
  EXPECT_FALSE(op::BroadcastInferShape({2}, {3}, shape));
  EXPECT_TRUE(op::IsContiguous(MakeTensor(nullptr, {2, 1, 3}, ACL_FLOAT, {3, 99, 1}, 7).get()));
  EXPECT_FALSE(op::IsContiguous(MakeTensor(nullptr, {2, 3}, ACL_FLOAT, {1, 2}).get()));
  EXPECT_TRUE(op::Validate(MakeTensor(nullptr, {2, 3}, ACL_FLOAT, {1, 2}).get()));
  EXPECT_FALSE(op::Validate(MakeTensor(nullptr, {2, 3}, ACL_FLOAT, {1, 3}).get()));
  EXPECT_STREQ(op::ToString(op::GetCurrentPlatformInfo().GetSocVersion()).GetString(), "Ascend910B");
  EXPECT_EQ(op::GetCurrentPlatformInfo().GetCurNpuArch(), NpuArch::DAV_2201);
}

}  // namespace
}  // namespace harness
